"""Whole games between computer players, and what they show about a card set's balance."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from game.shinsengumi import bots, events, rules
from game.shinsengumi.cards import CardSet
from game.shinsengumi.setup import CRESTS, Level, Seat, Setup
from game.shinsengumi.state import State, View
from game.shuffle import MAX_DEAL, Dice

Player = Callable[[Level, View, int], str]

SHORT = 4  # turns a seat
COUNTED = ("operations", "blocked", "coalitions", "big_pots", "raids", "retreats")


@dataclass
class Tally:
    wins: list[int]  # in the order of the levels
    places: list[int]  # wins by place in the turn order
    turns: list[float] = field(default_factory=list)  # a seat, in each game
    at_dawn: int = 0
    counts: Counter[str] = field(default_factory=Counter)  # of `COUNTED`

    @property
    def games(self) -> int:
        return len(self.turns)

    @property
    def turns_per_seat(self) -> float:
        return sum(self.turns) / self.games

    @property
    def short(self) -> int:
        return sum(turns < SHORT for turns in self.turns)

    def turns_at(self, share: float) -> float:
        """Return the length that this share of the games do not exceed."""
        return sorted(self.turns)[int(share * self.games)]


def play(
    setup: Setup, player: Player = bots.choose
) -> Iterator[tuple[State, Sequence[events.Event]]]:
    """Yield the position after each move, and its events. Every seat must have a level."""
    state = rules.start(setup)
    while (seat := rules.decider(state)) is not None:
        level = setup.seats[seat].level
        assert level
        state, happened = rules.apply(state, player(level, rules.view(state, seat), setup.deal))
        yield state, happened


def series(
    levels: Sequence[Level],
    games: int,
    seed: int,
    cards: CardSet,
    progress: bots.Progress,
    player: Player = bots.choose,
) -> Tally:
    """Play games in which the players take turns to go first. A seat's name is its index."""
    n = len(levels)
    tally = Tally([0] * n, [0] * n)
    for number in range(games):
        deal = Dice(seed, number).below(MAX_DEAL)
        shift = number - rules.lot(deal, n)
        order = [(seat + shift) % n for seat in range(n)]
        seats = tuple(Seat(str(one), CRESTS[one], levels[one]) for one in order)
        for state, happened in play(Setup(seats, deal, cards=cards), player):
            tally.counts.update(_counted(happened))
            if outcome := rules.outcome(state):
                tally.wins[order[outcome.winner]] += 1
                tally.places[(outcome.winner - state.first) % n] += 1
                tally.turns.append(state.turn_number / n)
                tally.at_dawn += outcome.at_dawn
        progress(number + 1, games)
    return tally


def _counted(happened: Iterable[events.Event]) -> Iterator[str]:
    for event in happened:
        if isinstance(event, events.Decided):
            challengers, defenders = event.combat.sides
            if not challengers.plot:
                yield "raids"
            else:
                yield from ("operations", "blocked", "coalitions")[: 1 + len(defenders.seats)]
        elif isinstance(event, events.Scored) and len(event.plots) > 1:
            yield "big_pots"
        elif isinstance(event, events.Retreated):
            yield "retreats"

"""Whole games between computer players, and what they show about a card set's balance."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from game.shinsengumi import bots
from game.shinsengumi.bots.search import Progress
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.model import CardSet
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine, events
from game.shinsengumi.rules.setup import CRESTS, Level, Seat, Setup, host
from game.shinsengumi.rules.state import State, View
from game.shuffle import MAX_DEAL, Dice

Player = Callable[[Level, View, int], str]

SHORT = 4  # turns a seat
COUNTED = ("operations", "blocked", "coalitions", "big_pots", "raids", "retreats")


@dataclass
class Tally:
    """What a series of games came to."""

    wins: list[int]  # in the order of the levels
    places: list[int]  # wins by place in the turn order
    turns: list[float] = field(default_factory=list)  # a seat, in each game
    at_dawn: int = 0
    counts: Counter[str] = field(default_factory=Counter)  # of `COUNTED`
    played: Counter[str] = field(default_factory=Counter)  # seats, by their society's id
    won: Counter[str] = field(default_factory=Counter)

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
    state = engine.start(setup)
    while (seat := engine.decider(state)) is not None:
        level = setup.seats[seat].level
        assert level
        state, happened = engine.apply(state, player(level, engine.view(state, seat), setup.deal))
        yield state, happened


def series(
    levels: Sequence[Level],
    games: int,
    seed: int,
    cards: CardSet,
    progress: Progress,
    player: Player = bots.choose,
    decks: Sequence[CardSet | None] = (),
    finished: Callable[[ShinsengumiHistory], None] | None = None,
) -> Tally:
    """Play games in which the players take turns to go first. A seat's name is its index.

    `decks` gives each player a deck in place of `cards`; None draws a society by lot each game.
    """
    n = len(levels)
    tally = Tally([0] * n, [0] * n)
    for number in range(games):
        deal = Dice(seed, number).below(MAX_DEAL)
        shift = number - engine.lot(deal, n)
        order = [(seat + shift) % n for seat in range(n)]
        seats = tuple(Seat(str(one), CRESTS[one], levels[one]) for one in order)
        drawn = _drawn(decks, deal) or [cards] * n
        setup = Setup(seats, deal, cards=host(drawn), decks=tuple(drawn[one] for one in order))
        history = _whole_game(setup, player)
        state, outcome = history.state, engine.outcome(history.state)
        assert outcome
        tally.counts.update(name for happened in history.events for name in _counted(happened))
        tally.wins[order[outcome.winner]] += 1
        tally.places[(outcome.winner - state.first) % n] += 1
        tally.turns.append(state.turn_number / n)
        tally.at_dawn += outcome.at_dawn
        tally.played.update(map(societies.label, drawn))
        tally.won[societies.label(setup.cards_of(outcome.winner))] += 1
        if finished:
            finished(history)
        progress(number + 1, games)
    return tally


def _drawn(decks: Sequence[CardSet | None], deal: int) -> list[CardSet]:
    lot = iter(societies.by_lot(deal, [deck.id for deck in decks if deck]))
    return [deck or societies.load(next(lot)) for deck in decks]


def _whole_game(setup: Setup, player: Player) -> ShinsengumiHistory:
    history = ShinsengumiHistory(setup)
    while (seat := engine.decider(history.state)) is not None:
        level = setup.seats[seat].level
        assert level
        history.play(player(level, engine.view(history.state, seat), setup.deal))
    return history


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

"""What finished games show about their pace, each society's style, and each card's use."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from game.shinsengumi.cards import societies
from game.shinsengumi.cards.model import Effect
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import events
from game.shinsengumi.rules.state import Piece

ACTIONS = ("draw", "raid", "operate", "use", "pass")
STYLE = (
    "raid", "operate", "use", "blocks", "block_points", "raid_points", "treasures", "secrets",
    "bought", "fallen", "big_pots",
)  # fmt: skip


class Survey:
    """Counts over any number of games. Give `add` to `matches.series` as `finished`."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.styles: defaultdict[str, Counter[str]] = defaultdict(Counter)  # by society
        self.worked: Counter[str] = Counter()  # games in which a card's effect did something
        self.beat: Counter[tuple[str, str]] = Counter()  # the winner's society, and a loser's

    def add(self, history: ShinsengumiHistory) -> None:
        setup, winner = history.setup, history.state.winner
        assert winner is not None
        ids = [societies.label(setup.cards_of(seat)) for seat in range(len(setup.seats))]
        styles, strikes = [self.styles[one] for one in ids], 0
        worked: set[str] = set()
        for state, move, happened in zip(
            history.states, history.moves, history.events, strict=False
        ):
            if state.question and state.question.kind == "action":
                verb = move.partition(" ")[0]
                self.counts[verb] += 1
                styles[state.turn][verb] += 1
            for event, following in zip_longest(happened, happened[1:]):
                worked.update(piece.card.id for piece in _at_work(event, following))
                for seat, habit, n in _habits(event):
                    styles[seat][habit] += n
                if isinstance(event, events.Operated):
                    self.counts["sent"] += len(event.troops)
                elif isinstance(event, events.Struck):
                    strikes += 1
                elif isinstance(event, events.Decided):
                    self.counts["blocked"] += event.combat.sides[1].role == "blocking" and bool(
                        event.combat.sides[1].seats
                    )
                    self.counts["fights"] += strikes > 0
                    self.counts["long_fights"] += strikes > 1
                    strikes = 0
        self.worked.update(worked)
        if "headlong" in ids and _loses_its_leader(history, ids.index("headlong")):
            self.counts["boss_poached"] += 1
            self.counts["won_without_boss"] += ids[winner] == "headlong"
        self.beat.update((ids[winner], one) for seat, one in enumerate(ids) if seat != winner)
        for style in styles:
            style["games"] += 1

    def pace(self) -> dict[str, float]:
        counts = self.counts
        return {
            "draws": counts["draw"] / sum(counts[verb] for verb in ACTIONS),
            "blocked": counts["blocked"] / max(1, counts["operate"]),
            "troops_sent": counts["sent"] / max(1, counts["operate"]),
            "long_fights": counts["long_fights"] / max(1, counts["fights"]),
        }

    def style(self) -> dict[str, Any]:
        """Return how often, in a game, each society does each thing."""
        return {
            one: {habit: round(style[habit] / style["games"], 2) for habit in STYLE}
            for one, style in sorted(self.styles.items())
        }

    def cards(self) -> dict[str, float]:
        """Return the share of its society's games in which each new card's effect did something."""
        return {
            card.id: round(self.worked[card.id] / self.styles[one]["games"], 3)
            for one in societies.IDS
            if one in self.styles
            for card in societies.own_cards(societies.load(one))
        }


def _loses_its_leader(history: ShinsengumiHistory, seat: int) -> bool:
    """Tell whether a seat's leader was poached from it at any time."""
    leader = history.setup.cards_of(seat).leader
    return any(
        piece.card.id == leader
        for happened in history.events
        for event in happened
        if isinstance(event, events.Befell) and (event.fate, event.victim) == ("poach", seat)
        for piece in event.pieces
    )


def _at_work(event: events.Event, following: events.Event | None) -> Iterator[Piece]:
    match event:
        case events.Fired(_, piece, effect) if effect.do in ("draw", "stash", "search", "skim"):
            if isinstance(following, events.Drew | events.Stashed | events.Scored):
                yield piece
        case events.Befell(source=Piece() as piece) | events.Gained(source=Piece() as piece):
            yield piece
        case events.Struck(_, strike):
            modifiers = (one for power in strike.powers for one in power.modifiers)
            yield from (one.source for one in modifiers if one.amount > 0)


def _habits(event: events.Event) -> Iterator[tuple[int, str, int]]:
    match event:
        case events.Blocked(seat):
            yield seat, "blocks", 1
        case events.Opened(seat, Piece()):
            yield seat, "treasures", 1
        case events.Stashed(seat):
            yield seat, "secrets", 1
        case events.Befell("poach", seat, pieces):
            yield seat, "bought", len(pieces)
        case events.Fired(seat, _, effect) if effect.when == "discarded":
            yield seat, "fallen", 1
        case events.Fired(seat, _, Effect(do="score", condition="blocking", n=n)):
            yield seat, "block_points", n
        case events.Fired(seat, _, Effect(do="score", condition="raiding", n=n)):
            yield seat, "raid_points", n
        case events.Scored(seat, plots) if len(plots) > 1:
            yield seat, "big_pots", 1

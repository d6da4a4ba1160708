"""Vows (誓願): harder ways to win an ordinary game, from easy to very hard."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from game.jobutsu.cards import CARDS
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.state import Fired, Moved

ASCETIC_TOLL = 3


@dataclass(frozen=True, slots=True)
class Win:
    """The facts of a won game that vows ask about."""

    toll: int
    turns: int
    par: int | None  # None if the sage loses this deal, or has not played it yet
    trashed: tuple[tuple[str, int, int], ...]  # each card in order, its turn and the crossings made
    fired: frozenset[Fired]

    @property
    def by_turn(self) -> Counter[int]:
        return Counter(turn for _, turn, _ in self.trashed)

    def gone_by(self, *cards: str) -> int:
        """Return how many crossings had been made when the last of these cards went."""
        return max(crossings for card, _, crossings in self.trashed if card in cards)

    def without(self, ability: str) -> bool:
        return all(fired.ability != ability for fired in self.fired)

    def within_par(self, spare: int) -> bool:
        return self.par is not None and self.turns <= self.par - spare


@dataclass(frozen=True, slots=True)
class Vow:
    """A condition on a win. `rank` runs from 1, easy, to 4, very hard."""

    id: str
    rank: int
    holds: Callable[[Win], bool]


_DESIRES = tuple(card.id for card in CARDS.values() if card.kind == "desire")
VOWS = (
    Vow("release", 1, lambda win: True),
    Vow("four", 1, lambda win: max(win.by_turn.values()) >= 4),
    Vow("last_bell", 1, lambda win: win.trashed[-1][0] == "kizuki"),
    Vow("early_love", 2, lambda win: win.gone_by("shikiyoku") == 0),
    Vow("no_bond", 2, lambda win: not any(fired.copied for fired in win.fired)),
    Vow("every_turn", 2, lambda win: len(win.by_turn) == win.turns),
    Vow("no_cause", 3, lambda win: win.without("in")),
    Vow("ascetic", 3, lambda win: win.toll == ASCETIC_TOLL),
    Vow("no_desire", 3, lambda win: win.gone_by(*_DESIRES) <= 1),
    Vow("six", 4, lambda win: max(win.by_turn.values()) >= 6),
    Vow("swift", 4, lambda win: win.turns <= 13),
    Vow("ascetic_par", 4, lambda win: win.toll == ASCETIC_TOLL and win.within_par(1)),
)


def kept(history: JobutsuHistory, par: int | None = None) -> list[Vow]:
    """Return the vows that a game keeps. Only a win keeps any."""
    last = history.state
    if last.status != "won":
        return []
    steps = list(zip(history.states, history.events[: history.cursor], strict=False))
    trashed = tuple(
        (event.card, state.turn, state.crossings)
        for state, events in steps
        for event in events
        if isinstance(event, Moved) and event.target == "higan"
    )
    fired = frozenset(event for _, events in steps for event in events if isinstance(event, Fired))
    win = Win(last.toll, last.turn, par, trashed, fired)
    return [vow for vow in VOWS if vow.holds(win)]

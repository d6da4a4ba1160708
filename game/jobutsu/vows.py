"""Vows (誓願): harder ways to win an ordinary game, from easy to very hard."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from game.jobutsu.cards import CARDS, DECK
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.state import Fired, Moved

ASCETIC_TOLL = 3
UNDER_PAR = "ascetic_par"  # the one vow that needs par
Standing = Literal["open", "met", "broken"]  # once met, any win keeps it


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
    toll: int | None = None  # the only one at which it can be kept


_ONE_MORE = ("kizuki", "akirame", "en", "satori")  # each can add one trash to a turn
_DESIRES = tuple(card.id for card in CARDS.values() if card.kind == "desire")
VOWS = (
    Vow("release", 1, lambda win: True),
    Vow("four", 1, lambda win: max(win.by_turn.values()) >= 4),
    Vow("last_bell", 1, lambda win: win.trashed[-1][0] == "kizuki"),
    Vow("early_love", 2, lambda win: win.gone_by("shikiyoku") == 0),
    Vow("no_bond", 2, lambda win: not any(fired.copied for fired in win.fired)),
    Vow("every_turn", 2, lambda win: len(win.by_turn) == win.turns),
    Vow("no_cause", 3, lambda win: win.without("in")),
    Vow("ascetic", 3, lambda win: win.toll == ASCETIC_TOLL, ASCETIC_TOLL),
    Vow("no_desire", 3, lambda win: win.gone_by(*_DESIRES) <= 1),
    Vow("six", 4, lambda win: max(win.by_turn.values()) >= 6),
    Vow("swift", 4, lambda win: win.turns <= 13),
    Vow(UNDER_PAR, 4, lambda win: win.toll == ASCETIC_TOLL and win.within_par(1), ASCETIC_TOLL),
)


def named(id: str) -> Vow | None:
    return next((vow for vow in VOWS if vow.id == id), None)


def kept(history: JobutsuHistory, par: int | None = None) -> list[Vow]:
    """Return the vows that a game keeps. Only a win keeps any."""
    if history.state.status != "won":
        return []
    win = _so_far(history, par)
    return [vow for vow in VOWS if vow.holds(win)]


def standing(vow: Vow, history: JobutsuHistory, par: int | None, *, par_known: bool) -> Standing:
    """Tell how a game stands with a vow. `open` means only that nothing has ruled it out."""
    now, win = history.state, _so_far(history, par)
    if now.status != "playing":
        return "met" if vow in kept(history, par) else "broken"
    left = Counter(DECK) - Counter(card for card, turn, _ in win.trashed if turn < now.turn)
    owned = now.deck + now.hand + now.used + now.discard
    most = max(win.by_turn.values(), default=0)

    def in_one_turn(count: int) -> tuple[bool, bool]:
        reach = min(left.total(), 1 + sum(left[card] for card in _ONE_MORE))
        return most >= count, max(most, reach) >= count

    def gone_by(crossings: int, *cards: str) -> tuple[bool, bool]:
        if any(card in owned for card in cards):
            return False, now.crossings <= crossings
        return (win.gone_by(*cards) <= crossings,) * 2

    ascetic = now.toll == ASCETIC_TOLL
    met, possible = {
        "four": in_one_turn(4),
        "six": in_one_turn(6),
        "early_love": gone_by(0, "shikiyoku"),
        "no_desire": gone_by(1, *_DESIRES),
        "last_bell": (False, "kizuki" in owned),
        "every_turn": (False, all(win.by_turn[turn] for turn in range(1, now.turn))),
        "ascetic": (ascetic, ascetic),
        UNDER_PAR: (False, ascetic and (win.within_par(1) or not par_known)),
    }.get(vow.id) or (False, vow.holds(win))
    return "met" if met else "open" if possible else "broken"


def _so_far(history: JobutsuHistory, par: int | None) -> Win:
    """Return the facts as if the game had been won at its cursor."""
    steps = list(zip(history.states, history.events[: history.cursor], strict=False))
    trashed = tuple(
        (event.card, state.turn, state.crossings)
        for state, events in steps
        for event in events
        if isinstance(event, Moved) and event.target == "higan"
    )
    fired = frozenset(event for _, events in steps for event in events if isinstance(event, Fired))
    return Win(history.state.toll, history.state.turn, par, trashed, fired)

"""A position, what the player may know of it, and the events between two positions."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from game.jobutsu.variant import ORDINARY, Variant

Pile = tuple[str, ...]
Zone = Literal["deck", "hand", "used", "discard", "higan", "beyond"]
ZONES: tuple[Zone, ...] = ("deck", "hand", "used", "discard", "higan", "beyond")
Status = Literal["playing", "won", "lost"]


@dataclass(frozen=True, slots=True)
class Question:
    """An effect that waits for `pick` or `done`."""

    kind: Literal["put_back", "copy_action", "copy_reaction", "trash"]
    ability: str  # the card whose ability asks, even when 縁 copied it
    left: int = 1  # picks still allowed


@dataclass(frozen=True, slots=True, kw_only=True)
class Position:
    """Everything that lies face up. Piles run from oldest to newest."""

    variant: Variant = ORDINARY
    status: Status = "playing"
    turn: int = 1
    merit: int = 0
    rights: int = 1
    coins: int = 0  # not yet spent
    hand: Pile = ()
    used: Pile = ()
    discard: Pile = ()
    higan: Pile = ()
    beyond: Pile = ()
    question: Question | None = None

    @property
    def trashed(self) -> int:
        return len(self.higan) + len(self.beyond)

    @property
    def left(self) -> int:
        return len(self.variant.deck) - self.trashed

    @property
    def toll(self) -> int:
        return self.variant.toll

    @property
    def purse(self) -> int:
        """All that can go towards tolls."""
        return len(self.higan) + self.coins

    @property
    def crossings(self) -> int:
        return (len(self.beyond) + self.variant.coins - self.coins) // self.toll


@dataclass(frozen=True, slots=True, kw_only=True)
class State(Position):
    """The whole truth. Scenes and the sage get a `View` instead."""

    deal: int = 1
    deck: Pile = ()  # top first
    put_back: int = 0  # how many of the deck's top cards 因 placed
    shuffles: tuple[Pile, ...] = ()  # those made so far, then any that a record lists


@dataclass(frozen=True, slots=True, kw_only=True)
class View(Position):
    """The position without the deck's order."""

    known: Pile = ()  # put back by 因, top first
    unseen: Pile = ()  # the rest of the deck, in the order of `CARDS`

    @property
    def deck_size(self) -> int:
        return len(self.known) + len(self.unseen)


@dataclass(frozen=True, slots=True)
class Moved:
    """One card changed zone. It joins a pile last, or the deck on top."""

    card: str
    source: Zone
    target: Zone


@dataclass(frozen=True, slots=True)
class Fired:
    """A card's ability took effect, or 縁's copy of it."""

    ability: str
    copied: bool = False


@dataclass(frozen=True, slots=True)
class CrossingDue:
    """The ferry came. If `paid`, the toll's cards move next, then the discards are shuffled."""

    paid: bool


@dataclass(frozen=True, slots=True)
class Shuffled:
    """The discards became the deck."""


@dataclass(frozen=True, slots=True)
class TurnBegan:
    """The turn's number has gone up; its draw follows."""

    turn: int


Event = Moved | Fired | CrossingDue | Shuffled | TurnBegan


def revealed(before: State, events: Iterable[Event], after: State) -> bool:
    """Tell whether a move drew cards that could have been others."""
    drawn: list[str] = []
    known = before.put_back
    for event in events:
        if isinstance(event, Shuffled):  # the deck before it was drawn whole
            drawn, known = [], 0
        elif isinstance(event, Moved) and event.source == "deck":
            drawn.append(event.card)
    return bool(drawn[known:] and after.deck) and len({*drawn[known:], *after.deck}) > 1


def drew(events: Iterable[Event]) -> bool:
    """Tell whether a move drew a card, or lost the game in trying to."""
    return any(
        isinstance(event, CrossingDue) or (isinstance(event, Moved) and event.source == "deck")
        for event in events
    )

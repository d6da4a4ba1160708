"""What happens between two positions, in order.

Every event is public, so all viewers get the same ones: a card is face up by the time that
an event names it. Each change of place is a `Moved`, which follows the event that explains it.
"""

from dataclasses import dataclass
from typing import Literal

from game.shinsengumi.cards import Effect
from game.shinsengumi.combat import Strike
from game.shinsengumi.state import Combat, Pick, Piece, Pile, Place

# seize: from a hand. spent: by its own blast, or sent on an operation. caught: rule 23.
Fate = Pick | Literal["seize", "spent", "caught"]


@dataclass(frozen=True, slots=True)
class Moved:
    piece: Piece
    source: Place
    target: Place


@dataclass(frozen=True, slots=True)
class TurnBegan:
    seat: int
    number: int


@dataclass(frozen=True, slots=True)
class Drew:
    """The card is shown to all."""

    seat: int
    piece: Piece
    searched: bool = False


@dataclass(frozen=True, slots=True)
class Shuffled:
    seat: int


@dataclass(frozen=True, slots=True)
class Used:
    seat: int
    piece: Piece


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int


@dataclass(frozen=True, slots=True)
class Fired:
    """An effect begins: a `drawn` or `main` one, or a stun or blast that reaches someone."""

    seat: int
    piece: Piece
    effect: Effect


@dataclass(frozen=True, slots=True)
class Targeted:
    seat: int
    target: int


@dataclass(frozen=True, slots=True)
class Befell:
    """Some cards met one fate. `seat` chose them, or would have if there had been a choice."""

    fate: Fate
    seat: int
    pieces: Pile
    source: Piece | None = None  # the card whose effect did it
    victim: int | None = None  # whose field was poached from


@dataclass(frozen=True, slots=True)
class Raided:
    seat: int
    target: int


@dataclass(frozen=True, slots=True)
class Operated:
    seat: int
    plot: Piece
    troops: Pile


@dataclass(frozen=True, slots=True)
class Blocked:
    seat: int
    troops: Pile
    captain: bool


@dataclass(frozen=True, slots=True)
class Declined:
    """The seat does not block."""

    seat: int


@dataclass(frozen=True, slots=True)
class Opened:
    """A side's opening, whether or not it had anything to decide."""

    seat: int
    treasure: Piece | None


@dataclass(frozen=True, slots=True)
class Switched:
    seat: int
    piece: Piece
    on: bool


@dataclass(frozen=True, slots=True)
class Struck:
    """`combat` is as the blow falls, before its losses."""

    combat: Combat
    strike: Strike


@dataclass(frozen=True, slots=True)
class Retreated:
    seat: int


@dataclass(frozen=True, slots=True)
class Decided:
    """A raid or an operation, blocked or not, is over. `combat` is as it ended."""

    combat: Combat
    winner: int  # an index of `combat.sides`


@dataclass(frozen=True, slots=True)
class Scored:
    seat: int
    plots: Pile
    points: int
    total: int


@dataclass(frozen=True, slots=True)
class DawnNears:
    """This seat's deck was the first to run out."""

    seat: int


@dataclass(frozen=True, slots=True)
class Won:
    seat: int
    points: int
    at_dawn: bool


Event = (
    Moved | TurnBegan | Drew | Shuffled | Used | Passed | Fired | Targeted | Befell | Raided
    | Operated | Blocked | Declined | Opened | Switched | Struck | Retreated | Decided | Scored
    | DawnNears | Won
)  # fmt: skip

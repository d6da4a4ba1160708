"""What happens between two positions, in order.

Every event is public, so all viewers get the same ones: a card is face up by the time that
an event names it. Each change of place is a `Moved`, which follows the event that explains it.
The one exception is `Stashed`, whose card stays face down.
"""

from dataclasses import dataclass
from typing import Literal

from game.shinsengumi.cards.model import Effect, Kind
from game.shinsengumi.rules.fight_maths import Strike
from game.shinsengumi.rules.setup import Seat
from game.shinsengumi.rules.state import Combat, Pick, Piece, Pile, Place, Secret

# seize: from a hand. spent: by its own blast, or sent on an operation. caught: rule 23.
# loot: from `victim`'s hand to `seat`'s. plant: from the deck to the pot. return: to the field.
Fate = Pick | Literal["seize", "spent", "caught", "loot", "plant", "return"]
ARRIVALS: tuple[Fate, ...] = (
    "rally", "revive", "poach", "slip_home", "recover", "loot", "plant", "return",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Moved:
    """A card changes place."""

    piece: Piece
    source: Place
    target: Place


@dataclass(frozen=True, slots=True)
class TurnBegan:
    """`number` counts every seat's turns, from 1."""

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
    """A deck is shuffled after a search."""

    seat: int


@dataclass(frozen=True, slots=True)
class Used:
    """A treasure or a troop is used as the main action."""

    seat: int
    piece: Piece


@dataclass(frozen=True, slots=True)
class Passed:
    """The seat can do nothing."""

    seat: int


@dataclass(frozen=True, slots=True)
class Fired:
    """An effect begins: one outside a combat, or a stun or blast that reaches someone."""

    seat: int
    piece: Piece
    effect: Effect


@dataclass(frozen=True, slots=True)
class Targeted:
    """The seat names whom an effect hits."""

    seat: int
    target: int


@dataclass(frozen=True, slots=True)
class Befell:
    """Some cards met one fate. `seat` chose them, or would have if there had been a choice."""

    fate: Fate
    seat: int
    pieces: Pile
    source: Piece | None = None  # the card whose effect did it
    victim: int | None = None  # who was poached or looted from
    senders: tuple[int, ...] = ()  # in a combat, the seat that sent each of `pieces`

    @property
    def is_a_price(self) -> bool:
        """A society's card that takes only its own player's shishi makes no real arrest."""
        if not self.source or self.source.card.kind == "shinsengumi":
            return False
        return {one.who for one in self.source.card.effects if one.do == "arrest"} == {"self"}


@dataclass(frozen=True, slots=True)
class Missed:
    """An effect singles out a seat that has no card of the kind that it takes."""

    seat: int
    source: Piece
    kind: Kind


@dataclass(frozen=True, slots=True)
class Raided:
    """A raid is declared."""

    seat: int
    target: int


@dataclass(frozen=True, slots=True)
class Revealed:
    """A plot is turned up for an operation, whose troops are yet to be picked."""

    seat: int
    plot: Piece


@dataclass(frozen=True, slots=True)
class Operated:
    """An operation is launched."""

    seat: int
    plot: Piece
    troops: Pile


@dataclass(frozen=True, slots=True)
class Blocked:
    """The seat starts or joins a block."""

    seat: int
    troops: Pile
    captain: bool


@dataclass(frozen=True, slots=True)
class Declined:
    """The seat does not block."""

    seat: int


@dataclass(frozen=True, slots=True)
class Opened:
    """A side's opening, whether or not it had anything to decide; or a trick that is played."""

    seat: int
    treasure: Piece | None


@dataclass(frozen=True, slots=True)
class Switched:
    """A captain turns a troop's effects on or off."""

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
    """The seat's whole side gives up."""

    seat: int


@dataclass(frozen=True, slots=True)
class Decided:
    """A raid or an operation, blocked or not, is over. `combat` is as it ended."""

    combat: Combat
    winner: int  # an index of `combat.sides`


@dataclass(frozen=True, slots=True)
class Scored:
    """Plots go from the pot to a seat."""

    seat: int
    plots: Pile
    points: int
    total: int


@dataclass(frozen=True, slots=True)
class DawnNears:
    """This seat's deck was the first to run out, or its turn opens the night's last round."""

    seat: int
    late: bool = False  # it is the last round (rule 50)


@dataclass(frozen=True, slots=True)
class Stashed:
    """A card goes from the deck to the hand, face down. No `Moved` follows."""

    seat: int
    secret: Secret


@dataclass(frozen=True, slots=True)
class Gained:
    """`Society.bonus` changes by `points`, which are negative when a fine is paid."""

    seat: int
    points: int
    total: int
    source: Piece | None = None


@dataclass(frozen=True, slots=True)
class Rewarded:
    """A captain is about to draw `n` cards for having blocked."""

    seat: int
    n: int


@dataclass(frozen=True, slots=True)
class Reseated:
    """A seat has another name, or another player."""

    seat: int
    before: Seat
    after: Seat


@dataclass(frozen=True, slots=True)
class Performed:
    """The table confirms the act that a card asked for, or the seat is let off it."""

    seat: int
    piece: Piece
    done: bool


@dataclass(frozen=True, slots=True)
class Handled:
    """`seat` carries out part of a free-text effect on `target`, or on the side that it leads."""

    seat: int
    verb: str  # one of `by_hand.VERBS`, or `deal_later`
    target: int
    n: int = 0
    piece: Piece | None = None


@dataclass(frozen=True, slots=True)
class Won:
    """The game is over."""

    seat: int
    points: int
    at_dawn: bool


Event = (
    Moved | TurnBegan | Drew | Shuffled | Used | Passed | Fired | Targeted | Befell | Raided
    | Operated | Blocked | Declined | Opened | Switched | Struck | Retreated | Decided | Scored
    | DawnNears | Won | Stashed | Gained | Rewarded | Handled | Reseated | Performed | Revealed
    | Missed
)  # fmt: skip

"""What happens between two positions, in order.

Every event is public, so all viewers get the same ones: a card is face up by the time that
an event names it. Each change of place is a `Moved`, which follows the event that explains it.
The one exception is `Stashed`, whose card stays face down.
"""

from typing import Literal

from msgspec import Struct  # so many dataclasses would be slow to define

from game.shinsengumi.cards.model import Effect, Kind, Who
from game.shinsengumi.rules.fight_maths import Strike
from game.shinsengumi.rules.setup import Seat
from game.shinsengumi.rules.state import Combat, Pick, Piece, Pile, Place, Secret

# seize: from a hand. spent: by its own blast, or sent on an operation. caught: rule 23.
# loot: from `victim`'s hand to `seat`'s. plant: from the deck to the pot. return: to the field.
Fate = Pick | Literal["seize", "spent", "caught", "loot", "plant", "return"]
ARRIVALS: tuple[Fate, ...] = (
    "rally", "revive", "poach", "slip_home", "recover", "loot", "plant", "return",
)  # fmt: skip


class Moved(Struct, frozen=True):
    """A card changes place."""

    piece: Piece
    source: Place
    target: Place


class TurnBegan(Struct, frozen=True):
    """`number` counts every seat's turns, from 1."""

    seat: int
    number: int


class Drew(Struct, frozen=True):
    """The card is shown to all."""

    seat: int
    piece: Piece
    searched: bool = False


class Shuffled(Struct, frozen=True):
    """A deck is shuffled after a search."""

    seat: int


class Used(Struct, frozen=True):
    """A treasure or a troop is used as the main action."""

    seat: int
    piece: Piece


class Passed(Struct, frozen=True):
    """The seat can do nothing."""

    seat: int


class Fired(Struct, frozen=True):
    """An effect begins: one outside a combat, or a stun or blast that reaches someone."""

    seat: int
    piece: Piece
    effect: Effect


class Targeted(Struct, frozen=True):
    """The seat names whom an effect hits."""

    seat: int
    target: int


class Befell(Struct, frozen=True):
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


class Missed(Struct, frozen=True):
    """An effect singles out a seat that has no card of the kind that it takes."""

    seat: int
    source: Piece
    kind: Kind


class Aimless(Struct, frozen=True):
    """An effect that goes by points or by fields finds no rival to aim at."""

    seat: int
    source: Piece
    who: Who


class Raided(Struct, frozen=True):
    """A raid is declared."""

    seat: int
    target: int


class Revealed(Struct, frozen=True):
    """A plot is turned up for an operation, whose troops are yet to be picked."""

    seat: int
    plot: Piece


class Operated(Struct, frozen=True):
    """An operation is launched."""

    seat: int
    plot: Piece
    troops: Pile


class Blocked(Struct, frozen=True):
    """The seat starts or joins a block."""

    seat: int
    troops: Pile
    captain: bool


class Declined(Struct, frozen=True):
    """The seat does not block."""

    seat: int


class Opened(Struct, frozen=True):
    """A side's opening, whether or not it had anything to decide; or a trick that is played."""

    seat: int
    treasure: Piece | None


class Switched(Struct, frozen=True):
    """A captain turns a troop's effects on or off."""

    seat: int
    piece: Piece
    on: bool


class Struck(Struct, frozen=True):
    """`combat` is as the blow falls, before its losses."""

    combat: Combat
    strike: Strike


class Retreated(Struct, frozen=True):
    """The seat's whole side gives up."""

    seat: int


class Decided(Struct, frozen=True):
    """A raid or an operation, blocked or not, is over. `combat` is as it ended."""

    combat: Combat
    winner: int  # an index of `combat.sides`


class Scored(Struct, frozen=True):
    """Plots go from the pot to a seat."""

    seat: int
    plots: Pile
    points: int
    total: int


class DawnNears(Struct, frozen=True):
    """This seat's deck was the first to run out, or its turn opens the night's last round."""

    seat: int
    late: bool = False  # it is the last round (rule 50)


class Stashed(Struct, frozen=True):
    """A card goes from the deck to the hand, face down. No `Moved` follows."""

    seat: int
    secret: Secret


class Gained(Struct, frozen=True):
    """`Society.bonus` changes by `points`, which are negative when a fine is paid."""

    seat: int
    points: int
    total: int
    source: Piece | None = None


class Rewarded(Struct, frozen=True):
    """A captain is about to draw `n` cards for having blocked."""

    seat: int
    n: int


class Reseated(Struct, frozen=True):
    """A seat has another name, or another player."""

    seat: int
    before: Seat
    after: Seat


class Performed(Struct, frozen=True):
    """The table confirms the act that a card asked for, or the seat is let off it."""

    seat: int
    piece: Piece
    done: bool


class Handled(Struct, frozen=True):
    """`seat` carries out part of a free-text effect on `target`, or on the side that it leads."""

    seat: int
    verb: str  # one of `by_hand.VERBS`, or `deal_later`
    target: int
    n: int = 0
    piece: Piece | None = None


class Won(Struct, frozen=True):
    """The game is over."""

    seat: int
    points: int
    at_dawn: bool


Event = (
    Moved | TurnBegan | Drew | Shuffled | Used | Passed | Fired | Targeted | Befell | Raided
    | Operated | Blocked | Declined | Opened | Switched | Struck | Retreated | Decided | Scored
    | DawnNears | Won | Stashed | Gained | Rewarded | Handled | Reseated | Performed | Revealed
    | Missed | Aimless
)  # fmt: skip

"""Who plays, with which cards, and to how many points."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from game.reason import FudayaError, Reason
from game.shinsengumi.cards.card_file import MAX_POINTS, built_in
from game.shinsengumi.cards.model import SEAT_COUNTS, CardSet
from game.shinsengumi.rules.match import Handicap, Match

Level = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = ("random", "easy", "normal", "hard")  # `random` is for measuring
CRESTS = range(1, 7)


@dataclass(frozen=True, slots=True)
class Seat:
    """A person or a computer player."""

    name: str
    crest: int = 1  # one of `CRESTS`
    level: Level | None = None  # None for a person


@dataclass(frozen=True, slots=True)
class Twist:
    """How a game begins, where that is not by rule 4 alone."""

    pot: int = 0  # plots from each deck that already lie in the pot
    points: tuple[int, ...] = ()  # each seat's head start, if any has one
    first: int | None = None  # the seat that goes first, in place of the lot
    shown: tuple[int, ...] = ()  # the seats that are dealt their hands face up


@dataclass(frozen=True, slots=True)
class Setup:
    """Seats are listed counter-clockwise, and known everywhere by their index."""

    seats: tuple[Seat, ...]
    deal: int = 1  # fixes the lot, the secret cards and every shuffle
    points_to_win: int | None = None  # None for the card set's usual length
    open_hands: bool = False
    cards: CardSet = field(default_factory=built_in)  # the table's goal and rulings
    decks: tuple[CardSet, ...] = ()  # one for each seat; without them, all play `cards`
    by_lot: tuple[int, ...] = ()  # the seats that drew their society, and draw again in a rematch
    party: bool = False  # see `party.py`
    last_round_anyway: bool = False  # rule 50 holds needlessly, as in some records before version 3
    match: Match | None = None
    twist: Twist = Twist()

    def __post_init__(self) -> None:
        if len(self.seats) not in SEAT_COUNTS:
            raise FudayaError(Reason("shinsengumi/game.refused.seats", n=len(self.seats)))
        if not 1 <= self.goal <= MAX_POINTS:
            raise FudayaError(Reason("common/document.bad_field", field="points_to_win"))
        if any(seat.crest not in CRESTS for seat in self.seats):
            raise FudayaError(Reason("common/document.bad_field", field="crest"))
        if len(self.decks) not in (0, len(self.seats)):
            raise FudayaError(Reason("common/document.bad_field", field="decks"))
        if len(set(self.by_lot) & set(range(len(self.seats)))) < len(self.by_lot):
            raise FudayaError(Reason("common/document.bad_field", field="by_lot"))
        if self.match and not self.match.fits(len(self.seats)):
            raise FudayaError(Reason("common/document.bad_field", field="match"))
        if not self._twist_fits():
            raise FudayaError(Reason("common/document.bad_field", field="twist"))
        if all(deck == self.cards for deck in self.decks):
            object.__setattr__(self, "decks", ())  # one game has one `Setup`

    def cards_of(self, seat: int) -> CardSet:
        """Return the deck that a seat brings."""
        return self.decks[seat] if self.decks else self.cards

    @property
    def handicap(self) -> Handicap | None:
        return self.match.head_start(len(self.seats), self.goal) if self.match else None

    @property
    def goal(self) -> int:
        usual = self.cards.goal(len(self.seats))
        return usual if self.points_to_win is None else self.points_to_win

    def head_start(self, seat: int) -> int:
        """Return the points that a seat begins with."""
        handicap = self.handicap
        given = handicap.points if handicap and seat != handicap.king else 0
        return given + (self.twist.points[seat] if self.twist.points else 0)

    def _twist_fits(self) -> bool:
        twist, seats = self.twist, range(len(self.seats))
        return (
            len(twist.points) in (0, len(seats))
            and min(twist.points, default=0) >= 0
            and all(self.head_start(seat) < self.goal for seat in seats)
            and {twist.first or 0, *twist.shown} <= set(seats)
            and all(0 <= twist.pot <= spare_plots(self.cards_of(seat)) for seat in seats)
        )


def spare_plots(deck: CardSet) -> int:
    """Return how many plots can leave a deck once it is dealt, and still leave a card (rule 35)."""
    hand = dict(deck.opening_hand)
    plots = sum(card.copies for card in deck.cards if card.kind == "plot") - hand.get("plot", 0)
    return max(0, min(plots, deck.size - len(deck.opening_field) - sum(hand.values()) - 1))


def host(decks: Sequence[CardSet]) -> CardSet:
    """Return the deck whose goal and rulings a mixed table uses: a society's, or else the first."""
    return next((deck for deck in decks if deck.id), decks[0])

"""Which copy of each card lies where, so that the card clicked is the card that flies."""

from collections.abc import Sequence

from game.jobutsu.state import ZONES, Moved, View, Zone
from game.jobutsu.variant import Variant
from scenes.jobutsu.table.hand_places import HandPlaces, Piece


class Arrangement:
    """The deck's pieces are in no meaningful order: a draw takes any piece of the right card."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self.piles: dict[Zone, list[Piece]] = {zone: [] for zone in ZONES}
        self.piles["deck"] = [
            Piece(card.id, copy) for card in variant.kinds for copy in range(card.copies)
        ]
        self.places = HandPlaces(0, (), variant)
        self.paid = 0  # the cards that were Beyond once this turn's hand was dealt

    def begin_turn(self, turn: int, cards: Sequence[str]) -> None:
        """Make room for the turn's hand."""
        self.places = HandPlaces(turn, cards, self._variant)

    @property
    def vacated(self) -> int:
        """The Far Shore's places that this turn's tolls have left. They close between turns."""
        return max(0, len(self.piles["beyond"]) - self.paid)

    def hand(self) -> dict[Piece, float]:
        """Return each card's place, from the left. Of twins in one place, the last is on top."""
        of = self.places.of
        return {piece: of[piece] for piece in sorted(self.piles["hand"], key=of.__getitem__)}

    def move(self, event: Moved, chosen: Sequence[Piece] = ()) -> Piece:
        """Move a piece, one of `chosen` if possible."""
        source = self.piles[event.source]
        alike = [piece for piece in source if piece.card == event.card]
        piece = next((piece for piece in chosen if piece in alike), alike[0])
        source.remove(piece)
        if event.source == "hand":
            self.places.leave(piece)
        elif event.target == "hand":
            self.places.arrive(piece, self.piles["hand"])
        self.piles[event.target].append(piece)
        return piece

    def shuffle(self) -> None:
        self.piles["deck"], self.piles["discard"] = self.piles["discard"], []

    def match(self, view: View) -> None:
        """Jump to a position, moving as few pieces as will do."""
        wanted = {zone: getattr(view, zone, ()) for zone in ZONES}
        wanted["deck"] = view.unseen + view.known[::-1]
        # Tolls go in the order of trashing, so as one row the two piles keep twins apart.
        wanted["higan"], wanted["beyond"] = view.beyond + view.higan, ()
        self.piles["higan"][:0], self.piles["beyond"] = self.piles["beyond"], []
        stayed = {zone: [_take(self.piles[zone], card) for card in wanted[zone]] for zone in ZONES}
        loose = [piece for pile in self.piles.values() for piece in pile]
        for zone in ZONES:
            pairs = zip(stayed[zone], wanted[zone], strict=True)
            found = (piece or _take(loose, card) for piece, card in pairs)
            self.piles[zone] = [piece for piece in found if piece]
        gone, paid = self.piles["higan"], len(view.beyond)
        self.piles["beyond"], self.piles["higan"] = gone[:paid], gone[paid:]
        if view.turn != self.places.turn:
            self.begin_turn(view.turn, view.hand)
        self._seat_hand()

    def _seat_hand(self) -> None:
        """Return cards to their places. They stay in order of arrival: undo takes the last."""
        hand, of = self.piles["hand"], self.places.of
        seated: list[Piece] = []
        for piece, place in of.items():
            if piece in hand and all(
                of[other] != place or other.card == piece.card for other in seated
            ):
                seated.append(piece)
        for piece in sorted(set(hand) - set(seated)):
            self.places.arrive(piece, seated)
            seated.append(piece)
        self.piles["hand"] = seated


def _take(pile: list[Piece], card: str) -> Piece | None:
    piece = next((piece for piece in pile if piece.card == card), None)
    if piece:
        pile.remove(piece)
    return piece

"""Which copy of each card lies where, so that the card clicked is the card that flies."""

from collections.abc import Sequence
from typing import NamedTuple

from game.jobutsu.cards import CARDS, ORDER
from game.jobutsu.state import ZONES, Moved, View, Zone


class Piece(NamedTuple):
    """One of the thirty cards: its kind, and which copy it is."""

    card: str
    copy: int


class Arrangement:
    """The deck's pieces are in no meaningful order: a draw takes any piece of the right card."""

    def __init__(self) -> None:
        self.piles: dict[Zone, list[Piece]] = {zone: [] for zone in ZONES}
        self.piles["deck"] = [
            Piece(card.id, copy) for card in CARDS.values() for copy in range(card.copies)
        ]

    def move(self, event: Moved, chosen: Sequence[Piece] = ()) -> Piece:
        """Move a piece, one of `chosen` if possible."""
        source = self.piles[event.source]
        alike = [piece for piece in source if piece.card == event.card]
        piece = next((piece for piece in chosen if piece in alike), alike[0])
        source.remove(piece)
        self.piles[event.target].append(piece)
        self._sort_hand()
        return piece

    def shuffle(self) -> None:
        self.piles["deck"], self.piles["discard"] = self.piles["discard"], []

    def match(self, view: View) -> None:
        """Jump to a position, moving as few pieces as will do."""
        wanted = {zone: getattr(view, zone, ()) for zone in ZONES}
        wanted["deck"] = view.unseen + view.known[::-1]
        stayed = {zone: [_take(self.piles[zone], card) for card in wanted[zone]] for zone in ZONES}
        loose = [piece for pile in self.piles.values() for piece in pile]
        for zone in ZONES:
            pairs = zip(stayed[zone], wanted[zone], strict=True)
            found = (piece or _take(loose, card) for piece, card in pairs)
            self.piles[zone] = [piece for piece in found if piece]
        self._sort_hand()

    def _sort_hand(self) -> None:
        self.piles["hand"].sort(key=lambda piece: (ORDER[piece.card], piece.copy))


def _take(pile: list[Piece], card: str) -> Piece | None:
    piece = next((piece for piece in pile if piece.card == card), None)
    if piece:
        pile.remove(piece)
    return piece

"""Each card's place in the hand, which it keeps for the whole turn."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.jobutsu.cards import HAND_SIZE, IN_DRAWS, ORDER

_GROWTH = IN_DRAWS - 1  # what one 因 adds to a hand
_USUAL = HAND_SIZE + _GROWTH


class Piece(NamedTuple):
    """One of the thirty cards: its kind, and which copy it is."""

    card: str
    copy: int


class HandPlaces:
    """A card that leaves is remembered, so that undo returns it to where it was."""

    def __init__(self, turn: int, cards: Sequence[str]) -> None:
        """Keep the middle of the row for `cards`, by kind, and room for the draws in sight."""
        apart = sorted(cards if len(cards) <= _USUAL else set(cards), key=ORDER.__getitem__)
        draws = cards.count("in") + cards.count("en") if "in" in cards else 0
        # A second draw mostly finds twins and emptied places, and more places mean smaller cards.
        foreseen = len(apart) + min(draws * _GROWTH, _GROWTH + (len(apart) <= HAND_SIZE))
        self.turn, self.count = turn, max(_USUAL, foreseen, len(apart))
        self.of: dict[Piece, int] = {}  # in the order of arrival
        self._kept = dict(enumerate(apart, (self.count - len(apart)) // 2))
        self._left: list[int] = []  # the places that cards have left, in order

    def arrive(self, piece: Piece, held: Collection[Piece]) -> None:
        """Give it the place kept for it, or a twin's among those `held`, or a free one."""
        kept = (at for at, card in self._kept.items() if card == piece.card)
        twins = (self.of[other] for other in held if other.card == piece.card)
        place = next(kept, next(twins, None))
        if place is None:
            taken = {*(self.of[other] for other in held), *self._kept}
            self.count = max(self.count, len(taken) + 1)
            free = (at for at in reversed(range(self.count)) if at not in taken)
            place = min(free, key=self._reluctance)
        self._kept.pop(place, None)
        self.of.pop(piece, None)
        self.of[piece] = place

    def _reluctance(self, place: int) -> tuple[int, float]:
        emptied = self._left.index(place) if place in self._left else -1
        return emptied, abs(place - (self.count - 1) / 2)

    def leave(self, piece: Piece) -> None:
        """The pointer is likely to be here, so this place is the last to be filled."""
        place = self.of[piece]
        self._left = [*(at for at in self._left if at != place), place]

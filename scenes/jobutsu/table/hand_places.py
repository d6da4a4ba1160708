"""Each card's place in the hand, which it keeps for the whole turn."""

from collections.abc import Collection, Sequence
from typing import Generic, TypeVar

from game.jobutsu.cards import HAND_SIZE, IN_DRAWS, ORDER

USUAL = HAND_SIZE + IN_DRAWS - 1  # a hand, and what one 因 adds to it
P = TypeVar("P")


class HandPlaces(Generic[P]):
    """A card that leaves is remembered, so that undo returns it to where it was."""

    def __init__(self, turn: int, cards: Sequence[str]) -> None:
        """Keep the middle of the row for `cards`, in the order of their kinds."""
        grows = len(cards) > HAND_SIZE and "in" in cards
        self.turn, self.count = turn, max(USUAL, len(cards) + grows * (IN_DRAWS - 1))
        self.of: dict[P, int] = {}  # in the order of arrival
        first = (self.count - len(cards)) // 2
        self._kept = dict(enumerate(sorted(cards, key=ORDER.__getitem__), first))
        self._left: list[int] = []  # the places that cards have left, in order

    def arrive(self, piece: P, card: str, held: Collection[P]) -> None:
        """Give a new card a place beside those `held`. The row grows only when it is full."""
        place = next((at for at, kind in self._kept.items() if kind == card), None)
        if place is None:
            taken = {*(self.of[other] for other in held), *self._kept}
            self.count = max(self.count, len(taken) + 1)
            free = (at for at in reversed(range(self.count)) if at not in taken)
            place = min(free, key=lambda at: self._left.index(at) if at in self._left else -1)
        self._kept.pop(place, None)
        self.of.pop(piece, None)
        self.of[piece] = place

    def leave(self, piece: P) -> None:
        """The pointer is likely to be here, so this place is the last to be filled."""
        place = self.of[piece]
        self._left = [*(at for at in self._left if at != place), place]

"""Each card's place in the hand, which it keeps for the whole turn."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.jobutsu.cards import CARDS, ORDER
from game.jobutsu.variant import ORDINARY, Variant

USUAL = ORDINARY.hand + ORDINARY.draws - 1  # a hand after one 因
_PLAINEST = ("desire", "merit", "reaction", "action")  # by how little is lost in half hiding one
HALF = 0.5


class Piece(NamedTuple):
    """One card of the deck: its kind, and which copy it is."""

    card: str
    copy: int


class HandPlaces:
    """A card that leaves is remembered, so that undo returns it to where it was.

    The row never grows. Once it is full, a card is tucked in half way between two places,
    which makes room for the thirteen cards that the author's hand can reach.
    """

    def __init__(self, turn: int, cards: Sequence[str], variant: Variant = ORDINARY) -> None:
        """Keep the middle of the row for `cards`, by kind, and room for the draws in sight."""
        self._by_kind = len(cards) > USUAL  # as in a puzzle, or a game resumed after 因
        apart = sorted(set(cards) if self._by_kind else cards, key=ORDER.__getitem__)
        draws = cards.count("in") + cards.count("en") if "in" in cards else 0
        # A second draw mostly finds twins and emptied places, and more places mean smaller cards.
        growth = variant.draws - 1
        foreseen = len(apart) + min(draws * growth, growth + (len(apart) <= ORDINARY.hand))
        self.turn, self.count = turn, max(USUAL, foreseen, len(apart))
        self.of: dict[Piece, float] = {}  # in the order of arrival
        first = (self.count - len(apart)) // 2
        self._kept: dict[float, str] = {first + at: card for at, card in enumerate(apart)}
        self._left: float | None = None  # the place that a card left last

    def arrive(self, piece: Piece, held: Collection[Piece]) -> None:
        """Give it the place kept for it, or else find room among those `held`."""
        kept = (at for at, card in self._kept.items() if card == piece.card)
        place = next(kept, None)
        if place is None:
            place = self._room(piece.card, {self.of[other]: other.card for other in held})
        self._kept.pop(place, None)
        self.of.pop(piece, None)
        self.of[piece] = place

    def _room(self, card: str, held: dict[float, str]) -> float:
        """A twin lies apart only if a place is to spare, and no further draw may want it."""
        taken = held | self._kept
        free = [at for at in reversed(range(self.count)) if at not in taken]
        twins = [at for at, other in held.items() if other == card]
        if twins and (self._by_kind or {*free} <= {self._left} or {"in", "en"} & {*held.values()}):
            return twins[0]
        if free:
            return min(free, key=self._reluctance)

        def harm(under: int) -> tuple[bool, int, int]:
            pointed_at = taken[under] == "in" or self._left in (under, under + HALF)
            return pointed_at, _PLAINEST.index(CARDS[taken[under]].kind), -under

        gaps = [at for at in range(self.count - 1) if at + HALF not in taken]
        return min(gaps, key=harm) + HALF if gaps else self._stack_twins(held)

    def _stack_twins(self, held: dict[float, str]) -> float:
        """Lay two twins together and return the place so freed, for a variant's largest hands."""
        for freed, card in held.items():
            if twins := [at for at, other in held.items() if other == card and at != freed]:
                self.of = {one: twins[0] if at == freed else at for one, at in self.of.items()}
                return freed
        raise AssertionError("there are more places than kinds of card")

    def _reluctance(self, place: int) -> tuple[bool, float]:
        return place == self._left, abs(place - (self.count - 1) / 2)

    def leave(self, piece: Piece) -> None:
        """The pointer is likely to be here, so this place is the last to be filled."""
        self._left = self.of[piece]

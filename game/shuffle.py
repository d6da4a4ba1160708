"""Our own generator (SplitMix64), so that a deal number means the same everywhere.

Stored games depend on every bit of this file's output.
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

MAX_DEAL = 2**53 - 1  # the largest whole number that every JSON reader keeps exact
_MASK = 2**64 - 1


class Dice:
    """A stream of random numbers fixed by its keys."""

    def __init__(self, *keys: int) -> None:
        self._state = 0
        for key in keys:
            self._state = self._next() ^ (key & _MASK)

    def _next(self) -> int:
        z = self._state = (self._state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return z ^ (z >> 31)

    def below(self, limit: int) -> int:
        """Return a whole number from 0 to `limit` - 1."""
        return (self._next() * limit) >> 64

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result

"""A soul and its lives, as a run stores them. Each holds its own numbers, and not only names."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated

import msgspec

from game.jobutsu.differences import Difference, differences
from game.jobutsu.variant import Variant
from game.jobutsu.variant_numbers import Numbers, changed, from_numbers


class Change(msgspec.Struct, frozen=True):
    """A charm or a burden, and what it adds to a variant's numbers."""

    id: str
    adds: Numbers


class Soul(msgspec.Struct, frozen=True):
    """What goes on from one life to the next."""

    birth: str
    charms: tuple[Change, ...] = ()


class Life(msgspec.Struct, frozen=True):
    """`born` has the birth's deck and the level's rules in it."""

    realm: Annotated[int, msgspec.Meta(ge=0)]
    born: Numbers
    charms: tuple[Change, ...] = ()
    burdens: tuple[Change, ...] = ()

    def variant(self, without: Change | None = None) -> Variant:
        kept = (one for one in (*self.charms, *self.burdens) if one != without)
        return _variant(self.born, kept)

    def effects(self, change: Change) -> list[Difference]:
        """Return what one of its charms or burdens does to it."""
        return differences(self.variant(without=change), self.variant())

    def as_told(self, change: Change) -> list[Difference]:
        """Like `effects`, but each burden starts from the numbers that the last one left."""
        if change in self.charms:
            return self.effects(change)
        so_far = self.burdens[: self.burdens.index(change) + 1]
        return msgspec.structs.replace(self, burdens=so_far).effects(change)

    def withheld(self, soul: Soul) -> list[Change]:
        return [charm for charm in soul.charms if charm not in self.charms]


def _variant(born: Numbers, changes: Iterable[Change]) -> Variant:
    """Screens and offers ask again and again, and `Numbers` can be hashed only as text."""
    return _changed(msgspec.json.encode(born), msgspec.json.encode([one.adds for one in changes]))


@lru_cache(maxsize=256)
def _changed(born: bytes, changes: bytes) -> Variant:
    return changed(_born(born), msgspec.json.decode(changes, type=list[Numbers]))


@lru_cache(maxsize=8)
def _born(numbers: bytes) -> Variant:
    return from_numbers(msgspec.json.decode(numbers, type=Numbers))

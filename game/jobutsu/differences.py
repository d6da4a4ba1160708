"""Where two variants differ, as far as a game could show it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.jobutsu.cards import CARDS
from game.jobutsu.variant import RANGES, TRAITS, Variant

_OF_CAUSE = ("draws", "puts_back")


class Difference(NamedTuple):
    """One number. `card` is empty for a rule's."""

    name: str  # a trait, or a key of `RANGES`
    card: str
    before: int
    after: int

    @property
    def helps(self) -> bool:
        """Tell whether it is for the better, as a rule."""
        desires = self.name == "copies" and CARDS[self.card].kind == "desire"
        return (self.after < self.before) == (desires or self.name in ("cost", "toll"))


def differences(before: Variant, after: Variant) -> list[Difference]:
    """The numbers of a card that is not in the second deck do not count."""
    return [one for one in _numbers(before, after) if one.before != one.after]


def _numbers(before: Variant, after: Variant) -> Iterator[Difference]:
    for trait in TRAITS:
        for old, new in zip(before.kinds, after.kinds, strict=True):
            if new.copies or trait == "copies":
                yield Difference(trait, new.id, getattr(old, trait), getattr(new, trait))
    for name in RANGES:
        if name == "extra":  # told as the first hand's whole size
            yield Difference(name, "", after.hand + before.extra, after.hand + after.extra)
        elif after.cards["in"].copies or name not in _OF_CAUSE:
            yield Difference(name, "", getattr(before, name), getattr(after, name))

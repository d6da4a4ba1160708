"""The lives and the charms that a run offers."""

from collections.abc import Iterator
from typing import Annotated

import msgspec

from game.jobutsu.rebirth.wheel import life, wheel
from game.jobutsu.sage.search.opening import opening_chance
from game.jobutsu.variant import Numbers, Variant, from_numbers, to_numbers
from game.reason import RecordError
from game.shuffle import Dice

FAIR = 0.62  # the least chance of a life on offer: a half, and room for the sage's error
_LIVES, _CHARMS = 2, 3
_TRIES = 12  # mixtures of burdens, before one fewer is tried


class Soul(msgspec.Struct, frozen=True):
    """What goes on from one life to the next."""

    birth: str
    charms: tuple[str, ...] = ()


class Life(msgspec.Struct, frozen=True):
    """`numbers` have the birth, the level, the charms and the burdens in them."""

    realm: Annotated[int, msgspec.Meta(ge=0)]
    burdens: tuple[str, ...]
    numbers: Numbers

    def variant(self) -> Variant:
        return from_numbers(self.numbers)


def lives(soul: Soul, level: int, realm: int, dice: Dice) -> list[Life]:
    """Return two fair lives that share no burden. If need be, they have fewer than is usual."""
    found: list[Life] = []
    for burdens, variant in _mixtures(soul, level, wheel().burdens_by_realm[realm], dice):
        new = all(set(burdens).isdisjoint(one.burdens) for one in found)
        if new and opening_chance(variant) >= FAIR:
            found.append(Life(realm, burdens, to_numbers(variant)))
            if len(found) == _LIVES:
                break
    return found or [Life(realm, (), to_numbers(life(soul.birth, level, soul.charms, ())))]


def charms(soul: Soul, dice: Dice) -> list[str]:
    """Return three that the soul lacks, and that would do something for its deck."""
    held = wheel().births[soul.birth].keys()
    useful = (
        charm
        for charm, numbers in wheel().charms.items()
        if not (cards := {*numbers.cost, *numbers.merit, *numbers.reach}) or cards & held
    )
    return dice.shuffled(one for one in useful if one not in soul.charms)[:_CHARMS]


def _mixtures(
    soul: Soul, level: int, most: int, dice: Dice
) -> Iterator[tuple[tuple[str, ...], Variant]]:
    plain = life(soul.birth, level, soul.charms, ())
    felt = [one for one in wheel().burdens if life(soul.birth, level, soul.charms, [one]) != plain]
    for n in range(most, 0, -1):
        mixed = (tuple(sorted(dice.shuffled(felt)[:n], key=felt.index)) for _ in range(_TRIES))
        for burdens in mixed if n > 1 else ((one,) for one in dice.shuffled(felt)):
            try:
                yield burdens, life(soul.birth, level, soul.charms, burdens)
            except RecordError:  # too many cards, or too few
                continue

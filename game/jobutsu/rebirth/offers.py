"""The lives and the charms that a run offers."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from game.jobutsu.rebirth import scales
from game.jobutsu.rebirth.life import Change, Life, Soul
from game.jobutsu.rebirth.wheel import born, every, wheel
from game.shuffle import Dice

_LIVES, _CHARMS = 2, 3
_TRIES, _ENMAS_TRIES = 40, 80  # mixtures of burdens
_CHANCE = attrgetter("chance")


class _Weighed(NamedTuple):
    """A life, and the sage's chance in it."""

    chance: float
    life: Life


def unburdened(soul: Soul, level: int, realm: int = 0) -> Life:
    return Life(realm, born(soul.birth, level), soul.charms)


def lives(
    soul: Soul, level: int, realm: int, dice: Dice, last: Sequence[Change] = ()
) -> list[Life]:
    """Return the heaviest two that share no burden, of some that are fair at this level.

    If need be they have fewer burdens than is usual, or are only as fair as another level's.
    Few of their burdens are those of the `last` life.
    """
    known, plain = wheel(), unburdened(soul, level, realm)
    usual = known.burdens_by_realm[realm]
    fair = (known.fair_by_level if realm else known.first_by_level)[level - 1]
    enmas = _weighed(_enmas(plain, dice, last)) if "enma" in known.rules(level) else []
    found = [one for one in enmas if one.chance >= fair]
    spare: list[_Weighed] = []
    for n in range(usual, 0, -1):
        for life in islice(mixtures(plain, n, dice, last), _TRIES):
            if len(found) > level and len(_apart(found)) == _LIVES:
                break
            for one in _weighed([life]):
                (found if one.chance >= fair else spare).append(one)
        if len(_apart(found)) == _LIVES:
            break
    found.sort(key=_CHANCE)
    return _apart([*found, *sorted(spare, key=_CHANCE, reverse=True)]) or [plain]


def _weighed(some: Iterable[Life]) -> list[_Weighed]:
    """Return those that are fair at some level."""
    found = (_Weighed(scales.chance(life.variant()), life) for life in some)
    return [one for one in found if one.chance >= least_chance(one.life)]


def least_chance(life: Life) -> float:
    """The scales err less under a single burden."""
    return min(wheel().first_by_level if len(life.burdens) == 1 else wheel().fair_by_level)


def _enmas(plain: Life, dice: Dice, last: Sequence[Change]) -> Iterator[Life]:
    """He tries one burden more than is usual, and keeps a charm the oftener the more there are."""
    counts = wheel().burdens_by_realm
    sizes = range(counts[plain.realm], min(max(counts), counts[plain.realm] + 1) + 1)
    for n in sizes:
        for life in islice(mixtures(plain, n, dice, last), _ENMAS_TRIES // len(sizes)):
            kept = dice.below(len(counts) - 1)
            yield replace(life, charms=life.charms[:kept] + life.charms[kept + 1 :])


def _apart(weighed: list[_Weighed]) -> list[Life]:
    """Return the first two that share no burden, or else the first alone."""
    seen: list[Life] = []
    for life in filter(_each_harms, (one.life for one in weighed)):
        for first in seen:
            if not any(burden in first.burdens for burden in life.burdens):
                return [first, life]
        seen.append(life)
    return seen[:1]


def _each_harms(life: Life) -> bool:
    return all(any(not one.helps for one in life.effects(burden)) for burden in life.burdens)


def mixtures(plain: Life, n: int, dice: Dice, last: Sequence[Change] = ()) -> Iterator[Life]:
    """Yield the life under each mixture of `n` burdens, in a random order."""
    had = {burden.id for burden in last}
    mixed = dice.shuffled(combinations(dice.shuffled(every(wheel().burdens)), n))
    fresh = (some for some in mixed if 2 * sum(one.id in had for one in some) < n)
    # Cards are added before their costs are told.
    told = (sorted(some, key=lambda one: not one.adds.copies) for some in fresh)
    return (replace(plain, burdens=tuple(some)) for some in told)


def charms(soul: Soul, level: int, dice: Dice) -> list[Change]:
    """Return three that the soul lacks, and that would do its deck some good."""
    held = {charm.id for charm in soul.charms}
    new = (charm for charm in every(wheel().charms) if charm.id not in held)
    effects = ((one, unburdened(holding(soul, one), level).effects(one)) for one in new)
    useful = (charm for charm, found in effects if any(one.helps for one in found))
    return dice.shuffled(useful)[:_CHARMS]


def holding(soul: Soul, charm: Change) -> Soul:
    return replace(soul, charms=(*soul.charms, charm))

"""The lives and the charms that a run offers."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from operator import itemgetter

from msgspec.structs import replace

from game.jobutsu.rebirth.life import Change, Life, Soul
from game.jobutsu.rebirth.wheel import born, every, wheel
from game.jobutsu.sage.search.opening import opening_chance
from game.shuffle import Dice

_LIVES, _CHARMS = 2, 3
_TRIES = 40  # mixtures of burdens, before one fewer is tried


def unburdened(soul: Soul, level: int, realm: int = 0) -> Life:
    return Life(realm, born(soul.birth, level), soul.charms)


def lives(
    soul: Soul, level: int, realm: int, dice: Dice, last: Sequence[Change] = ()
) -> list[Life]:
    """Return the heaviest two that share no burden, of some that are fair at this level.

    If need be they have fewer burdens than is usual, or are only as fair as the last level's.
    Few of their burdens are those of the `last` life.
    """
    known, plain = wheel(), unburdened(soul, level, realm)
    usual, fair = known.burdens_by_realm[realm], known.fair_by_level[level - 1]
    enma = "enma" in known.rules(level)  # who weighs every mixture that he tries
    found: list[tuple[float, Life]] = []
    spare: list[tuple[float, Life]] = []
    for n in range(max(known.burdens_by_realm) if enma else usual, 0, -1):
        for life in mixtures(plain, n, dice, last):
            chance = opening_chance(life.variant())
            if chance >= known.fair_by_level[-1] and _each_harms(life):
                (found if chance >= fair else spare).append((chance, life))
            if not enma and len(found) > level and len(_apart(found)) == _LIVES:
                break
        if n <= usual and len(_apart(found)) == _LIVES:
            break
    found.sort(key=itemgetter(0))
    return _apart([*found, *sorted(spare, key=itemgetter(0), reverse=True)]) or [plain]


def _each_harms(life: Life) -> bool:
    return all(any(not one.helps for one in life.effects(burden)) for burden in life.burdens)


def _apart(weighed: list[tuple[float, Life]]) -> list[Life]:
    """Return the first two that share no burden, or else the first alone."""
    lives = [life for _, life in weighed]
    pairs = ((first, second) for at, second in enumerate(lives) for first in lives[:at])
    apart = (pair for pair in pairs if not any(one in pair[0].burdens for one in pair[1].burdens))
    return list(next(apart, lives[:1]))


def mixtures(plain: Life, n: int, dice: Dice, last: Sequence[Change] = ()) -> Iterator[Life]:
    """Yield the life under some mixtures of `n` burdens, at random."""
    had = {burden.id for burden in last}
    mixed = dice.shuffled(combinations(dice.shuffled(every(wheel().burdens)), n))
    fresh = (some for some in mixed if 2 * sum(one.id in had for one in some) < n)
    return (replace(plain, burdens=some) for some in islice(fresh, _TRIES))


def charms(soul: Soul, level: int, dice: Dice) -> list[Change]:
    """Return three that the soul lacks, and that would do its deck some good."""
    held = {charm.id for charm in soul.charms}
    new = (charm for charm in every(wheel().charms) if charm.id not in held)
    effects = ((one, unburdened(holding(soul, one), level).effects(one)) for one in new)
    useful = (charm for charm, found in effects if any(one.helps for one in found))
    return dice.shuffled(useful)[:_CHARMS]


def holding(soul: Soul, charm: Change) -> Soul:
    return replace(soul, charms=(*soul.charms, charm))

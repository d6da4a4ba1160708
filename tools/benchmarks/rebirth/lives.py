"""Lives as runs offer them, for the benchmarks of the sage's hints and reviews."""

from collections.abc import Iterator
from itertools import product

from game.jobutsu.rebirth import offers, stand_in
from game.jobutsu.rebirth.course import REBIRTH
from game.jobutsu.rebirth.life import Life
from game.shuffle import Dice


def offered(number: int) -> Life:
    """Return one at any level and in any realm, to a soul that took its charms at random."""
    dice = Dice(number)
    soul = REBIRTH.kit(dice.choice(REBIRTH.starts))
    level, realm = 1 + dice.below(REBIRTH.levels), dice.below(REBIRTH.length)
    for _ in range(realm):
        soul = offers.holding(soul, offers.charms(soul, level, dice)[0])
    return dice.choice(offers.lives(soul, level, realm, dice))


def firsts() -> Iterator[Life]:
    """Yield every life of one burden that could open a run."""
    for birth, level in product(REBIRTH.starts, range(1, REBIRTH.levels + 1)):
        plain = offers.unburdened(REBIRTH.kit(birth), level)
        for life in offers.mixtures(plain, 1, Dice(level)):
            if stand_in.ease(life) >= offers.least_chance(life):
                yield life

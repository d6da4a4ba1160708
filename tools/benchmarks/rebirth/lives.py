"""Lives as runs offer them, for the benchmarks of the sage's hints and reviews."""

from game.jobutsu.rebirth import offers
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

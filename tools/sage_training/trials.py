"""Lives that might be offered, each played out a few times."""

from collections.abc import Iterator
from statistics import fmean

from game.jobutsu.rebirth import scales
from game.jobutsu.sage.search.opening import opening
from game.jobutsu.variant import Variant
from game.shuffle import Dice
from tools.sage_training.lives import mixture
from tools.sage_training.play_outs import Finisher

LIVES, GAMES = 500, 4  # in a batch, and of each life
_IN_DOUBT = (0.4, 0.975)
_OTHERS = 30  # of those that the shipped scales are sure about, one in so many


def batch(seed: int, number: int) -> Iterator[tuple[Variant, float]]:
    """Yield each life, and the share of its games that the playing network won."""
    dice, finisher = Dice(seed, number), Finisher(Dice(seed, number, 1).below(2**32))
    for _ in range(LIVES):
        variant = _doubtful(dice)
        yield variant, fmean(finisher.turns(variant, opening(variant), GAMES) > 0)


def _doubtful(dice: Dice) -> Variant:
    while True:
        variant = mixture(dice)
        guess = scales.chance(variant)
        if _IN_DOUBT[0] < guess < _IN_DOUBT[1] or not dice.below(_OTHERS):
            return variant

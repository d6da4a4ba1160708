"""Lives that might be offered, each played out a few times."""

from collections.abc import Iterator
from statistics import fmean

from game.jobutsu.rebirth.wheel import born, wheel
from game.jobutsu.sage.search.network import chance
from game.jobutsu.sage.search.opening import first_guess, opening
from game.jobutsu.variant import Variant
from game.jobutsu.variant_numbers import changed, from_numbers
from game.shuffle import Dice
from tools.sage_training.play_outs import Finisher

LIVES, GAMES = 500, 3  # in a batch, and of each life
_IN_DOUBT, _OTHERS = (0.45, 0.98), 12  # of those that the sage is sure about, one in so many


def batch(seed: int, number: int) -> Iterator[tuple[Variant, float]]:
    """Yield each life, and the share of its games that the playing network won."""
    dice, finisher = Dice(seed, number), Finisher(Dice(seed, number, 1).below(2**32))
    for _ in range(LIVES):
        variant = _doubtful(dice)
        yield variant, fmean(finisher.turns(variant, opening(variant), GAMES) > 0)


def _doubtful(dice: Dice) -> Variant:
    known = wheel()
    while True:
        level = 1 + max(dice.below(len(known.levels)), dice.below(len(known.levels)))
        held = dice.below(len(known.burdens_by_realm))
        charms = dice.shuffled(known.charms.values())[:held]
        n = min(max(known.burdens_by_realm), 1 + held // 2 + dice.below(3))
        burdens = dice.shuffled(known.burdens.values())[:n]
        base = from_numbers(born(dice.choice(list(known.births)), level))
        variant = changed(base, [*charms, *burdens])
        guess = chance(first_guess(variant))
        if _IN_DOUBT[0] < guess < _IN_DOUBT[1] or not dice.below(_OTHERS):
            return variant

"""The sage in the player's place, for `fudaya simulate rebirth`."""

from itertools import islice
from statistics import fmean

from game.jobutsu import rules
from game.jobutsu.rebirth import offers, scales
from game.jobutsu.rebirth.life import Life, Soul
from game.jobutsu.rebirth.wheel import wheel
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.sage.advice import plain_moves
from game.shuffle import Dice

_SAMPLE = 30


def play_out(history: JobutsuHistory) -> None:
    while history.state.status == "playing":
        history.replay(plain_moves(rules.view(history.state)))


def ease(life: Life) -> float:
    return scales.chance(life.variant())


def worth(level: int, soul: Soul) -> float:
    """Return the mean chance of a soul under the last realm's burdens, fair or not."""
    plain = offers.unburdened(soul, level)
    some = offers.mixtures(plain, wheel().burdens_by_realm[-1], Dice(level))
    return fmean(map(ease, islice(some, _SAMPLE)))

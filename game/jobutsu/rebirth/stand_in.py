"""The sage in the player's place, for `fudaya simulate rebirth`."""

from statistics import fmean

from game.jobutsu import rules
from game.jobutsu.rebirth import offers
from game.jobutsu.rebirth.life import Life, Soul
from game.jobutsu.rebirth.wheel import wheel
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.sage.advice import plain_moves
from game.jobutsu.sage.search.opening import opening_chance
from game.shuffle import Dice


def play_out(history: JobutsuHistory) -> None:
    while history.state.status == "playing":
        history.replay(plain_moves(rules.view(history.state)))


def ease(life: Life) -> float:
    return opening_chance(life.variant())


def worth(level: int, soul: Soul) -> float:
    """Return the mean chance of a soul under the last realm's burdens, fair or not."""
    plain = offers.unburdened(soul, level)
    return fmean(map(ease, offers.mixtures(plain, wheel().burdens_by_realm[-1], Dice(level))))

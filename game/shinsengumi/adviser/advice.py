"""A hint: `hard`'s move, and a reason that can be checked."""

from typing import NamedTuple

from game.progress import Progress
from game.reason import Reason
from game.shinsengumi import bots
from game.shinsengumi.adviser.reasons.reasons import why
from game.shinsengumi.bots import search
from game.shinsengumi.rules.state import View


class Advice(NamedTuple):
    """What to do now."""

    move: str
    win: float  # the decider's chance after it
    why: Reason


def advise(view: View, deal: int, progress: Progress | None = None) -> Advice:
    """`view` is the decider's own. The deal only seeds the re-deals, as it does for `hard`."""
    move, win = search.best(view, bots.dice_for(view, deal), progress)
    return Advice(move, win, why(view, move))

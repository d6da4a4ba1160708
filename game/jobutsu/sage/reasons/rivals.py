"""Choose the lines with which the sage's own is worth comparing."""

from typing import NamedTuple

import numpy as np

from game.jobutsu.sage.reasons.contrast import kinds
from game.jobutsu.sage.search.choices import END, Choice, Situation
from game.jobutsu.sage.search.outlook import HASTE, Outlook, about_equal, worth
from game.jobutsu.sage.search.piles import N, count
from game.jobutsu.sage.search.thinking import outlook_of, ranking

RUNNERS_UP = 4


class Rivals(NamedTuple):
    """The other choices of a position."""

    equal: Choice | None  # the best of them, if it is about as good as the sage's
    worse: list[tuple[Choice, Outlook]]  # the most telling first


def rivals(situation: Situation, ours: Choice) -> Rivals:
    """Find the best line that differs, and the best without each part of the sage's line."""
    ranked = ranking(situation)
    best, outlook = ranked.at(0)
    if ours != best:
        outlook = outlook_of(situation, ours)
    backs, trashes, afters = ranked.choices.T
    other_draw = (afters != END) != (ours[2] != END)
    differences = other_draw * 1 + (backs != ours[0]) + (trashes != ours[1]) * ~other_draw
    same = about_equal(outlook, ranked.win, ranked.turns)
    haste = HASTE[situation.toll]
    worse = (differences > 0) & ~same
    worse &= worth(ranked.win, ranked.turns, haste) < worth(outlook.win, outlook.turns, haste)

    lacking = [other_draw] if ours[2] != END else []
    for column, pile in ((backs, ours[0]), (trashes, ours[1])):
        lacking += [count(column, kind) < count(pile, kind) for kind in kinds(pile)]
    # The part whose best substitute ranks lowest is the one that matters most.
    without = sorted((at for lacks in lacking for at in _first(lacks) if worse[at]), reverse=True)
    equal = _first(same & (differences == 1)) or _first(same & (differences > 0))
    runners_up = _first(worse, RUNNERS_UP)
    order = without + runners_up if equal else runners_up[:1] + without + runners_up[1:]
    return Rivals(
        ranked.at(equal[0])[0] if equal else None,
        [ranked.at(at) for at in dict.fromkeys(order)],
    )


def _first(mask: N, most: int = 1) -> list[int]:
    return [int(at) for at in np.flatnonzero(mask)[:most]]

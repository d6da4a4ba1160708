"""The choices of many positions at once, as the judging network first sees them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.jobutsu.sage.search import network
from game.jobutsu.sage.search.choices import Choice, Situation, prospect
from game.jobutsu.sage.search.outlook import Outlook, worth
from game.jobutsu.sage.search.piles import N
from game.jobutsu.sage.search.thinking import listed


class Line(NamedTuple):
    """A choice, and its outlook."""

    choice: Choice
    outlook: Outlook


class Options:
    """One position's choices. A closer look may settle the outlook of some."""

    def __init__(self, situation: Situation, found: list[Choice], win: N, turns: N) -> None:
        self.situation, self.choices, self._win, self._turns = situation, found, win, turns
        self.worth = worth(win, turns, situation.terms.haste)
        self.settled: set[int] = set()

    def settle(self, at: int, win: float, turns: float) -> None:
        self._win[at], self._turns[at] = win, turns
        self.worth[at] = worth(win, turns, self.situation.terms.haste)
        self.settled.add(at)

    def line(self, at: int) -> Line:
        return Line(self.choices[at], Outlook(float(self._win[at]), float(self._turns[at])))


def judged(situations: Sequence[Situation]) -> list[Options]:
    found = [listed(situation) for situation in situations]
    counts, first = [len(each) for each in found], situations[0]
    rows = np.array([choice for each in found for choice in each], np.int64)
    piles = np.repeat(np.array([each[:6] for each in situations], np.int64), counts, axis=0)
    ahead = prospect(Situation._make((*piles.T, *first[6:])), *rows.T)
    win, turns = network.judge(ahead, "judge")
    ends = np.cumsum(counts)[:-1]
    parts = zip(situations, found, np.split(win, ends), np.split(turns, ends), strict=True)
    return [Options(*part) for part in parts]

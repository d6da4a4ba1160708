"""What a rival line would cost, and whether that is enough to speak of."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.jobutsu.sage.search import network
from game.jobutsu.sage.search.choices import Choice, Situation, prospect, remaining
from game.jobutsu.sage.search.outlook import Outlook
from game.jobutsu.sage.search.piles import size
from game.jobutsu.sage.search.thinking import ENDGAME_CARDS

# Within both of these, play-outs can hardly tell a rival from the best line.
LITTLE_CHANCE, LITTLE_TIME = 0.02, 0.15
# Within both of these the gain is small, and may be the networks' own error.
SLIGHT_CHANCE, SLIGHT_TIME = 0.05, 0.35
LOSING = 0.5  # below this chance, time is no concern
TRUST = 0.7  # the judging network's share of the opinion


class Stake(NamedTuple):
    """The outlook of a rival, beside that of the sage's line."""

    ours: Outlook
    theirs: Outlook

    @property
    def chance(self) -> float:
        return self.ours.win - self.theirs.win

    @property
    def turns(self) -> float:
        return self.theirs.turns - self.ours.turns if self.ours.win >= LOSING else 0

    @property
    def risky(self) -> bool:
        return self.chance >= min(LITTLE_CHANCE, self.ours.win / 4)

    @property
    def little(self) -> bool:
        return not self.risky and self.turns < LITTLE_TIME

    @property
    def quicker(self) -> bool:
        """Tell whether the rival saves time that the sage gives up for a sliver of chance."""
        return not self.risky and self.turns <= -SLIGHT_TIME

    @property
    def dangerous(self) -> bool:
        """Tell whether the rival surely costs chance. The networks err most at even odds."""
        doubt = 4 * self.ours.win * (1 - self.ours.win)
        return self.chance >= min(SLIGHT_CHANCE * (1 + doubt), self.ours.win / 2)

    @property
    def slight(self) -> bool:
        return not self.dangerous and self.turns < SLIGHT_TIME


def stakes(situation: Situation, lines: Sequence[tuple[Choice, Outlook]]) -> list[Stake]:
    """Weigh each line against the first, with a second opinion from the judging network.

    The playing network chose the first line, so its own errors flatter that one.
    """
    ahead = prospect(situation, *np.array([choice for choice, _ in lines], np.int64).T)
    first = np.array([outlook for _, outlook in lines])
    second = np.array(network.judge(ahead, network.shipped(situation.toll, "judge"))).T
    solved = size(remaining(ahead)) <= ENDGAME_CARDS
    both = np.where(solved[:, None], first, first + TRUST * (second - first))
    ours, *others = (Outlook(*row) for row in both.tolist())
    return [Stake(ours, theirs) for theirs in others]

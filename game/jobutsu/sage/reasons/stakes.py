"""What a rival line would cost, and whether that is enough to speak of."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.jobutsu.sage.search import network
from game.jobutsu.sage.search.choices import Choice, Situation, prospect, remaining
from game.jobutsu.sage.search.outlook import Outlook
from game.jobutsu.sage.search.piles import size
from game.jobutsu.sage.search.terms import LIVES
from game.jobutsu.sage.search.thinking import ENDGAME_CARDS

# Within both of these, play-outs can hardly tell a rival from the best line.
LITTLE_CHANCE, LITTLE_TIME = 0.02, 0.15
# A network errs by about 0.2 turns, so a smaller gain than these may be none.
SURE_CHANCE, SURE_TIME = 0.05, 0.38
LOSING = 0.5  # below this chance, time is no concern


class Stake(NamedTuple):
    """What a rival loses, in the opinion of each network. A claim needs both to agree."""

    win: float  # of the sage's line
    chances: tuple[float, ...]
    turns: tuple[float, ...]
    rough: bool  # the networks that play every variant err more than the author's game's own

    @property
    def risky(self) -> bool:
        return max(self.chances) >= self._least_risk

    @property
    def surely_risky(self) -> bool:
        return self.risky and not (self.rough and min(self.chances) < self._least_risk)

    @property
    def _least_risk(self) -> float:
        return min(LITTLE_CHANCE, self.win / 4)

    @property
    def little(self) -> bool:
        return not self.risky and max(self.turns) < LITTLE_TIME

    @property
    def quicker(self) -> bool:
        """Tell whether the rival saves time that the sage gives up for a sliver of chance."""
        return not self.risky and max(self.turns) <= -(SURE_TIME if self.rough else LITTLE_TIME)

    @property
    def dangerous(self) -> bool:
        """Tell whether the rival surely costs chance. The networks err most at even odds."""
        doubt = 4 * self.win * (1 - self.win)
        return min(self.chances) >= min(SURE_CHANCE * (1 + doubt), self.win / 2)

    @property
    def disputed(self) -> bool:
        """Tell whether a network sees nothing to gain, so that no fact can be said to decide."""
        chance = min(self.chances)
        gains = chance >= LITTLE_CHANCE / 2 or min(self.turns) >= LITTLE_TIME / 2
        return not gains or chance <= -LITTLE_CHANCE

    @property
    def slight(self) -> bool:
        return not self.dangerous and min(self.turns) < SURE_TIME


def stakes(situation: Situation, lines: Sequence[tuple[Choice, Outlook]]) -> list[Stake]:
    """Weigh each line against the first, with a second opinion from the judging network."""
    ahead = prospect(situation, *np.array([choice for choice, _ in lines], np.int64).T)
    first = np.array([outlook for _, outlook in lines]).T
    judged = network.judge(ahead, "judge")
    second = np.where(size(remaining(ahead)) <= ENDGAME_CARDS, first, judged)  # those are solved
    wins, turns = np.stack([first, second], axis=-1)
    win = lines[0][1].win
    lost, later = wins[0] - wins[1:], (turns[1:] - turns[0]) * (win >= LOSING)
    rows = zip(lost.tolist(), later.tolist(), strict=True)
    rough = situation.terms.network == LIVES
    return [Stake(win, tuple(chances), tuple(delays), rough) for chances, delays in rows]

"""Value a line by the average over its draws, so that no draw is expected to be lucky."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from game.jobutsu.sage.doom import by_counting, draw_doomed
from game.jobutsu.sage.hindsight.options import Line, Options, judged
from game.jobutsu.sage.search import network, thinking
from game.jobutsu.sage.search.choices import (
    Prospect,
    Situation,
    arrive,
    hopeless,
    prospect,
    remaining,
)
from game.jobutsu.sage.search.exact import Search, draws
from game.jobutsu.sage.search.hands import fresh_hand
from game.jobutsu.sage.search.outlook import LOST, WON, Outlook, worth
from game.jobutsu.sage.search.piles import size
from game.jobutsu.sage.search.terms import Terms
from game.shuffle import Dice

SOLVED_CARDS = 5  # with no more left, a line is searched to the end of the game
SETTLED = 0.005  # a chance this near to 0 or 1 needs few draws, if they bear it out
# The choices that may be judged for one line. Each draw counts as `PER_DRAW` more.
IN_DOUBT, NO_DOUBT, PER_DRAW = 24_000, 2_000, 30
FEWEST_DRAWS, STEADY_DRAWS = 10, 30
FOLLOWED = 3  # choices of a position whose certain next hand is looked into
BETTER = 0.04  # the worth by which a line must beat the hint's, to be advised in its place
UNLIKELY = 0.1  # below this chance, a proof that there is none is looked for


class Judge:
    """It remembers what it has worked out. That saves time, and never changes an answer."""

    def __init__(self) -> None:
        self._search = Search(2**62)
        self._foreseen: dict[Prospect, Outlook] = {}
        self._doomed: set[Prospect] = set()
        self._hands: dict[Prospect, Outlook] = {}
        self._best: dict[Situation, Line] = {}

    def best_line(self, situation: Situation) -> Line:
        """Return the line that a hint gives, unless another is plainly better."""
        if situation not in self._best:
            hint = thinking.best_choice(situation)[0]
            best = Line(hint, self.foresee(prospect(situation, *hint)))
            if best.outlook.win < 1 - BETTER:
                other, haste = self._glance([situation])[0].choice, situation.terms.haste
                outlook = self.foresee(prospect(situation, *other))
                if worth(*outlook, haste) > worth(*best.outlook, haste) + BETTER:
                    best = Line(other, outlook)
            self._best[situation] = best
        return self._best[situation]

    def foresee(self, ahead: Prospect) -> Outlook:
        """Return the outlook just before a draw."""
        if ahead not in self._foreseen:
            outlook = self._average(ahead)
            if self._known(ahead) == LOST or (
                SETTLED < outlook.win < UNLIKELY and draw_doomed(ahead)
            ):
                self._doomed.add(ahead)
                outlook = LOST
            self._foreseen[ahead] = outlook
        return self._foreseen[ahead]

    def luck(self, ahead: Prospect, arrived: Situation) -> float:
        """Return the chance by which a draw beat the average of those that could have come."""
        average = self.foresee(ahead).win
        if ahead in self._doomed or _certain(ahead):
            return 0.0
        return self._glance([arrived])[0].outlook.win - average

    def _average(self, ahead: Prospect) -> Outlook:
        if (known := self._known(ahead)) and (not known.win or not remaining(ahead)):
            return known
        if _certain(ahead):
            only, _ = _draws(ahead.unseen, ahead.draws)[0]
            win, turns = self.best_line(arrive(ahead, only)).outlook
            return Outlook(win, turns + 1 - ahead.cause) if win else LOST
        guess = _guess(ahead)
        if min(guess.win, 1 - guess.win) < SETTLED:
            sample = _sample(ahead, NO_DOUBT, 2)
            found = self._mean(ahead, sample)
            if abs(found.win - guess.win) < SETTLED:
                # A few draws time a win less well than the network does.
                rough = len(sample) < STEADY_DRAWS and len(sample) < len(
                    _draws(ahead.unseen, ahead.draws)
                )
                return found._replace(turns=guess.turns) if rough and found.win else found
        return self._mean(ahead, _sample(ahead, IN_DOUBT, FEWEST_DRAWS))

    def _mean(self, ahead: Prospect, sample: dict[int, float]) -> Outlook:
        lines = self._glance([arrive(ahead, pile) for pile in sample])
        wins, turns = np.array([line.outlook for line in lines]).T
        wins *= list(sample.values())
        win = min(round(float(wins.sum()), 12), 1.0)
        return Outlook(win, float(wins @ turns / wins.sum()) + 1 - ahead.cause) if win else LOST

    def _glance(self, situations: Sequence[Situation], follow: int = FOLLOWED) -> list[Line]:
        """Find each position's best choice by the judging network, or by a quick proof.

        Where that choice makes the next hand certain, the hand itself is judged instead, since
        the network is poor at telling what five given cards can do.
        """
        options = judged(situations)
        for _ in range(follow):
            bests = [(each, *self._favourite(each)) for each in options]
            due = [
                (each, at, ahead)
                for each, at, ahead in bests
                if at not in each.settled and not (ahead.draws or ahead.cause)
            ]
            if hands := list({ahead for *_, ahead in due} - self._hands.keys()):
                lines = self._glance([arrive(ahead, 0) for ahead in hands], follow=0)
                self._hands |= {a: line.outlook for a, line in zip(hands, lines, strict=True)}
            for each, at, ahead in due:
                each.settle(at, self._hands[ahead].win, self._hands[ahead].turns + 1)
        return [each.line(self._favourite(each)[0]) for each in options]

    def _favourite(self, options: Options) -> tuple[int, Prospect]:
        """Return the best choice's place and prospect, once no proof overrules it."""
        while True:
            at = int(options.worth.argmax())
            ahead = prospect(options.situation, *options.choices[at])
            if at in options.settled or not (known := self._known(ahead)):
                return at, ahead
            options.settle(at, *known)

    def _known(self, ahead: Prospect) -> Outlook | None:
        left = remaining(ahead)
        if not left:
            return WON
        if hopeless(ahead) or (not ahead.cause and _stuck(left, ahead.terms)):
            return LOST
        return self._search.solve(ahead) if size(left) <= SOLVED_CARDS else None


def _certain(ahead: Prospect) -> bool:
    """Tell whether only one draw is possible, as when all the unseen cards are alike."""
    return len(_draws(ahead.unseen, ahead.draws)) == 1


@lru_cache(maxsize=4)
def _draws(unseen: int, cards: int) -> list[tuple[int, int]]:
    return list(draws(unseen, cards))


@lru_cache(maxsize=1024)
def _stuck(left: int, terms: Terms) -> bool:
    """Tell whether counting proves that these cards cannot all go, in whatever order they come."""
    between_turns = Situation(fresh_hand(0, 0, 0, 0), 0, 0, left, 0, 0, 0, 0, terms)
    return by_counting(between_turns) is not None


def _guess(ahead: Prospect) -> Outlook:
    one = Prospect._make((*(np.array([field]) for field in ahead[:-1]), ahead.terms))
    win, turns = network.judge(one, "judge")
    return Outlook(float(win[0]), float(turns[0]))


def _sample(ahead: Prospect, allowance: int, fewest: int) -> dict[int, float]:
    """Give every draw its share, or if there are too many, an even spread of them.

    The spread starts at a place that owes nothing to the draws' worth, so it favours none.
    """
    piles, ways = zip(*_draws(ahead.unseen, ahead.draws), strict=True)
    shares = np.array(ways) / sum(ways)
    usual = arrive(ahead, piles[len(piles) // 2])
    each = thinking.HUGE_HAND_POSITIONS if thinking.huge(usual) else len(thinking.listed(usual))
    most = max(fewest, allowance // (each + PER_DRAW))
    if len(piles) > most:
        # Two lines that draw from the same cards meet the same draws, which steadies their gap.
        start = (Dice(ahead.unseen).below(1000) + 0.5) / 1000
        picks = np.searchsorted(shares.cumsum(), (np.arange(most) + start) / most)
        shares = np.bincount(picks, minlength=len(piles)) / most
    return {pile: share for pile, share in zip(piles, shares.tolist(), strict=True) if share}

"""Pick the best choice: the network judges them all, and endgames are then solved exactly."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.jobutsu.sage.search.choices import (
    Choice,
    Prospect,
    Situation,
    choices,
    prospect,
    remaining,
)
from game.jobutsu.sage.search.exact import OutOfPositionsError, Search, memo
from game.jobutsu.sage.search.hands import CARDS_MASK
from game.jobutsu.sage.search.network import judge
from game.jobutsu.sage.search.outlook import Outlook, worth
from game.jobutsu.sage.search.piles import ANY, EN, N, size, subpiles

ENDGAME_CARDS = 6
ENDGAME_POSITIONS = 2000
SHORTLIST = 8
HUGE_HAND = 11  # cards, or one fewer with a 縁: too many sets of put-backs to try them all
HUGE_HAND_POSITIONS = 12_000  # choices listed for each card that is put back


class Ranking(NamedTuple):
    """Choices with their outlooks, as arrays, the best first."""

    choices: N  # one row for each
    win: N
    turns: N

    def at(self, index: int) -> tuple[Choice, Outlook]:
        back, trashed, after = self.choices[index].tolist()
        return (back, trashed, after), Outlook(float(self.win[index]), float(self.turns[index]))


def best_choice(situation: Situation) -> tuple[Choice, Outlook]:
    return ranking(situation).at(0)


@lru_cache(maxsize=2)  # explaining a hint asks again
def ranking(situation: Situation) -> Ranking:
    if huge(situation):
        return _card_by_card(situation)
    return _ranked(situation, choices(situation, memo(situation.terms), every=False))


def listed(situation: Situation) -> list[Choice]:
    """List the choices that the sage weighs."""
    if huge(situation):
        return [(b, t, a) for b, t, a in ranking(situation).choices.tolist()]
    return choices(situation, memo(situation.terms), every=False)


def huge(situation: Situation) -> bool:
    cards = size(situation.hand & CARDS_MASK) + bool(situation.hand & ANY[EN])
    return bool(situation.put_backs and cards >= HUGE_HAND)


def outlook_of(situation: Situation, choice: Choice) -> Outlook:
    """Judge one choice, which need not be among those that the sage would list."""
    return _ranked(situation, [choice]).at(0)[1]


def _card_by_card(situation: Situation) -> Ranking:
    """Grow the put-back by its best card, while that helps."""
    found: list[Choice] = []
    backs = [0]
    while True:
        for back in backs:
            if len(found) < HUGE_HAND_POSITIONS:
                rest = situation._replace(
                    hand=situation.hand - back, known=situation.known + back, put_backs=0
                )
                found += [
                    (back, *choice[1:])
                    for choice in choices(rest, memo(situation.terms), every=False)
                ]
        ranked = _ranked(situation, found)
        best = ranked.at(0)[0]
        if best[0] not in backs or size(best[0]) == situation.put_backs:
            return ranked
        # The best of each put-back goes on to the next round, as a rival for the explanation.
        firsts = np.sort(np.unique(ranked.choices[:, 0], return_index=True)[1])
        same = np.flatnonzero(ranked.choices[:, 0] == best[0])[:SHORTLIST]
        found = [ranked.at(index)[0] for index in sorted({*firsts, *same})]
        backs = [
            best[0] + card for card in subpiles((situation.hand & CARDS_MASK) - best[0], 1)[1:]
        ]


def _ranked(situation: Situation, found: list[Choice]) -> Ranking:
    rows = np.array(found, np.int64)
    ahead = prospect(situation, *rows.T)
    win, turns = judge(ahead)
    haste = situation.terms.haste
    # Where nothing wins, the sage still pays its tolls and trashes what it can.
    order = np.lexsort((size(remaining(ahead)), ahead.higan < 0, -worth(win, turns, haste)))
    search = Search(ENDGAME_POSITIONS)
    shortlist, rest = order[:SHORTLIST].tolist(), order[SHORTLIST:]
    settled = size(remaining(ahead)) > ENDGAME_CARDS
    for index in shortlist:
        if solved := _solved(prospect(situation, *found[index]), search):
            (win[index], turns[index]), settled[index] = solved, True
    shortlist.sort(key=lambda index: -worth(float(win[index]), float(turns[index]), haste))
    settled[shortlist[0]] = True
    order = np.concatenate([shortlist, rest])
    order = order[settled[order]]  # an unsolved endgame is too rough a guess to be a rival
    return Ranking(rows[order], win[order], turns[order])


def _solved(ahead: Prospect, search: Search) -> Outlook | None:
    if size(remaining(ahead)) > ENDGAME_CARDS:
        return None
    try:
        return search.solve(ahead)
    except OutOfPositionsError:
        return None

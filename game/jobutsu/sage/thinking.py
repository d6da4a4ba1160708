"""Pick the best choice: the network judges them all, and endgames are then solved exactly."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.jobutsu.sage.choices import Choice, Prospect, Spot, choices, prospect, remaining
from game.jobutsu.sage.exact import OutOfPositionsError, Search, memo
from game.jobutsu.sage.hands import ANY, CARDS_MASK
from game.jobutsu.sage.network import judge
from game.jobutsu.sage.outlook import HASTE, Outlook, worth
from game.jobutsu.sage.piles import EN, N, size, subpiles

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


def best_choice(spot: Spot) -> tuple[Choice, Outlook]:
    return ranking(spot).at(0)


@lru_cache(maxsize=2)  # explaining a hint asks again
def ranking(spot: Spot) -> Ranking:
    cards = size(spot.hand & CARDS_MASK) + bool(spot.hand & ANY[EN])
    if spot.put_backs and cards >= HUGE_HAND:
        return _card_by_card(spot)
    return _ranked(spot, choices(spot, memo(), every=False))


def outlook_of(spot: Spot, choice: Choice) -> Outlook:
    """Judge one choice, which need not be among those that the sage would list."""
    return _ranked(spot, [choice]).at(0)[1]


def _card_by_card(spot: Spot) -> Ranking:
    """Grow the put-back by its best card, while that helps."""
    found: list[Choice] = []
    backs = [0]
    while True:
        for back in backs:
            if len(found) < HUGE_HAND_POSITIONS:
                rest = spot._replace(hand=spot.hand - back, known=spot.known + back, put_backs=0)
                found += [(back, *choice[1:]) for choice in choices(rest, memo(), every=False)]
        ranked = _ranked(spot, found)
        best = ranked.at(0)[0]
        if best[0] not in backs or size(best[0]) == spot.put_backs:
            return ranked
        # The best of each put-back goes on to the next round, as a rival for the explanation.
        firsts = np.sort(np.unique(ranked.choices[:, 0], return_index=True)[1])
        same = np.flatnonzero(ranked.choices[:, 0] == best[0])[:SHORTLIST]
        found = [ranked.at(index)[0] for index in sorted({*firsts, *same})]
        backs = [best[0] + card for card in subpiles((spot.hand & CARDS_MASK) - best[0], 1)[1:]]


def _ranked(spot: Spot, found: list[Choice]) -> Ranking:
    rows = np.array(found, np.int64)
    ahead = prospect(spot, *rows.T)
    win, turns = judge(ahead)
    haste = HASTE[spot.toll]
    # Where nothing wins, the sage still pays its tolls and trashes what it can.
    order = np.lexsort((size(remaining(ahead)), ahead.higan < 0, -worth(win, turns, haste)))
    search = Search(ENDGAME_POSITIONS)
    shortlist, rest = order[:SHORTLIST].tolist(), order[SHORTLIST:]
    settled = size(remaining(ahead)) > ENDGAME_CARDS
    for index in shortlist:
        if solved := _solved(prospect(spot, *found[index]), search):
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

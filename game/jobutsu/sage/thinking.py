"""Pick the best choice: the network judges them all, and endgames are then solved exactly."""

import numpy as np

from game.jobutsu.sage.choices import Choice, Prospect, Spot, prospect, remaining
from game.jobutsu.sage.exact import OutOfPositionsError, Search, listed
from game.jobutsu.sage.network import judge
from game.jobutsu.sage.outlook import HASTE, Outlook, worth
from game.jobutsu.sage.piles import size

ENDGAME_CARDS = 6
ENDGAME_POSITIONS = 2000
SHORTLIST = 8


def best_choice(spot: Spot) -> tuple[Choice, Outlook]:
    found = listed(spot)
    ahead = prospect(spot, *np.array(found, np.int64).T)
    win, turns = judge(ahead)
    haste = HASTE[spot.toll]
    # Where nothing wins, the sage still pays its tolls and trashes what it can.
    ranking = np.lexsort((size(remaining(ahead)), ahead.higan < 0, -worth(win, turns, haste)))
    search = Search(ENDGAME_POSITIONS)
    outlooks = {}
    for index in ranking[:SHORTLIST]:
        guess = Outlook(float(win[index]), float(turns[index]))
        outlooks[found[index]] = _solved(prospect(spot, *found[index]), search) or guess
    return max(outlooks.items(), key=lambda item: worth(item[1].win, item[1].turns, haste))


def outlook_of(spot: Spot, choice: Choice) -> Outlook:
    """Judge one choice, which need not be among those that the sage would list."""
    win, turns = judge(prospect(spot, *np.array([choice], np.int64).T))
    exact = _solved(prospect(spot, *choice), Search(ENDGAME_POSITIONS))
    return exact or Outlook(float(win[0]), float(turns[0]))


def _solved(ahead: Prospect, search: Search) -> Outlook | None:
    if size(remaining(ahead)) > ENDGAME_CARDS:
        return None
    try:
        return search.solve(ahead)
    except OutOfPositionsError:
        return None

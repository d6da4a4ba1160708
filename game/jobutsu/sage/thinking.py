"""Pick the best choice: the network judges them all, and endgames are then solved exactly."""

import numpy as np

from game.jobutsu.sage.choices import Choice, Prospect, Spot, choices, prospect, remaining
from game.jobutsu.sage.exact import OutOfPositionsError, Search, memo
from game.jobutsu.sage.hands import ANY, CARDS_MASK
from game.jobutsu.sage.network import judge
from game.jobutsu.sage.outlook import HASTE, Outlook, worth
from game.jobutsu.sage.piles import EN, size, subpiles

ENDGAME_CARDS = 6
ENDGAME_POSITIONS = 2000
SHORTLIST = 8
HUGE_HAND = 11  # cards, or one fewer with a 縁: too many sets of put-backs to try them all
HUGE_HAND_POSITIONS = 12_000  # choices listed for each card that is put back


def best_choice(spot: Spot) -> tuple[Choice, Outlook]:
    cards = size(spot.hand & CARDS_MASK) + bool(spot.hand & ANY[EN])
    if spot.put_backs and cards >= HUGE_HAND:
        return _card_by_card(spot)
    return _best_of(spot, choices(spot, memo(), every=False))


def outlook_of(spot: Spot, choice: Choice) -> Outlook:
    """Judge one choice, which need not be among those that the sage would list."""
    return _best_of(spot, [choice])[1]


def _card_by_card(spot: Spot) -> tuple[Choice, Outlook]:
    """Grow the put-back by its best card, while that helps and the allowance lasts."""
    found: list[Choice] = []
    backs = [0]
    while True:
        for back in backs:
            if len(found) < HUGE_HAND_POSITIONS:
                rest = spot._replace(hand=spot.hand - back, known=spot.known + back, put_backs=0)
                found += [(back, *choice[1:]) for choice in choices(rest, memo(), every=False)]
        best, outlook = _best_of(spot, found)
        if best[0] not in backs or size(best[0]) == spot.put_backs:
            return best, outlook
        found = [best]
        backs = [best[0] + card for card in subpiles((spot.hand & CARDS_MASK) - best[0], 1)[1:]]


def _best_of(spot: Spot, found: list[Choice]) -> tuple[Choice, Outlook]:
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


def _solved(ahead: Prospect, search: Search) -> Outlook | None:
    if size(remaining(ahead)) > ENDGAME_CARDS:
        return None
    try:
        return search.solve(ahead)
    except OutOfPositionsError:
        return None

"""Telling when no draw can stop a win."""

import contextlib

from game.jobutsu.cards import DECK
from game.jobutsu.sage.choices import prospect
from game.jobutsu.sage.exact import OutOfPositionsError, Search
from game.jobutsu.sage.lines import line, spot_of
from game.jobutsu.state import View

MOST_CARDS = 7  # with more left, following every draw takes too long
_POSITIONS = 6000


def sure_line(view: View) -> tuple[str, ...]:
    """Return the best moves up to the next draw that are proved to win, whatever is drawn."""
    if view.status != "playing" or len(DECK) - view.trashed > MOST_CARDS:
        return ()
    from game.jobutsu.sage.thinking import ranking  # loads NumPy

    spot, search = spot_of(view), Search(_POSITIONS)
    ranked = ranking(spot)
    with contextlib.suppress(OutOfPositionsError):
        for index in range(len(ranked.choices)):
            choice = ranked.at(index)[0]
            if search.solve(prospect(spot, *choice)).win > 1 - 1e-9:
                return tuple(line(spot, choice))
    return ()

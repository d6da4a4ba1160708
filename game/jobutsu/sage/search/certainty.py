"""Telling when no draw can stop a win."""

import contextlib

from game.jobutsu.sage.search.choices import prospect
from game.jobutsu.sage.search.exact import OutOfPositionsError, Search
from game.jobutsu.sage.search.lines import line, situation_of
from game.jobutsu.state import View

MOST_CARDS = 7  # with more left, following every draw takes too long
_POSITIONS = 6000


def sure_line(view: View) -> tuple[str, ...]:
    """Return the best moves up to the next draw that are proved to win, whatever is drawn."""
    if view.status != "playing" or view.left > MOST_CARDS:
        return ()
    from game.jobutsu.sage.search.thinking import ranking  # loads NumPy

    situation, search = situation_of(view), Search(_POSITIONS)
    ranked = ranking(situation)
    with contextlib.suppress(OutOfPositionsError):
        for index in range(len(ranked.choices)):
            choice = ranked.at(index)[0]
            if search.solve(prospect(situation, *choice)).win > 1 - 1e-9:
                return tuple(line(situation, choice))
    return ()

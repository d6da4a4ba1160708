"""What the sage expects of a position, and how it ranks two expectations."""

from typing import NamedTuple

from game.jobutsu.sage.search.piles import N


class Outlook(NamedTuple):
    """The chance to win, and the turns that a win would take."""

    win: float
    turns: float  # still needed if the game is won, counting the one being played


WON, LOST = Outlook(1.0, 1.0), Outlook(0.0, 0.0)


def worth(win: N, turns: N, haste: float) -> N:
    """Rank outlooks: by the chance to win, and then by speed."""
    return win * (1 - haste) ** turns

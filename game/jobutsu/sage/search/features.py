"""What the network is told about a prospect. Training compiles this module too."""

from game.jobutsu.cards import DECK
from game.jobutsu.sage.search.choices import Prospect, remaining
from game.jobutsu.sage.search.piles import (
    AKIRAME,
    COPIES,
    IN,
    KINDS,
    KIZUKI,
    N,
    card_merit,
    count,
    free_cards,
    size,
)

_ALL = len(DECK)
# The highest value that the network tells apart, for each measure in turn.
LIMITS = (*COPIES * 4, 1, 1, 1, 1, 5, 10, 4, 13, 25, 25, 30, 16, 14, 8, 20, 10, 4)


def measure(ahead: Prospect, out: N) -> None:
    """Fill `out`, which has one row for each of `LIMITS`."""
    left = remaining(ahead)
    for zone, pile in enumerate((ahead.cards, ahead.unseen, ahead.discard, left)):
        for kind in range(KINDS):
            out[zone * KINDS + kind] = count(pile, kind)
    others = (
        count(ahead.used, IN),
        count(ahead.used, AKIRAME),
        count(ahead.used, KIZUKI),
        ahead.cause,
        ahead.draws,
        ahead.merit,
        ahead.rights,
        size(ahead.cards),
        size(ahead.unseen),
        size(ahead.discard),
        size(left),
        ahead.higan,
        (_ALL - size(left) - ahead.higan) // ahead.toll,
        free_cards(left),
        card_merit(left),
        card_merit(ahead.cards) + ahead.merit,
        (size(ahead.unseen) - ahead.draws) % 5,
    )
    for row, value in enumerate(others):
        out[4 * KINDS + row] = value

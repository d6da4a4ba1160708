"""What a network is told about a prospect. Training compiles this module too."""

from game.jobutsu.cards import CARDS, DECK
from game.jobutsu.sage.search.choices import Prospect, remaining
from game.jobutsu.sage.search.piles import (
    AKIRAME,
    IN,
    KINDS,
    KIZUKI,
    SATORI,
    SHOKUYOKU,
    TOKU1,
    TOKU2,
    TOKU3,
    YURUSHI,
    N,
    count,
    size,
)
from game.jobutsu.sage.search.terms import LIVES, card_merit, free_cards, most_merit

_ALL = len(DECK)
_COPIES = tuple(card.copies for card in CARDS.values())
# The highest value that a network tells apart, for each measure in turn.
_AUTHORS = (*_COPIES * 4, 1, 1, 1, 1, 5, 10, 4, 13, 25, 25, 30, 16, 14, 8, 20, 10, 4)
_LIVES = (
    *(6, 4, 3, 3, 2, 2, 2, 2, 2, 6, 5, 3) * 4,
    *(1, 1, 1, 1, 8, 10, 5, 13, 22, 22, 26, 16, 0, 10, 20, 12, 5),
    *(1, 6, 9, 6, 6, 6, 2, 4, 5, 5, 8, 11),  # costs
    *(2, 3, 4, 2, 6, 2, 7, 9),  # merits and reaches
    *(4, 6, 4, 3, 2, 2, 5, 1),  # the other rules
    *(8, 5, 26, 26, 8, 10, 16, 16),  # what they come to
)
_FIRST_RULE = len(_AUTHORS)
_GIVING, _REACHING = (TOKU1, TOKU2, TOKU3, KIZUKI, YURUSHI, SHOKUYOKU), (AKIRAME, SATORI)


def limits(network: int) -> tuple[int, ...]:
    return _LIVES if network == LIVES else _AUTHORS


def measure(ahead: Prospect, out: N) -> None:
    """Fill `out`, which has one row for each of the network's `limits`."""
    left, terms = remaining(ahead), ahead.terms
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
        free_cards(left, terms),
        card_merit(left, terms),
        card_merit(ahead.cards, terms) + ahead.merit,
        (size(ahead.unseen) - ahead.draws) % terms.hand,
    )
    for row, value in enumerate(others):
        out[4 * KINDS + row] = value
    if terms.network == LIVES:
        _measure_rules(ahead, left, out)


def _measure_rules(ahead: Prospect, left: N, out: N) -> None:
    """The rules in force, and sums that let one variant's lessons serve another."""
    terms = ahead.terms
    bill = dearest = lets_go = awakes = 0 * left
    for kind in range(KINDS):
        cost, copies = terms.cost[kind], count(left, kind)
        out[_FIRST_RULE + kind] = cost
        bill = bill + cost * copies
        dearest = dearest + (cost - dearest) * (copies > 0) * (cost > dearest)
        lets_go = lets_go + copies * (cost > terms.reach[AKIRAME])
        awakes = awakes + copies * (cost > terms.reach[SATORI])
    for row, kind in enumerate(_GIVING):
        out[_FIRST_RULE + KINDS + row] = terms.merit[kind]
    for row, kind in enumerate(_REACHING):
        out[_FIRST_RULE + KINDS + len(_GIVING) + row] = terms.reach[kind]
    first = _FIRST_RULE + KINDS + len(_GIVING) + len(_REACHING)
    rules = (
        ahead.toll,
        terms.hand,
        terms.draws,
        terms.puts_back,
        terms.income,
        terms.rights,
        terms.river_merit,
        terms.river_rights,
    )
    for row, value in enumerate(rules):
        out[first + row] = value
    most = most_merit(left, terms) + terms.income + terms.river_merit
    sums = (
        ahead.higan // ahead.toll,
        (size(ahead.unseen) - ahead.draws) // terms.hand,
        bill // 3,
        most,
        awakes,
        lets_go,
        most - dearest + 2,
        card_merit(left, terms) + terms.income - dearest + 6,
    )
    for row, total in enumerate(sums):
        out[first + len(rules) + row] = total

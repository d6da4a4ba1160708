"""What a network is told about a prospect. Training compiles this module too."""

from game.jobutsu.cards import CARDS, DECK
from game.jobutsu.sage.search.choices import Prospect, remaining
from game.jobutsu.sage.search.piles import (
    AKIRAME,
    ANY,
    EN,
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
from game.jobutsu.sage.search.terms import LIVES, Terms, card_merit, free_cards, most_merit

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
    *(12, 10, 8, 8, 8, 10, 8, 8, 10, 24, 24, 8),  # whether the cards left can all go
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
    _measure_ending(ahead, left, out, first + len(rules) + len(sums))


def _measure_ending(ahead: Prospect, left: N, out: N, first: int) -> None:
    """Margins on which a life turns, and which a network is slow to work out for itself."""
    terms, cards = ahead.terms, size(left)
    lets_go = terms.reach[AKIRAME] * (count(left, AKIRAME) > 0)
    wakes = (count(left, SATORI) + count(left, EN)) * (count(left, SATORI) > 0)
    paid = owed = dearest = past_waking = 0 * left
    cheapest = dearest + 12
    for kind in range(KINDS):
        cost, copies = terms.cost[kind], count(left, kind)
        unreached = copies * (cost > lets_go) * (cost > 0)
        paid, owed = paid + unreached, owed + unreached * cost
        past_waking = past_waking + unreached * (cost > terms.reach[SATORI])
        dearest = dearest + (cost - dearest) * (unreached > 0) * (cost > dearest)
        cheapest = cheapest + (cost - cheapest) * (copies > 0) * (cost > 0) * (cost < cheapest)
    best = _best_hand(left, terms)
    lesser = _best_hand(left & ~ANY[TOKU3], terms)
    change = _best_hand(left & ANY[TOKU1], terms)
    margins = (
        best - dearest + 5,
        lesser - terms.cost[TOKU3] + 5,
        change - terms.cost[TOKU2] + 4,
        change - terms.cost[AKIRAME] + 4,
        change - cheapest + 4,
        paid,
        past_waking,
        paid - wakes,
        owed // 4,
        ahead.higan - (ahead.toll - 1) * cards + 18,
        ahead.higan + cards - ahead.toll * cards * (cards + terms.hand) // (4 * terms.hand) + 8,
        cards - terms.hand + 2,
    )
    for row, margin in enumerate(margins):
        out[first + row] = margin


def _best_hand(pile: N, terms: Terms) -> N:
    """Return about the most merit that the rest of a hand can bring to one trash."""
    room, merit = 0 * pile + terms.hand - 1, 0 * pile + terms.income + terms.river_merit
    for kind in (TOKU3, TOKU2, SHOKUYOKU, KIZUKI, TOKU1):
        copies = count(pile, kind) * (terms.merit[kind] > 0)
        taken = room + (copies - room) * (copies < room)
        room, merit = room - taken, merit + taken * terms.merit[kind]
    return merit

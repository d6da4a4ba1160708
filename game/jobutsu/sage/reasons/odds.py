"""True shares of a draw, counted over every way that it can fall."""

from collections import Counter
from functools import lru_cache
from math import comb

from game.jobutsu.sage.search.choices import Prospect, arrive
from game.jobutsu.sage.search.exact import draws
from game.jobutsu.sage.search.hands import A_MERIT, CARDS_MASK, fresh_hand, merit_of
from game.jobutsu.sage.search.piles import KINDS, ONE, count, size
from game.jobutsu.sage.search.terms import ACTIVE, Terms
from game.jobutsu.sage.search.trashing import trashable, trashes_more


def per_cent(share: float) -> float:
    """Round a share, with as many places as keep it from looking like a certainty."""
    places = next(n for n in range(9) if share in (0, 1) or 0 < round(100 * share, n) < 100)
    return round(100 * share, places or None)


def holding(ahead: Prospect, kind: int, copies: int = 1) -> float:
    """Return the share of draws after which the hand has this many of a kind."""
    pool, there = size(ahead.unseen), count(ahead.unseen, kind)
    drawn = range(max(0, copies - count(ahead.cards, kind)), ahead.draws + 1)
    ways = sum(comb(there, n) * comb(pool - there, ahead.draws - n) for n in drawn)
    return ways / comb(pool, ahead.draws)


def trashing_more(ahead: Prospect, most: int) -> float:
    """Return the share of draws after which the hand can trash more than `most` cards."""
    start, known = arrive(ahead, 0).hand, dict[int, bool]()
    drawable = draws(ahead.unseen, ahead.draws)
    good = sum(ways for drawn, ways in drawable if _helps(start, drawn, most, ahead.terms, known))
    return good / comb(size(ahead.unseen), ahead.draws)


def _helps(hand: int, drawn: int, most: int, terms: Terms, known: dict[int, bool]) -> bool:
    """A card more never hinders, and smaller hands are quicker to work out."""
    if drawn not in known:
        fewer = (drawn - ONE[kind] for kind in range(KINDS) if count(drawn, kind))
        part = any(_helps(hand, each, most, terms, known) for each in fewer)
        known[drawn] = part or trashes_more(hand + drawn, most, terms)
    return known[drawn]


def trashing(ahead: Prospect, kind: int) -> float:
    """Return the share of draws after which the hand can trash a kind that has no effect."""
    return _share(arrive(ahead, 0).hand, ahead.unseen, ahead.draws, kind, ahead.terms)


def countable(terms: Terms) -> bool:
    """Tell whether `payable` is the whole truth: no hand gains anything from a crossing."""
    return not (terms.river_merit or terms.river_rights)


def payable(left: int, kind: int, terms: Terms) -> float:
    """Return the share of hands, dealt around one such card, that can trash it."""
    others = left - ONE[kind]
    hand = fresh_hand(ONE[kind], used=0, merit=terms.income, rights=terms.rights)
    return _share(hand, others, min(terms.hand - 1, size(others)), kind, terms)


def _share(hand: int, pool: int, cards: int, target: int, terms: Terms) -> float:
    """Other cards without effects count only for their merit, so most draws are alike."""
    start = hand & ~CARDS_MASK
    start += sum(count(hand, kind) * _worth(kind, target, terms) for kind in range(KINDS))
    hands = Counter({(start, cards): 1})
    for kind in range(KINDS):
        copies, worth = count(pool, kind), _worth(kind, target, terms)
        for (so_far, room), ways in list(hands.items()) if copies else ():
            for n in range(1, min(copies, room) + 1):
                hands[so_far + n * worth, room - n] += ways * comb(copies, n)
    good = sum(
        ways for (full, room), ways in hands.items() if not room and _can(full, target, terms)
    )
    return good / comb(size(pool), cards)


def _worth(kind: int, target: int, terms: Terms) -> int:
    return ONE[kind] if kind == target or kind in ACTIVE else terms.merit[kind] * A_MERIT


def _can(hand: int, target: int, terms: Terms) -> bool:
    spare = max(0, merit_of(hand) - terms.cost[target])
    return bool(count(hand, target)) and _trashes(hand - spare * A_MERIT, target, terms)


@lru_cache(maxsize=2048)
def _trashes(hand: int, target: int, terms: Terms) -> bool:
    return any(count(pile, target) for pile in trashable(hand, terms, {}))

"""What a hand can trash, worked out quickly. A test holds it against `hands.trashable`.

Only the five *active* kinds (縁, 諦め, 気づき, 赦し, 悟り) make the order of play matter, so only
they are searched. Each way to play them leaves some `Means`. Whether those suffice for a pile of
the other, *passive* cards is then a matter of counting. That holds while every pick reaches 諦め,
赦し and 悟り, and the few variants in which one does not take the plain way.
"""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from game.jobutsu.sage.search import hands
from game.jobutsu.sage.search.hands import A_MERIT, A_QUESTION, Memo, merit_of, question_of
from game.jobutsu.sage.search.piles import (
    AKIRAME,
    ANY,
    EN,
    KINDS,
    KIZUKI,
    ONE,
    SATORI,
    YURUSHI,
    count,
    size,
    subpiles,
)
from game.jobutsu.sage.search.terms import ACTIVE, Terms, card_merit

_PASSIVE = [kind for kind in range(KINDS) if kind not in ACTIVE]
_PASSIVE_CARDS = sum(ANY[kind] for kind in _PASSIVE)
_MERIT_BITS = 63 * A_MERIT
_MOST_KEPT = 16  # piles; a hand with more is large, and seldom comes again
_AMPLE = 16  # merit lent to the search, which then notes how much it needed

# A set of active piles is one integer. A pile's bit is its counts, read as digits in base 3.
_SHIFT = {0: 0} | {ONE[kind]: 3**place for place, kind in enumerate(ACTIVE)}
_PILES = [
    sum(bit // _SHIFT[ONE[kind]] % 3 * ONE[kind] for kind in ACTIVE)
    for bit in range(3 ** len(ACTIVE))
]


class Means(NamedTuple):
    """What one way to play the active cards leaves for the passive ones."""

    picks: tuple[int, int]  # left open by 諦め, and by 悟り
    rights: int
    needs: int  # merit at the outset
    gains: int  # merit gained less merit spent
    exposed: bool  # whether an active card stays in hand, so that no pick may go unused


def trashable(hand: int, terms: Terms, memo: Memo) -> tuple[int, ...]:
    """List every pile that a hand can trash by the turn's end. It must be `GATHERING`."""
    if (known := memo.get(hand)) is not None:
        return known
    if not terms.countable:
        return hands.trashable(hand, terms, memo)
    if question_of(hand):
        answers = hands.answers(hand, terms)
        later = ((first, trashable(after, terms, memo)) for _, after, first in answers)
        known = tuple(sorted({first + pile for first, piles in later for pile in piles}))
    else:
        known = tuple(sorted(_combined(hand, terms)))
    if len(known) <= _MOST_KEPT:
        memo[hand] = known
    return known


def trashes_more(hand: int, cards: int, terms: Terms) -> bool:
    """Tell whether a hand with no question open can trash more than this many cards."""
    if not terms.countable:
        return any(size(pile) > cards for pile in hands.trashable(hand, terms, {}))
    passive = hand & _PASSIVE_CARDS + _MERIT_BITS
    for means, actives in _plays(hand - passive, terms).items():
        short = cards - _largest(actives)
        enough = sum(means.picks) + means.rights > short  # each passive card takes one of these
        if enough and any(size(pile) > short for pile in _affordable(passive, means, terms)):
            return True
    return False


@lru_cache(maxsize=1024)
def _largest(actives: int) -> int:
    return int(max(map(size, _members(actives))))


def _combined(hand: int, terms: Terms) -> list[int]:
    passive = hand & _PASSIVE_CARDS + _MERIT_BITS
    beside: dict[int, int] = defaultdict(int)
    for means, actives in _plays(hand - passive, terms).items():
        for pile in _affordable(passive, means, terms):
            beside[pile] |= actives
    return [pile + active for pile, actives in beside.items() for active in _members(actives)]


@lru_cache(maxsize=1024)
def _plays(hand: int, terms: Terms) -> dict[Means, int]:
    """Map what a hand of active cards can leave to the set of piles that it trashes meanwhile."""
    found: dict[Means, int] = defaultdict(int)
    question = question_of(hand)
    if question in (hands.AKIRAME_ASKS, hands.SATORI_ASKS):
        by_satori = question == hands.SATORI_ASKS
        for (picks, *rest), actives in _plays(hand - question * A_QUESTION, terms).items():
            more = picks[0] + (not by_satori), picks[1] + by_satori
            found[_means(more, *rest)] |= actives
    elif not question and not hand & ANY[KIZUKI]:  # using a 気づき is never worse than holding it
        exposed = bool(hand & _exposed(terms))
        found[_means((0, 0), hands.rights_of(hand), 0, 0, exposed)] = 1
    for move, after, trashed in hands.steps(hand + _AMPLE * A_MERIT, terms):
        if move == hands.DONE and question != hands.COPY_REACTION:
            continue  # a pick left open, or a 縁 as good as held
        cost = terms.cost[move - hands.TRASH] if hands.TRASH <= move < hands.PICK else 0
        gain, shift = merit_of(after) - _AMPLE, _SHIFT[trashed]
        later = _plays(_plain(after), terms)
        if cost or gain:
            for (picks, rights, needs, gains, exposed), actives in later.items():
                means = _means(picks, rights, max(cost, needs - gain), gains + gain, exposed)
                found[means] |= actives << shift
        else:
            for means, actives in later.items():
                found[means] |= actives << shift
    return found


_means = cache(Means)  # there are few, so share them


@lru_cache(maxsize=4)
def _exposed(terms: Terms) -> int:
    """Return the kinds that 悟り reaches, and that cannot be used out of its way."""
    held = (AKIRAME, YURUSHI, SATORI, *(kind for kind in _PASSIVE if not terms.merit[kind]))
    return sum(ANY[kind] for kind in held if terms.cost[kind] <= terms.reach[SATORI])


def _plain(hand: int) -> int:
    """Drop the merit, and the flags that can no longer matter."""
    hand &= ~_MERIT_BITS
    if not hand & ANY[EN] and question_of(hand) != hands.COPY_ACTION:
        hand &= ~(hands.USED_AKIRAME | hands.USED_KIZUKI)
    return hand if hand & ANY[KIZUKI] else hand & ~hands.GATHERING


@lru_cache(maxsize=2048)
def _affordable(passive: int, means: Means, terms: Terms) -> tuple[int, ...]:
    """List the piles of passive cards that `means` can trash, with the others used for merit."""
    picks, rights, needs, gains, exposed = means
    return tuple(
        pile
        for pile, merit, paid, change, idle in _bills(passive, picks, terms)
        if paid <= rights and merit >= needs and change + gains >= 0 and not (exposed and idle)
    )


@lru_cache(maxsize=256)
def _bills(
    passive: int, picks: tuple[int, int], terms: Terms
) -> list[tuple[int, int, int, int, bool]]:
    """List each pile, the merit beside it, the rights it takes, the change, and any idle pick."""
    found = []
    for pile, merit, exposed in _parts(passive, terms):
        paid, cost, idle = _bill(pile, picks, terms)
        # A pick goes idle only once nothing is in reach, and then no card is left to give another.
        if idle <= (not exposed):
            found.append((pile, merit, paid, merit - cost, bool(idle)))
    return found


@lru_cache(maxsize=64)
def _parts(passive: int, terms: Terms) -> list[tuple[int, int, bool]]:
    """List each part of the cards, the merit of the rest, and whether the rest is exposed."""
    cards, exposed = passive & _PASSIVE_CARDS, _exposed(terms)
    return [
        (pile, merit_of(passive) + card_merit(cards - pile, terms), bool(cards - pile & exposed))
        for pile in subpiles(cards, size(cards))
    ]


@lru_cache(maxsize=1024)
def _bill(pile: int, picks: tuple[int, int], terms: Terms) -> tuple[int, int, int]:
    """Give the picks the costliest cards. Return the rights and merit due, and the idle picks."""
    reaches = sorted([terms.reach[AKIRAME]] * picks[0] + [terms.reach[SATORI]] * picks[1])
    costs = [terms.cost[kind] for kind in _PASSIVE for _ in range(count(pile, kind))]
    paid = due = 0
    for cost in sorted(costs, reverse=True):
        if reaches and cost <= reaches[-1]:
            reaches.remove(next(reach for reach in reaches if cost <= reach))
        else:
            paid, due = paid + 1, due + cost
    return paid, due, len(reaches)


@lru_cache(maxsize=1024)
def _members(actives: int) -> tuple[int, ...]:
    return tuple(_PILES[bit] for bit, digit in enumerate(f"{actives:b}"[::-1]) if digit == "1")

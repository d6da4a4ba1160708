"""A variant as the search reads it: numbers by kind of card, and masks that pick kinds out.

Training compiles the functions that count.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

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
from game.jobutsu.variant import ASCETIC, ORDINARY, Variant

ACTIVE = (EN, AKIRAME, KIZUKI, YURUSHI, SATORI)  # the kinds that make the order of play matter
LIVES, TOLL2, TOLL3 = 0, 2, 3  # the networks
# The share of its chance that the sage would give up to finish one turn sooner.
_HASTE = {TOLL2: 0.02, TOLL3: 0.003, LIVES: 0.005}


@dataclass(frozen=True, slots=True, eq=False)
class Terms:
    """Training copies these fields into a tuple for numba, so all are numbers."""

    cost: tuple[int, ...]
    merit: tuple[int, ...]
    reach: tuple[int, ...]
    hand: int
    draws: int
    puts_back: int
    income: int
    rights: int
    river_merit: int
    river_rights: int
    openers: int  # the kinds that a turn may pay for before it uses any card
    beyond_reach: int  # those without an effect on trashing, that no effect reaches
    countable: bool  # whether `trashing` can take its short cut
    lone_last: bool
    plain_ending: bool
    usual_ending: bool
    network: int
    haste: float


@lru_cache(maxsize=64)
def terms_of(variant: Variant) -> Terms:
    cards = variant.kinds
    cost = tuple(card.cost for card in cards)
    merit = tuple(card.merit for card in cards)
    reach = tuple(card.reach for card in cards)
    passive = [kind for kind in range(KINDS) if kind not in (*ACTIVE, IN)]
    network = {ORDINARY: TOLL2, ASCETIC: TOLL3}.get(variant, LIVES)
    return Terms(
        cost,
        merit,
        reach,
        variant.hand,
        variant.draws,
        variant.puts_back,
        variant.income,
        variant.rights,
        variant.river_merit,
        variant.river_rights,
        openers=_mask(kind for kind in range(KINDS) if cost[kind] <= variant.opening),
        beyond_reach=_mask(kind for kind in passive if cost[kind] > max(reach)),
        countable=max(cost[AKIRAME], cost[YURUSHI], cost[SATORI]) <= min(filter(None, reach)),
        lone_last=variant.lone_last,
        plain_ending=variant.plain_ending,
        usual_ending=variant.usual_ending,
        network=network,
        haste=_HASTE[network],
    )


def _mask(kinds: Iterable[int]) -> int:
    return sum(ANY[kind] for kind in kinds)


def free_cards(pile: N, terms: Terms) -> N:
    """Count the cards that a turn may pay for before it uses any."""
    return size(pile & terms.openers)


def card_merit(pile: N, terms: Terms) -> N:
    """Return what the cards that are used for their merit alone give."""
    merit = terms.merit
    small = merit[TOKU1] * count(pile, TOKU1) + merit[TOKU2] * count(pile, TOKU2)
    return small + merit[TOKU3] * count(pile, TOKU3) + merit[SHOKUYOKU] * count(pile, SHOKUYOKU)


def most_merit(pile: N, terms: Terms) -> N:
    """Return a ceiling on the merit that these cards can make in one turn."""
    forgiven = count(pile, YURUSHI) + count(pile, EN) * (count(pile, YURUSHI) > 0)
    aware = count(pile, KIZUKI) + count(pile, EN) * (count(pile, KIZUKI) > 0)
    return card_merit(pile, terms) + terms.merit[YURUSHI] * forgiven + terms.merit[KIZUKI] * aware

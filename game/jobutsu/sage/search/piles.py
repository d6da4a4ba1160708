"""A pile without order, packed into one integer: four bits count each kind of card.

Piles add and subtract as numbers. The functions on `N` have no branches, so that they serve one
pile or a NumPy array of them alike.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias

from game.jobutsu.cards import CARDS, ORDER

N: TypeAlias = Any  # a whole number, or an array of them

IDS = tuple(CARDS)
KINDS = len(IDS)
PILE_BITS = 4 * KINDS
ONE = tuple(1 << 4 * kind for kind in range(KINDS))
ANY = tuple(15 * one for one in ONE)  # `pile & ANY[kind]` is much quicker than counting
TOKU1, TOKU2, TOKU3 = ORDER["toku1"], ORDER["toku2"], ORDER["toku3"]
IN, EN, AKIRAME, KIZUKI = ORDER["in"], ORDER["en"], ORDER["akirame"], ORDER["kizuki"]
YURUSHI, SATORI = ORDER["yurushi"], ORDER["satori"]
SHOKUYOKU, ZAIYOKU, SHIKIYOKU = ORDER["shokuyoku"], ORDER["zaiyoku"], ORDER["shikiyoku"]

_EVEN_KINDS = 0x0F0F0F0F0F0F
_EIGHTS = 0x888888888888


def pack(cards: Iterable[str]) -> int:
    return sum(ONE[ORDER[card]] for card in cards)


def unpack(pile: int) -> list[str]:
    return [card for kind, card in enumerate(IDS) for _ in range(count(pile, kind))]


def count(pile: N, kind: int) -> N:
    return pile >> 4 * kind & 15


def size(pile: N) -> N:
    return ((pile & _EVEN_KINDS) + (pile >> 4 & _EVEN_KINDS)) % 255


def holds(pile: N, part: N) -> N:
    """Tell whether `pile` has every card of `part`. No kind has 8 copies, so none borrows."""
    return (pile | _EIGHTS) - part & _EIGHTS == _EIGHTS


def subpiles(pile: int, most: int) -> list[int]:
    """List every distinct part of `pile` with at most `most` cards, the empty one first."""
    parts = [0]
    for kind in range(KINDS):
        if count(pile, kind):
            for index in range(len(parts)):
                part = parts[index]
                for copies in range(1, min(count(pile, kind), most - size(part)) + 1):
                    parts.append(part + copies * ONE[kind])
    return parts

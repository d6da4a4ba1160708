"""What a pile of remaining cards can never do, by counting them."""

from collections import Counter

from game.jobutsu.cards import CARDS
from tools.benchmarks.claims.by_rules import five_cards_can_trash


def free(left: Counter[str]) -> int:
    return sum(n for card, n in left.items() if not CARDS[card].cost)


def beyond_all_merit(left: Counter[str], card: str, merit: int = 0) -> bool:
    """No effect reaches the card, and the others fall short with every 縁 copying 赦し."""
    others = left - Counter([card])
    merit += sum(CARDS[each].merit for each in others.elements())
    merit += others["en"] * CARDS["yurushi"].merit * bool(others["yurushi"])
    cost = CARDS[card].cost
    return bool(left[card]) and cost > max(merit, *(each.reach for each in CARDS.values()))


def last_copy(left: Counter[str], card: str, merit: int = 0) -> bool:
    return left[card] == 2 and beyond_all_merit(left - Counter([card]), card, merit)


def no_change(left: Counter[str]) -> bool:
    """A test proves, on small piles, that these cards cannot all go."""
    enough = left["toku1"] >= 2 or (left["toku1"] and left["yurushi"])
    return left.total() > free(left) and not enough


def no_hand(left: Counter[str], card: str) -> bool:
    return not left["in"] and beyond_five(left, card)


def beyond_five(left: Counter[str], card: str) -> bool:
    return bool(left[card]) and not five_cards_can_trash(left, card)

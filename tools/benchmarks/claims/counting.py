"""What a pile of remaining cards can never do, by counting them."""

from collections import Counter

from game.jobutsu.variant import Variant
from tools.benchmarks.claims.by_rules import a_hand_can_trash


def free(left: Counter[str], variant: Variant) -> int:
    """Count those that a turn could pay for before it uses a card."""
    return sum(n for card, n in left.items() if variant.cards[card].cost <= variant.opening)


def beyond_all_merit(left: Counter[str], card: str, variant: Variant, merit: int = 0) -> bool:
    """No effect reaches the card, and the others fall short with every 縁 copying the best."""
    others, cards = left - Counter([card]), variant.cards
    merit += variant.opening + sum(cards[each].merit for each in others.elements())
    copied = (cards[each].merit for each in ("yurushi", "kizuki") if others[each])
    merit += others["en"] * max(copied, default=0)
    return bool(left[card]) and cards[card].cost > max(merit, *(one.reach for one in variant.kinds))


def last_copy(left: Counter[str], card: str, variant: Variant, merit: int = 0) -> bool:
    return left[card] == 2 and beyond_all_merit(left - Counter([card]), card, variant, merit)


def no_change(left: Counter[str], variant: Variant) -> bool:
    """A test proves, on small piles, that these cards cannot all go."""
    enough = left["toku1"] >= 2 or (left["toku1"] and left["yurushi"])
    return variant.usual_ending and left.total() > free(left, variant) and not enough


def short_change(left: Counter[str], variant: Variant) -> int:
    """Return the least cost above 0, if there are fewer 徳1. That test proves this too."""
    least = min((cost for card in left if (cost := variant.cards[card].cost)), default=0)
    return least if variant.plain_ending and left["toku1"] < least else 0


def no_hand(left: Counter[str], card: str, variant: Variant) -> bool:
    return not left["in"] and beyond_a_hand(left, card, variant)


def beyond_a_hand(left: Counter[str], card: str, variant: Variant) -> bool:
    return bool(left[card]) and not a_hand_can_trash(left, card, variant)

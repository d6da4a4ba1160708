"""The oldest format version that can hold a card set."""

from game.shinsengumi.cards.model import (
    CLASSIC_RULINGS,
    NO_WORDS,
    TROOPS,
    UNCROPPED,
    Card,
    CardSet,
    Effect,
)
from game.shinsengumi.cards.verbs import define


def version_of(card_set: CardSet) -> int:
    """Return the earliest version of the card-set format that can hold a set."""
    zoomed_out = any(card.crop.zoom < UNCROPPED.zoom for card in card_set.cards)
    named = (card_set.id, card_set.name, card_set.motto) != ("", NO_WORDS, NO_WORDS)
    cropped = any(card.crop != UNCROPPED for card in card_set.cards)
    needs = [2] * (named or cropped or goes_beyond_classic(card_set))
    needs += [3] * bool(card_set.credit or card_set.back or zoomed_out)
    return max([1, *needs, *(_since(card, one) for card in card_set.cards for one in card.effects)])


def goes_beyond_classic(card_set: CardSet) -> bool:
    """Tell whether a set needs rules that Classic lacks. Its name and pictures do not count."""
    ruled = (card_set.leader, card_set.rulings) != ("", CLASSIC_RULINGS)
    return ruled or has_later_effects(card_set)


def has_later_effects(card_set: CardSet) -> bool:
    """Tell whether a set has kinds of effect that Classic lacks."""
    return any(_since(card, one) > 1 for card in card_set.cards for one in card.effects)


def _since(card: Card, effect: Effect) -> int:
    later = (
        effect.when in ("won", "discarded")
        or (effect.when == "main" and card.kind in TROOPS)
        or effect.condition in ("armed", "fresh", "struck")
        or effect.who in ("ahead", "foe")
        or effect.per_hime
        or (effect.per_foe and effect.do == "power")
        or effect.fine
    )
    return max(2 if later else 1, define(effect.do).since)

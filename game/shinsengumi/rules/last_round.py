"""Rule 50: a game that could go round for ever has a last round."""

from collections.abc import Iterable

from game.shinsengumi.cards.model import Card, CardSet, Effect

LAST_ROUND = 60


def needed(decks: Iterable[CardSet]) -> bool:
    """Tell whether any deck has the effects for which rule 35 does not hold."""
    return any(
        _escapes_rule_35(card, effect)
        for deck in decks
        for card in deck.cards
        for effect in card.effects
    )


def _escapes_rule_35(card: Card, effect: Effect) -> bool:
    """These are the effects of rules 45 to 49, and the other two that can bring a card back."""
    return (
        (effect.when == "main" and card.is_troop)
        or effect.when in ("won", "discarded")
        or effect.fine > 0
        or effect.do in ("score", "skim", "plant", "stash", "loot", "recover", "by_hand")
    )

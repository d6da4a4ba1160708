"""The changes that twists, levels and picks make to a deck. Each leaves one that can be dealt."""

from dataclasses import replace

from game.reason import Text
from game.shinsengumi.campaign.road import road
from game.shinsengumi.cards import editing
from game.shinsengumi.cards.card_file import built_in
from game.shinsengumi.cards.model import Card, CardSet, Effect, Kind

STAR = "★"  # ends the name of a promoted card
PLAIN = "ronin"


def copies_of(deck: CardSet, kind: Kind) -> int:
    return sum(card.copies for card in deck.cards if card.kind == kind)


def with_copies(deck: CardSet, card: Card, n: int) -> CardSet:
    """Add `n` of a card. If the deck has it already, they are copies of the deck's own."""
    if own := next((one for one in deck.cards if one.id == card.id), None):
        return editing.with_card(deck, replace(own, copies=own.copies + n))
    return editing.added(deck, replace(card, copies=n))


def with_troop(deck: CardSet, card: Card, n: int = 1) -> CardSet:
    """Add `n` of a troop, on the opening field."""
    return replace(with_copies(deck, card, n), opening_field=deck.opening_field + (card.id,) * n)


def with_troops(deck: CardSet, n: int) -> CardSet:
    """Open with `n` more Ronin. Below 0, troops start in the deck instead: Ronin, then the last."""
    if n > 0:
        return with_troop(deck, built_in().card(PLAIN), n)
    field = list(deck.opening_field)
    spare = [one for one in reversed(field) if one != deck.leader]
    for one in sorted(spare, key=lambda one: one != PLAIN)[:-n]:
        field.remove(one)
    return replace(deck, opening_field=tuple(field))


def with_dealt(deck: CardSet, kind: Kind, n: int) -> CardSet:
    """Be dealt `n` more cards of a kind, as far as the deck has them."""
    hand = dict(deck.opening_hand)
    hand[kind] = min(hand[kind] + n, copies_of(deck, kind))
    return replace(deck, opening_hand=tuple(hand.items()))


def is_promoted(card: Card) -> bool:
    return card.name.ja.endswith(STAR)


def promoted(card: Card) -> Card:
    gains = road().picks.promotion
    card = replace(card, name=Text(card.name.ja + STAR, f"{card.name.en} {STAR}"))
    if card.kind == "plot":
        return replace(card, points=card.points + gains.plot)
    if card.is_troop:
        return _with_effect(card, Effect("combat", "power", gains.troop))
    if card.works("main"):
        return _with_effect(card, Effect("main", "draw", gains.errand))
    condition = card.effects[0].condition if card.is_trick else None
    return _with_effect(card, Effect("combat", "power", gains.weapon, condition=condition))


def _with_effect(card: Card, gain: Effect) -> Card:
    """One that differs only in its number is raised, so that the card stays short."""
    for at, effect in enumerate(card.effects):
        if replace(effect, n=gain.n) == gain:
            return editing.with_effect(card, at, replace(effect, n=effect.n + gain.n))
    return editing.with_effect(card, len(card.effects), gain)

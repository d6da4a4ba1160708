"""What a win offers: to recruit from the beaten, to promote, or to dismiss.

A game on the road is over in a few draws, so each pick changes what the deck opens with.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

import msgspec

from game.shinsengumi.campaign import decks
from game.shinsengumi.campaign.road import road
from game.shinsengumi.cards import card_file, editing, societies
from game.shinsengumi.cards.model import HELD, Card, CardSet
from game.shuffle import Dice

Deck = dict[str, Any]  # as `card_file.to_data` gives it
Way = Literal["recruit", "promote", "dismiss"]
_OFFERED = 3
_SPARE = 2  # plots or treasures that a dismissal leaves, beyond those that are dealt


class Pick(msgspec.Struct, frozen=True):
    """One change, by the deck before it and after it."""

    way: Way
    card: str  # its id
    before: Deck
    after: Deck

    def decks(self) -> tuple[CardSet, CardSet]:
        return card_file.from_data(self.before), card_file.from_data(self.after)


def offered(deck: CardSet, beaten: Sequence[str], dice: Dice) -> list[Pick]:
    """Return three picks: one of each way, and a second recruit if a way has nothing to offer.

    `beaten` are the societies that have just lost.
    """
    recruits = dice.shuffled(_recruits(beaten))
    opening = dice.shuffled(_in_the_opening(deck))
    chosen: list[tuple[Way, Card]] = [("recruit", recruits[0])]
    chosen += [("promote", one) for one in opening if not decks.is_promoted(one)][:1]
    chosen += [("dismiss", one) for one in dice.shuffled(opening) if _can_go(deck, one)][:1]
    chosen += [("recruit", one) for one in recruits[1:]]
    before = card_file.to_data(deck)
    return [
        Pick(way, card.id, before, card_file.to_data(_changed(deck, way, card, dice)))
        for way, card in chosen[:_OFFERED]
    ]


def _changed(deck: CardSet, way: Way, card: Card, dice: Dice) -> CardSet:
    if way == "promote":
        return editing.with_card(deck, decks.promoted(card))
    if way == "dismiss":
        heirs = dice.shuffled(_heirs(deck, card))[: deck.opening_field.count(card.id)]
        rest = editing.without(deck, card.id)
        for heir in map(rest.card, dict.fromkeys(heirs)):
            rest = editing.with_card(
                rest, heir if decks.is_promoted(heir) else decks.promoted(heir)
            )
        return replace(rest, opening_field=(*rest.opening_field, *heirs))
    if card.is_troop:
        return decks.with_troop(deck, card, road().picks.troops)
    # A plain plot or treasure would be worth far less than a troop.
    more = decks.with_copies(deck, decks.promoted(card), road().picks.copies)
    return decks.with_dealt(more, card.kind, 1)


def _recruits(beaten: Sequence[str]) -> list[Card]:
    """A troop joins on the opening field, where a `drawn` effect would be wasted."""
    return [
        card
        for deck in map(societies.load, beaten)
        for card in societies.own_cards(deck)
        if card.id != deck.leader and not card.works("drawn")
    ]


def _in_the_opening(deck: CardSet) -> list[Card]:
    """A single plot or treasure is dealt too seldom to be worth a pick."""
    held = [one for one in deck.cards if one.kind in HELD and one.copies > 1]
    return [one for one in deck.cards if one.id in deck.opening_field] + held


def _can_go(deck: CardSet, card: Card) -> bool:
    """No pick undoes an earlier one."""
    usual = {one.key for one in societies.load(deck.id).cards}
    if card.id == deck.leader or card.key not in usual:
        return False
    if card.is_troop:
        return len(_heirs(deck, card)) >= deck.opening_field.count(card.id)
    left = decks.copies_of(deck, card.kind) - card.copies
    return left >= dict(deck.opening_hand)[card.kind] + _SPARE


def _heirs(deck: CardSet, gone: Card) -> list[str]:
    """Return the troops in the deck who could take a place on the field, copy by copy."""
    able = [one for one in deck.cards if one.is_troop and one.effects and not one.works("drawn")]
    spare = {one.id: one.copies - deck.opening_field.count(one.id) for one in able if one != gone}
    return [one for one, n in spare.items() for _ in range(n)]

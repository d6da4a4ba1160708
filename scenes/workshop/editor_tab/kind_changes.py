"""Trying kinds out loses nothing: until its effects are edited, a card is converted afresh."""

from dataclasses import replace
from typing import NamedTuple

from game.shinsengumi.cards import editing
from game.shinsengumi.cards.model import Card, CardSet, Effect, Kind


class _Memory(NamedTuple):
    """What a card had before its kind was changed, and the effects that it was given then."""

    effects: tuple[Effect, ...] = ()
    given: tuple[Effect, ...] = ()
    points: int = 0
    on_field: int = 0
    led: bool = False


class KindChanges:
    """It remembers each card by its id."""

    def __init__(self) -> None:
        self._memories: dict[str, _Memory] = {}

    def with_kind(self, cards: CardSet, card: Card, kind: Kind) -> CardSet:
        was = self._memories.get(card.id, _Memory())
        was = was._replace(points=card.points or was.points)
        if was.given != card.effects:
            was = was._replace(effects=card.effects)
        if card.is_troop:
            n, led = cards.opening_field.count(card.id), cards.leader == card.id
            was = was._replace(on_field=n, led=led)
        new = editing.of_kind(replace(card, effects=was.effects, points=was.points), kind)
        self._memories[card.id] = was._replace(given=new.effects)
        cards = editing.with_card(cards, new)
        if not new.is_troop:
            return cards
        cards = editing.on_field(cards, card.id, was.on_field)
        return replace(cards, leader=cards.leader or card.id * was.led)

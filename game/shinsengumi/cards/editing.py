"""Changes to a card set, as an editor makes them. A result may have `problems`."""

from dataclasses import replace
from itertools import count
from typing import Any

from game.reason import Text
from game.shinsengumi.cards import card_file, verbs
from game.shinsengumi.cards.model import HELD, NO_WORDS, Card, CardSet, Effect, Kind, Verb, When

_COPIES = 4  # of a new card, so that five kinds make a deck
_ON_FIELD = 3
_POINTS = 2  # of a new plot


def empty() -> CardSet:
    """Return a set with the usual table, and one troop to fill in, which starts on the field."""
    classic = card_file.built_in()
    hand = tuple((kind, 0) for kind in HELD)
    table = CardSet((), (), hand, classic.rally_below, classic.points_to_win)
    first = replace(blank_card(table), copies=2 * _ON_FIELD)
    return on_field(added(table, first), first.id, _ON_FIELD)


def blank_card(cards: CardSet) -> Card:
    return Card(free_id(cards), "shishi", _COPIES, NO_WORDS, NO_WORDS)


def free_id(cards: CardSet) -> str:
    taken = {card.id for card in cards.cards}
    return next(name for n in count(len(taken) + 1) if (name := f"card_{n}") not in taken)


def added(cards: CardSet, card: Card, after: str = "") -> CardSet:
    """Put a card after the one named, or else last."""
    at = next((at for at, one in enumerate(cards.cards, 1) if one.id == after), len(cards.cards))
    return _holding(cards, (*cards.cards[:at], card, *cards.cards[at:]))


def without(cards: CardSet, card_id: str) -> CardSet:
    rest = tuple(card for card in cards.cards if card.id != card_id)
    return _holding(on_field(cards, card_id, 0), rest)


def moved(cards: CardSet, card_id: str, place: int) -> CardSet:
    """Put a card at a place in the order, counted from 0."""
    rest = [card for card in cards.cards if card.id != card_id]
    rest.insert(max(0, place), cards.card(card_id))
    return replace(cards, cards=tuple(rest))


def with_card(cards: CardSet, card: Card) -> CardSet:
    """Replace the card that has this one's id. Only a troop stays on the opening field."""
    cards = _holding(cards, tuple(card if one.id == card.id else one for one in cards.cards))
    return cards if card.is_troop else on_field(cards, card.id, 0)


def _holding(cards: CardSet, new: tuple[Card, ...]) -> CardSet:
    """A deck's first plot or treasure is dealt one of, and with its last gone, none is dealt."""
    had, has = {card.kind for card in cards.cards}, {card.kind for card in new}
    hand = tuple(
        (kind, n if (kind in had) == (kind in has) else int(kind in has))
        for kind, n in cards.opening_hand
    )
    return replace(cards, cards=new, opening_hand=hand)


def on_field(cards: CardSet, card_id: str, n: int) -> CardSet:
    """Have `n` of a card start on the field. A leader who no longer does is leader no more."""
    field = list(cards.opening_field)
    while field.count(card_id) > n:
        field.remove(card_id)
    field += [card_id] * (n - field.count(card_id))
    leader = cards.leader if cards.leader in field else ""
    return replace(cards, opening_field=tuple(field), leader=leader)


def of_kind(card: Card, kind: Kind) -> Card:
    """Change a card's kind. Each effect takes a time that the new kind allows, if it has one."""
    effects = []
    for effect in card.effects:
        times = [when for when in verbs.times(kind) if effect.do in verbs.verbs(kind, when)]
        keeps = effect.when in times or not times
        effects.append(effect if keeps else reworded(effect, kind, times[0], effect.do))
    points = (card.points or _POINTS) if kind == "plot" else 0
    return replace(card, kind=kind, points=points, effects=tuple(effects))


def new_effect(card: Card) -> Effect:
    times = verbs.times(card.kind)
    when = card.effects[-1].when if card.effects and card.effects[-1].when in times else times[0]
    do = verbs.verbs(card.kind, when)[0]
    return reworded(Effect(when, do), card.kind, when, do)


def reworded(effect: Effect, kind: Kind, when: When, do: Verb) -> Effect:
    """Return a valid effect at this time, which keeps what it can of the verb and the values."""
    allowed = verbs.verbs(kind, when)
    do = do if do in allowed else allowed[0]
    values: dict[str, Any] = {}
    for field in verbs.fields(when, do):
        value = getattr(effect, field.attribute)
        if field.shape != "text" and value not in field.values:
            usual = "chosen" if "chosen" in field.values else field.values[0]
            value = usual if field.required else field.default
        values[field.attribute] = value
    return Effect(when, do, **values)


def with_effect(card: Card, at: int, effect: Effect | None) -> Card:
    """Replace, add or with None remove the effect at an index."""
    new = (effect,) if effect else ()
    return replace(card, effects=(*card.effects[:at], *new, *card.effects[at + 1 :]))


def filled(card: Card) -> Card:
    """Return the card as it will load, with words in one language serving for both."""
    effects = tuple(replace(effect, text=both(effect.text)) for effect in card.effects)
    return replace(card, name=both(card.name), flavour=both(card.flavour), effects=effects)


def both(words: Text) -> Text:
    ja, en = (one.strip() for one in words)
    return Text(ja or en, en or ja)


def finished(cards: CardSet) -> CardSet:
    """Return the set as its file will load. Raise `CardSetError` if it would not."""
    return card_file.from_data(card_file.to_data(cards))

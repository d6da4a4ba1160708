"""A variant as a file holds it, and changes to one. Both are kept within the limits."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Any

import msgspec

from game.jobutsu.cards import CARDS
from game.jobutsu.variant import ORDINARY, RANGES, TRAITS, Trait, Variant
from game.reason import Reason, RecordError

DECK_SIZES = range(8, 31)
MOST_MERIT = 63  # in one turn
_CHAINING = ("en", "akirame", "kizuki", "yurushi", "satori")
_MERITS = {"kizuki": range(3), "yurushi": range(7), "shokuyoku": range(3)}
_ByCard = Annotated[dict[str, int], msgspec.Meta(max_length=len(CARDS))]


def trait_range(card: str, trait: Trait) -> range:
    """Return the values that a variant may give to one of a card's numbers."""
    match trait:
        case "copies":
            return range(3 if card in _CHAINING else 8)
        case "cost":
            return range(13)
        case "merit":
            return range(1, 6) if CARDS[card].kind == "merit" else _MERITS.get(card, range(1))
        case "reach":
            return range(1, 13) if CARDS[card].reach else range(1)


class Numbers(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Some of a variant's numbers, as a file holds them."""

    copies: _ByCard = {}
    cost: _ByCard = {}
    merit: _ByCard = {}
    reach: _ByCard = {}
    toll: int | None = None
    hand: int | None = None
    extra: int | None = None
    draws: int | None = None
    puts_back: int | None = None
    income: int | None = None
    rights: int | None = None
    coins: int | None = None
    river_merit: int | None = None
    river_rights: int | None = None


def from_numbers(numbers: Numbers, base: Variant = ORDINARY) -> Variant:
    """Return `base` with these numbers, or raise a `RecordError` that names one out of bounds."""
    cards = dict(base.cards)
    for trait in TRAITS:
        for card, value in getattr(numbers, trait).items():
            if card not in CARDS:
                raise RecordError(Reason("jobutsu/game.variant.no_card", field=trait, id=card))
            _check(f"{trait}.{card}", value, trait_range(card, trait))
            cards[card] = replace(cards[card], **{trait: value})
    rules = {name: value for name in RANGES if (value := getattr(numbers, name)) is not None}
    for name, value in rules.items():
        _check(name, value, RANGES[name])
    variant = replace(base, kinds=tuple(cards.values()), **rules)
    # The next draw must take every card that was put back.
    _check("puts_back", variant.puts_back, range(min(variant.draws, variant.hand, 3) + 1))
    if len(variant.deck) not in DECK_SIZES:
        bounds = {"least": DECK_SIZES[0], "most": DECK_SIZES[-1]}
        raise RecordError(Reason("jobutsu/game.variant.deck", n=len(variant.deck), **bounds))
    if _most_merit(variant) > MOST_MERIT:
        raise RecordError(Reason("jobutsu/game.variant.merit", most=MOST_MERIT))
    return variant


def to_numbers(variant: Variant) -> Numbers:
    """Return those that differ from the author's."""
    found: dict[str, Any] = {
        name: getattr(variant, name)
        for name in RANGES
        if getattr(variant, name) != getattr(ORDINARY, name)
    }
    for trait in TRAITS:
        values = {card.id: getattr(card, trait) for card in variant.kinds}
        found[trait] = {id: n for id, n in values.items() if n != getattr(CARDS[id], trait)}
    return Numbers(**found)


def changed(base: Variant, changes: Iterable[Numbers]) -> Variant:
    """Add to a variant's numbers, within the limits."""
    added = Counter[tuple[str, str]]()
    for one in changes:
        added.update({(name, ""): getattr(one, name) or 0 for name in RANGES})
        added.update({(t, card): n for t in TRAITS for card, n in getattr(one, t).items()})
    found: dict[str, Any] = {
        name: _within(getattr(base, name) + added[name, ""], allowed)
        for name, allowed in RANGES.items()
    }
    found["puts_back"] = min(found["puts_back"], found["draws"])
    for trait in TRAITS:
        found[trait] = {
            card.id: _within(getattr(card, trait) + n, trait_range(card.id, trait))
            for card in base.kinds
            if (n := added.get((trait, card.id)))
        }
    return from_numbers(Numbers(**found), base)


def _within(value: int, allowed: range) -> int:
    return max(allowed[0], min(value, allowed[-1]))


def _most_merit(variant: Variant) -> int:
    cards = variant.cards
    copied = cards["en"].copies * max(cards["yurushi"].merit, cards["kizuki"].merit)
    own = sum(card.copies * card.merit for card in variant.kinds)
    return variant.opening + own + copied


def _check(name: str, value: int, allowed: range) -> None:
    if value not in allowed:
        bounds = {"least": allowed[0], "most": allowed[-1]}
        raise RecordError(Reason("jobutsu/game.variant.range", field=name, n=value, **bounds))

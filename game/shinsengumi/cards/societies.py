"""The six built-in societies. Each is a card-set file in `society_decks/`."""

import pkgutil
from collections.abc import Collection, Iterator
from functools import cache

from game.shinsengumi.cards import card_file
from game.shinsengumi.cards.model import Card, CardSet
from game.shuffle import Dice

IDS = ("headlong", "clockwork", "traders", "tea_circle", "ninja", "octopus")
CLASSIC = "classic"  # stands for Classic wherever a society's id may be given
MIBU = "mibu"  # the Shinsengumi's own deck, which only a computer plays, on the Road to Kyoto
_LOT = 2**32  # keeps the lot apart from the deal's other dice


@cache
def text(society_id: str) -> str:
    """Return the file of a society, or of Classic."""
    if society_id == CLASSIC:
        return card_file.built_in_text()
    data = pkgutil.get_data("game.shinsengumi.cards", f"society_decks/{society_id}.toml")
    return (data or b"").decode("utf-8")


@cache
def load(society_id: str) -> CardSet:
    """Return one of `IDS`, `CLASSIC` or `MIBU`."""
    return card_file.built_in() if society_id == CLASSIC else card_file.parse(text(society_id))


@cache
def leader_called(card_id: str) -> Card | None:
    """Return the built-in leader with this id, if any. Only its own file is parsed."""
    led = (load(one) for one in (MIBU, *IDS) if f'leader = "{card_id}"' in text(one))
    return next((deck.card(deck.leader) for deck in led), None)


def own_cards(deck: CardSet) -> tuple[Card, ...]:
    """Return the cards that a deck does not share with Classic."""
    common = {card.key for card in card_file.built_in().cards}
    return tuple(card for card in deck.cards if card.key not in common)


def by_lot(deal: int, taken: Collection[str] = ()) -> list[str]:
    """Return all of `IDS` in the order that a deal hands them out, any that are `taken` last."""
    return sorted(Dice(deal, _LOT).shuffled(IDS), key=lambda one: one in taken)


def label(deck: CardSet) -> str:
    """Return what a tally calls a deck: its society's id, `CLASSIC`, or `custom`."""
    return deck.id or (CLASSIC if deck == card_file.built_in() else "custom")


def is_built_in(deck: CardSet) -> bool:
    """It reads at most one file."""
    which = deck.id or CLASSIC
    return which in (CLASSIC, MIBU, *IDS) and deck == load(which)


def every() -> Iterator[CardSet]:
    """Yield all the built-in decks, reading each only when it is reached."""
    return map(load, (CLASSIC, MIBU, *IDS))

"""What the cards at a table do and are worth, whatever the position. Worth is in plain troops."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple, assert_never, get_args

from game.shinsengumi.bots.quick_fight import Unit, Units, unit
from game.shinsengumi.cards.model import Card, CardSet, Effect, When
from game.shinsengumi.cards.versions import goes_beyond_classic
from game.shinsengumi.rules.state import Piece, Position, Role

_CONSOLATION = 0.6  # of a `discarded` effect's worth, that makes its card cheaper to lose
_OPTION = 0.15  # of a `main` effect's worth, that a troop has for being able to use it
_LEADER = 0.4  # of a leader's talent, that is missed until it rallies
_RANSOM = 0.8  # of what a leader earns by a win, that changes sides with it


class Handbook(NamedTuple):
    """The cards by their keys, and the first set's by their ids as well."""

    units: dict[tuple[Role, bool], dict[str, Unit]]  # by role, and whether the pot is big
    worth: dict[str, float]
    weapons: frozenset[str]  # the treasures that work in combat
    price: Mapping[str, float] = MappingProxyType({})  # of losing a troop
    societies: bool = False  # some deck needs rules that Classic lacks
    dearest: int = 0  # the most points on a plot
    tricks: frozenset[str] = frozenset()  # the weapons that wait for a strike
    ransom: Mapping[str, float] = MappingProxyType({})  # a leader's further worth to a poacher

    def arms(self, hand: Iterable[Piece], units: dict[str, Unit]) -> list[Units]:
        """Return what each weapon in a hand would add to a side."""
        return [(units[piece.card.key],) for piece in hand if piece.card.key in self.weapons]


@lru_cache(64)
def handbook(cards: CardSet, *others: CardSet) -> Handbook:
    sets = (cards, *others)
    named = {card.key: card for one in sets for card in one.cards}
    named |= {card.id: card for card in cards.cards}
    units = {
        (role, big_pot): {key: unit(card, role, big_pot) for key, card in named.items()}
        for role in get_args(Role)
        for big_pot in (False, True)
    }
    leaders = {one.card(one.leader).key for one in sets if one.leader}
    worth, price = {}, {}
    for key, card in named.items():
        talent = sum(table[key].use for table in units.values()) / (12 * len(units))
        talent += _OPTION * _usual(card, "main") if card.is_troop else 0
        worth[key] = 1 + talent + 0.3 * _usual(card, "discarded")
        missed = 1 + talent * (_LEADER if key in leaders else 1)
        price[key] = max(0.1, missed - _CONSOLATION * _usual(card, "discarded"))
    weapons = (key for key, one in named.items() if one.kind == "treasure" and one.works("combat"))
    societies = any(map(goes_beyond_classic, sets))
    tricks = frozenset(key for key, card in named.items() if card.is_trick)
    ransom = {key: 1 + _RANSOM * _usual(named[key], "won") for key in leaders}
    dearest = max(card.points for card in named.values())
    return Handbook(units, worth, frozenset(weapons), price, societies, dearest, tricks, ransom)


_latest: list[tuple[CardSet, tuple[CardSet, ...], Handbook]] = []


def handbook_of(position: Position) -> Handbook:
    """Return a table's handbook. Finding it by its sets would take longer than most decisions."""
    for cards, card_sets, book in _latest[-1:]:
        if cards is position.cards and card_sets is position.card_sets:
            return book
    book = handbook(*dict.fromkeys((position.cards, *position.card_sets)))
    _latest[:] = [(position.cards, position.card_sets, book)]
    return book


def usual(effect: Effect) -> float:
    """Return what an effect outside a combat is worth in an ordinary position."""
    match effect.do:
        case "draw" | "search" | "revive" | "recover" | "stash" | "return":
            return effect.n
        case "plant":
            return 0.5 * effect.n
        case "score":
            return 2.5 * effect.n
        case "skim":
            return 4.0 * effect.n
        case "poach" | "loot":
            return 0 if effect.who == "self" else 1.5 * effect.n
        case "arrest" | "seize":
            return effect.n * (-1 if effect.who == "self" else 0 if effect.who == "all" else 0.5)
        case "power" | "first_strike" | "stun" | "blast" | "by_hand":
            return 0
        case _:
            assert_never(effect.do)


def _usual(card: Card, when: When) -> float:
    return sum([usual(effect) for effect in card.effects if effect.when == when])

"""The births, charms, burdens and levels, and the variant that any mixture of them makes."""

import pkgutil
import tomllib
from collections.abc import Iterable
from functools import cache
from typing import Any

import msgspec

from game.jobutsu.cards import CARDS
from game.jobutsu.variant import (
    ORDINARY,
    RANGES,
    TRAITS,
    Numbers,
    Variant,
    from_numbers,
    trait_range,
)


class Wheel(msgspec.Struct, frozen=True):
    """What `wheel.toml` holds."""

    burdens_by_realm: tuple[int, ...]
    births: dict[str, dict[str, int]]
    charms: dict[str, Numbers]
    burdens: dict[str, Numbers]
    levels: dict[str, Numbers]

    def rules(self, level: int) -> list[str]:
        """Return the levels' rules that hold at this one."""
        return list(self.levels)[: level - 1]


@cache
def wheel() -> Wheel:
    data = pkgutil.get_data(__package__, "wheel.toml") or b""
    return msgspec.convert(tomllib.loads(data.decode("utf-8")), Wheel)


def life(birth: str, level: int, charms: Iterable[str], burdens: Iterable[str]) -> Variant:
    known = wheel()
    deck = {card: known.births[birth].get(card, 0) for card in CARDS}
    changes = [
        *(known.levels[rule] for rule in known.rules(level)),
        *(known.charms[charm] for charm in charms),
        *(known.burdens[burden] for burden in burdens),
    ]
    return changed(from_numbers(Numbers(copies=deck)), changes)


def changed(base: Variant, changes: Iterable[Numbers], sign: int = 1) -> Variant:
    """Add to a variant's numbers, within the limits. A `sign` of -1 takes away."""
    changes = list(changes)
    found: dict[str, Any] = {}
    for trait in TRAITS:
        found[trait] = {
            card.id: _within(
                getattr(card, trait)
                + sign * sum(getattr(one, trait).get(card.id, 0) for one in changes),
                trait_range(card.id, trait),
            )
            for card in base.kinds
        }
    for name, allowed in RANGES.items():
        added = sum(getattr(one, name) or 0 for one in changes)
        found[name] = _within(getattr(base, name) + sign * added, allowed)
    found["puts_back"] = min(found["puts_back"], found["draws"])
    return from_numbers(Numbers(**found), ORDINARY)


def _within(value: int, allowed: range) -> int:
    return max(allowed[0], min(value, allowed[-1]))

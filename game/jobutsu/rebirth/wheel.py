"""The births, charms, burdens and levels that Rebirth offers."""

import pkgutil
import tomllib
from functools import cache

import msgspec

from game.jobutsu.cards import CARDS
from game.jobutsu.rebirth.life import Change
from game.jobutsu.variant_numbers import Numbers, changed, from_numbers, to_numbers


class Wheel(msgspec.Struct, frozen=True):
    """What `wheel.toml` holds."""

    burdens_by_realm: tuple[int, ...]
    fair_by_level: tuple[float, ...]
    first_by_level: tuple[float, ...]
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


def every(changes: dict[str, Numbers]) -> list[Change]:
    return [Change(id, adds) for id, adds in changes.items()]


@cache
def born(birth: str, level: int) -> Numbers:
    known = wheel()
    deck = from_numbers(Numbers(copies={card: known.births[birth].get(card, 0) for card in CARDS}))
    return to_numbers(changed(deck, (known.levels[rule] for rule in known.rules(level))))

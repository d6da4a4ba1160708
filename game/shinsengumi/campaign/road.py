"""The road's places, twists and levels, as `road.toml` tunes them."""

import pkgutil
import tomllib
from functools import cache
from typing import Literal

import msgspec

from game.reason import Text
from game.shinsengumi.rules.setup import Level

PlaceId = Literal["fushimi", "gojo", "kiyomizu", "gion", "daimonji", "mibu"]
TwistId = Literal[
    "offerings", "sake", "duel", "swords", "leap", "pilgrims",
    "festival", "teahouse", "bonfire", "spirits", "gate", "wall",
]  # fmt: skip
RuleId = Literal["ambush", "patrols", "veterans", "informer", "grudges", "no_amateurs", "officers"]


class LocalTwist(msgspec.Struct, frozen=True):
    """One of the ways in which a place is played."""

    id: TwistId
    goal: int
    n: int = 0


class Place(msgspec.Struct, frozen=True):
    """One stop on the road."""

    id: PlaceId
    rivals: tuple[Level, ...]
    troops: int
    twists: tuple[LocalTwist, ...]


class Rule(msgspec.Struct, frozen=True):
    """What one level adds."""

    id: RuleId
    n: int = 0
    after: int = 0


class Promotion(msgspec.Struct, frozen=True):
    """What each kind of card gains."""

    troop: int
    plot: int
    weapon: int
    errand: int


class Picks(msgspec.Struct, frozen=True):
    """How much a pick gives."""

    troops: int
    copies: int
    promotion: Promotion


class Road(msgspec.Struct, frozen=True):
    """The keys of `road.toml`."""

    levels: tuple[Rule, ...]
    picks: Picks
    starts: dict[str, int]
    places: tuple[Place, ...]
    names: dict[str, Text]

    def rules(self, level: int) -> tuple[Rule, ...]:
        """Return the rules in force at a level: its own, and those of all below it."""
        return self.levels[: level - 1]


@cache
def road() -> Road:
    data = pkgutil.get_data("game.shinsengumi.campaign", "road.toml") or b""
    return msgspec.convert(tomllib.loads(data.decode("utf-8")), Road)

"""The games that a place offers: one for each of its twists, with its rivals."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import msgspec

from game.reason import Language, Text
from game.shinsengumi import record
from game.shinsengumi.campaign import decks
from game.shinsengumi.campaign.road import LocalTwist, Place, PlaceId, TwistId, road
from game.shinsengumi.campaign.twists import PLAYER, Table, apply_rule, apply_twist
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.model import CardSet
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules.setup import CRESTS, Seat, Setup, Twist, spare_plots
from game.shuffle import Dice


class Stage(msgspec.Struct, frozen=True):
    """`table` is a record without moves, in which the twist and the level have had their effect."""

    place: PlaceId
    twist: TwistId
    n: int  # for the twist's words
    host: str  # the society of seat 1
    names: tuple[Text, ...]
    table: dict[str, Any]

    def setup(self) -> Setup:
        return record.from_record(self.table).setup

    def dealt(self, deal: int, language: Language) -> ShinsengumiHistory:
        setup = self.setup()
        named = zip(setup.seats, self.names, strict=True)
        seats = tuple(replace(seat, name=name.of(language)) for seat, name in named)
        return ShinsengumiHistory(replace(setup, seats=seats, deal=deal))


def crest_of(society: str) -> int:
    return CRESTS[societies.IDS.index(society)]


def offered(own: CardSet, level: int, beaten: Sequence[str], dice: Dice) -> list[Stage]:
    """Return the choice that follows the `beaten` hosts. Those not yet met are hosts first."""
    place = road().places[len(beaten)]
    others = [one for one in societies.IDS if one != own.id]
    hosts = sorted(dice.shuffled(others), key=lambda one: one in beaten)
    if place.id == "mibu":
        hosts = [societies.MIBU] * len(place.twists)
    stages = []
    for twist, host in zip(dice.shuffled(place.twists), hosts, strict=False):
        guests = dice.shuffled(one for one in others if one != host)
        rivals = [host, *guests][: len(place.rivals)]
        table = _table(own, place, rivals)
        apply_twist(table, twist)
        for rule in road().rules(level):
            if len(beaten) >= rule.after:
                apply_rule(table, rule, beaten, dice)
        stages.append(_stage(place, twist, table))
    return sorted(stages, key=lambda one: [twist.id for twist in place.twists].index(one.twist))


def _table(own: CardSet, place: Place, rivals: Sequence[str]) -> Table:
    brought = [decks.with_troops(societies.load(one), place.troops) for one in rivals]
    return Table([own, *brought], [None, *place.rivals], [0] * (1 + len(rivals)))


def _stage(place: Place, twist: LocalTwist, table: Table) -> Stage:
    ids = [deck.id for deck in table.decks]
    names = tuple(road().names[one] for one in ids)
    spare = next(crest for crest in CRESTS if crest != crest_of(ids[PLAYER]))
    crests = [spare if one == societies.MIBU else crest_of(one) for one in ids]
    seats = tuple(map(Seat, [name.en for name in names], crests, table.levels))
    pot = min(table.pot, *map(spare_plots, table.decks))
    points = tuple(min(n, twist.goal - 1) for n in table.points) if any(table.points) else ()
    setup = Setup(
        seats,
        points_to_win=twist.goal,
        open_hands=table.open_hands,
        cards=table.decks[PLAYER],
        decks=tuple(table.decks),
        twist=Twist(pot, points, table.first, tuple(sorted(table.shown))),
    )
    laid = record.to_record(ShinsengumiHistory(setup))
    return Stage(place.id, twist.id, twist.n, ids[1], names, laid)

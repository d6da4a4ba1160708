"""Card sets as text and as data: the TOML that people type, and the copy inside a record."""

import pkgutil
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from game.reason import NewerVersionError, Reason
from game.shinsengumi.cards import file_card, toml_text, verbs, versions
from game.shinsengumi.cards.file_fields import CardSetError, FileTable, folded, unknown
from game.shinsengumi.cards.model import HELD, SEAT_COUNTS, Card, CardSet, Rulings

VERSION = 3
MAX_POINTS = 999  # to win
MAX_N = verbs.MAX_N
MAX_CARDS, MAX_EFFECTS = file_card.MAX_CARDS, file_card.MAX_EFFECTS
MAX_NAME, MAX_FLAVOUR = file_card.MAX_NAME, file_card.MAX_FLAVOUR

_USUAL_RALLY = 3
_USUAL_GOALS = (8, 7, 7, 7, 7)
_TABLE_FIELDS = (
    "deck_size", "opening_field", "opening_hand", "rally_below", "points_to_win", *Rulings._fields,
)  # fmt: skip
_SOCIETY_FIELDS = ("id", "name", "motto", "leader", "credit", "back")


def built_in_text() -> str:
    return (pkgutil.get_data("game.shinsengumi.cards", "classic.toml") or b"").decode("utf-8")


@cache
def built_in() -> CardSet:
    return parse(built_in_text())


def parse(text: str) -> CardSet:
    """Read a card-set file's text."""
    return from_data(toml_text.read(text))


def from_data(data: Mapping[str, Any]) -> CardSet:
    """Check every field, and that the game can be dealt (rule 35)."""
    top = FileTable(
        data,
        ("version", "table", "card", "society", "classic"),
        Reason("shinsengumi/card_set.place.top"),
    )
    if (version := top.number("version", 1, MAX_POINTS, VERSION)) > VERSION:
        raise NewerVersionError(Reason("common/document.newer", version=version, newest=VERSION))
    cards: dict[str, Card] = {}
    for number, raw in enumerate(top.items("card", dict, MAX_CARDS), 1):
        entry = file_card.entry_of(raw, number)
        card = file_card.read(entry)
        if card.id in cards:
            raise entry.error("id", Reason("shinsengumi/card_set.same_id"))
        cards[card.id] = card
        if sum(card.copies for card in cards.values()) > MAX_CARDS:
            raise entry.error("copies", Reason("shinsengumi/card_set.deck_too_big", most=MAX_CARDS))
    if "classic" in top:
        cards |= _borrowed(top, cards)
    if not cards:
        raise CardSetError(Reason("shinsengumi/card_set.no_cards"))
    card_set = _card_set(top.table("table", _TABLE_FIELDS), cards)
    return _with_society(card_set, top.table("society", _SOCIETY_FIELDS))


def to_data(card_set: CardSet) -> dict[str, Any]:
    """Return what `from_data` reads back as the same set."""
    table: dict[str, object] = {
        "opening_field": list(card_set.opening_field),
        "opening_hand": dict(card_set.opening_hand),
        "rally_below": card_set.rally_below,
        "points_to_win": {str(seats): card_set.goal(seats) for seats in SEAT_COUNTS},
    }
    cards = [file_card.to_data(card) for card in card_set.cards]
    version = versions.version_of(card_set)
    data: dict[str, Any] = {"version": version, "table": table, "card": cards}
    if version > 1:
        table |= card_set.rulings._asdict()
        words = {"name": card_set.name._asdict(), "motto": card_set.motto._asdict()}
        data["society"] = {"id": card_set.id, "leader": card_set.leader} | words
        later = {"credit": card_set.credit, "back": card_set.back}
        data["society"] |= {name: value for name, value in later.items() if value}
    return data


def _card_set(table: FileTable, cards: dict[str, Card]) -> CardSet:
    size = sum(card.copies for card in cards.values())
    if (stated := table.number("deck_size", 1, MAX_CARDS, size)) != size:
        raise table.error(
            "deck_size", Reason("shinsengumi/card_set.deck_size", stated=stated, n=size)
        )
    field = _opening_field(table, cards)
    dealt = table.table("opening_hand", HELD)
    hand = tuple((kind, dealt.number(kind, 0, MAX_CARDS, 0)) for kind in HELD)
    for kind, wanted in hand:
        if wanted > (there := sum(card.copies for card in cards.values() if card.kind == kind)):
            raise dealt.error(
                kind, Reason("shinsengumi/card_set.too_few", card=kind, wanted=wanted, n=there)
            )
    if len(field) + sum(wanted for _, wanted in hand) >= size:
        raise table.error("opening_hand", Reason("shinsengumi/card_set.nothing_left"))
    rally_below = table.number("rally_below", 0, MAX_N, _USUAL_RALLY)
    return CardSet(tuple(cards.values()), field, hand, rally_below, _goals(table), _rulings(table))


def _rulings(table: FileTable) -> Rulings:
    usual = Rulings()
    return Rulings(
        survivors=table.number("survivors", 1, MAX_N, usual.survivors),
        each_ally=table.flag("each_ally"),
        ally_treasure=table.flag("ally_treasure"),
        captain_draws=table.number("captain_draws", 0, MAX_N, usual.captain_draws),
        draws_up_to=table.number("draws_up_to", SEAT_COUNTS[0], SEAT_COUNTS[-1], usual.draws_up_to),
        rallied=table.number("rallied", 1, MAX_N, usual.rallied),
    )


def _with_society(card_set: CardSet, society: FileTable) -> CardSet:
    leader = folded(society.text("leader", MAX_NAME, ""))
    if leader and leader not in card_set.opening_field:
        raise society.error("leader", Reason("shinsengumi/card_set.leader", card=leader))
    return replace(
        card_set,
        id=folded(society.text("id", MAX_NAME, "")),
        name=file_card.read_words(society, "name", MAX_NAME),
        motto=file_card.read_words(society, "motto", MAX_FLAVOUR),
        leader=leader,
        credit=society.text("credit", MAX_NAME, ""),
        back=society.text("back", MAX_FLAVOUR, ""),
    )


def _borrowed(top: FileTable, own: Mapping[str, Card]) -> dict[str, Card]:
    """Return the Classic cards that `[classic]` asks for, as `id = copies`."""
    wanted = top.table("classic", [card.id for card in built_in().cards])
    cards = {}
    for card_id in wanted.values:
        if card_id in own:
            raise wanted.error(card_id, Reason("shinsengumi/card_set.same_id"))
        copies = wanted.number(card_id, 1, MAX_CARDS)
        cards[card_id] = replace(built_in().card(card_id), copies=copies)
    if sum(card.copies for card in (*own.values(), *cards.values())) > MAX_CARDS:
        raise top.error("classic", Reason("shinsengumi/card_set.deck_too_big", most=MAX_CARDS))
    return cards


def _opening_field(table: FileTable, cards: dict[str, Card]) -> tuple[str, ...]:
    typed = table.items("opening_field", str, MAX_CARDS)
    field = tuple(map(folded, typed))
    for card_id, as_typed in zip(field, typed, strict=True):
        if card_id not in cards:
            why = unknown(as_typed, list(cards), "shinsengumi/card_set.unknown_card")
        elif not cards[card_id].is_troop:
            why = Reason("shinsengumi/card_set.not_troop", card=card_id)
        elif (wanted := field.count(card_id)) > (there := cards[card_id].copies):
            why = Reason("shinsengumi/card_set.too_few", card=card_id, wanted=wanted, n=there)
        else:
            continue
        raise table.error("opening_field", why)
    return field


def _goals(table: FileTable) -> tuple[int, ...]:
    if not isinstance(table.get("points_to_win", {}), dict):
        return (table.number("points_to_win", 1, MAX_POINTS),) * len(SEAT_COUNTS)
    counts = [str(seats) for seats in SEAT_COUNTS]
    goals = table.table("points_to_win", counts)
    return tuple(
        goals.number(seats, 1, MAX_POINTS, usual)
        for seats, usual in zip(counts, _USUAL_GOALS, strict=True)
    )

"""Card sets as text and as data: the TOML that people type, and the copy inside a record."""

import pkgutil
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any, get_args

from game.reason import LANGUAGES, NewerVersionError, Reason, Text
from game.shinsengumi import toml_text, verbs
from game.shinsengumi.cards import (
    HELD,
    SEAT_COUNTS,
    UNCROPPED,
    Card,
    CardSet,
    Crop,
    Effect,
    Kind,
    Rulings,
    Verb,
    When,
)
from game.shinsengumi.entry import CardSetError, Entry, folded, shown, unknown

VERSION = 2
MAX_CARDS = 500  # in one deck, counting copies
MAX_EFFECTS = 20
MAX_N = verbs.MAX_N
MAX_POINTS = 999  # to win
MAX_NAME = 200
MAX_FLAVOUR = 1000
MAX_ZOOM = 400  # per cent

_USUAL_RALLY = 3
_USUAL_GOALS = (8, 7, 7, 7, 7)
_TABLE_FIELDS = (
    "deck_size", "opening_field", "opening_hand", "rally_below", "points_to_win", *Rulings._fields,
)  # fmt: skip
_SOCIETY_FIELDS = ("id", "name", "motto", "leader")
_EFFECT_FIELDS = ("when", "do", *verbs.FIELD_NAMES)
_CARD_FIELDS = (
    "id", "kind", "copies", "points", "name", "flavour", "effects", "picture", "crop", "art",
)  # fmt: skip
_WORDINGS = ("text", "rules", "description")  # where people expect a card's own words to go


def built_in_text() -> str:
    return (pkgutil.get_data("game.shinsengumi", "cards.toml") or b"").decode("utf-8")


@cache
def built_in() -> CardSet:
    return parse(built_in_text())


def parse(text: str) -> CardSet:
    """Read a card-set file's text."""
    return from_data(toml_text.read(text))


def from_data(data: Mapping[str, Any]) -> CardSet:
    """Check every field, and that the game can be dealt (rule 35)."""
    top = Entry(
        data, ("version", "table", "card", "society", "classic"), Reason("cardset.place.top")
    )
    if (version := top.number("version", 1, MAX_POINTS, VERSION)) > VERSION:
        raise NewerVersionError(Reason("record.newer", version=version, newest=VERSION))
    cards: dict[str, Card] = {}
    for number, raw in enumerate(top.items("card", dict, MAX_CARDS), 1):
        place = _place(raw, number)
        if wording := next((key for key in raw if folded(key) in _WORDINGS), None):
            why = Reason("cardset.own_words")
            raise CardSetError(Reason("cardset.field", place=place, field=wording, why=why))
        entry = Entry(raw, _CARD_FIELDS, place)
        card = _card(entry)
        if card.id in cards:
            raise entry.error("id", Reason("cardset.same_id"))
        cards[card.id] = card
        if sum(card.copies for card in cards.values()) > MAX_CARDS:
            raise entry.error("copies", Reason("cardset.deck_too_big", most=MAX_CARDS))
    if "classic" in top:
        cards |= _borrowed(top, cards)
    if not cards:
        raise CardSetError(Reason("cardset.no_cards"))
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
    cards = [_card_data(card) for card in card_set.cards]
    version = verbs.version_of(card_set)
    data = {"version": version, "table": table, "card": cards}
    if version > 1:
        table |= card_set.rulings._asdict()
        words = {"name": card_set.name._asdict(), "motto": card_set.motto._asdict()}
        data["society"] = {"id": card_set.id, "leader": card_set.leader} | words
    return data


def _card_data(card: Card) -> dict[str, Any]:
    effects = []
    for effect in card.effects:
        fields = verbs.fields(effect.when, effect.do)
        given = {one.name: value for one in fields if (value := getattr(effect, one.attribute))}
        given |= {name: one._asdict() for name, one in given.items() if isinstance(one, Text)}
        effects.append({"when": effect.when, "do": effect.do, "n": effect.n} | given)
    data = {"id": card.id, "kind": card.kind, "copies": card.copies, "effects": effects}
    data |= {"name": card.name._asdict(), "flavour": card.flavour._asdict()}
    if card.kind == "plot":
        data["points"] = card.points
    if card.crop != UNCROPPED:
        data["crop"] = card.crop._asdict()
    return data | {"picture": card.picture} if card.picture else data


def _place(raw: Mapping[str, Any], number: int) -> Reason:
    """Name a card as well as can be done before it has been checked."""
    fields = {folded(field): value for field, value in raw.items()}
    label = fields.get("id") or fields.get("name")
    if isinstance(label, dict):
        label = next(iter(label.values()), None)
    if label:
        return Reason("cardset.place.card", card=shown(label))
    return Reason("cardset.place.numbered", n=number)


def _card(entry: Entry) -> Card:
    card_id = folded(entry.text("id", MAX_NAME))
    kind: Kind = entry.word("kind", get_args(Kind))
    name = _text(entry, "name", MAX_NAME)
    if not name.ja:
        raise entry.error("name", Reason("cardset.missing"))
    if kind != "plot" and entry.get("points", 0) != 0:
        raise entry.error("points", Reason("cardset.only_plots"))
    effects = tuple(
        _effect(Entry(raw, _EFFECT_FIELDS, entry.place, f"effects[{at}]."), kind)
        for at, raw in enumerate(entry.items("effects", dict, MAX_EFFECTS), 1)
    )
    if kind == "treasure" and len({effect.when for effect in effects}) > 1:
        raise entry.error("effects", Reason("cardset.mixed_treasure"))
    return Card(
        id=card_id,
        kind=kind,
        copies=entry.number("copies", 1, MAX_CARDS, 1),
        name=name,
        flavour=_text(entry, "flavour", MAX_FLAVOUR),
        effects=effects,
        points=entry.number("points", 0, MAX_N) if kind == "plot" else 0,
        picture=entry.text("picture", MAX_FLAVOUR, ""),
        crop=_crop(entry.table("crop", Crop._fields)),
    )


def _crop(entry: Entry) -> Crop:
    zoom = entry.number("zoom", UNCROPPED.zoom, MAX_ZOOM, UNCROPPED.zoom)
    return Crop(
        zoom, entry.number("x", 0, 100, UNCROPPED.x), entry.number("y", 0, 100, UNCROPPED.y)
    )


def _text(entry: Entry, field: str, longest: int) -> Text:
    """Words given in one language serve for both."""
    if isinstance(entry.get(field, ""), dict):
        languages = entry.table(field, LANGUAGES)
        ja, en = (languages.text(language, longest, "") for language in LANGUAGES)
        return Text(ja or en, en or ja)
    text = entry.text(field, longest, "")
    return Text(text, text)


def _effect(entry: Entry, kind: Kind) -> Effect:
    when: When = entry.word("when", get_args(When))
    do: Verb = entry.word("do", get_args(Verb))
    if when not in (times := verbs.times(kind)):
        raise entry.error("when", Reason("cardset.time", kind=kind, when=when, words=times))
    if do not in (allowed := verbs.verbs(kind, when)):
        raise entry.error("do", Reason("cardset.verb", do=do, when=when, words=list(allowed)))
    fields = {field.name: field for field in verbs.fields(when, do)}
    if "n" not in fields and entry.number("n", -MAX_N, MAX_N, 1) != 1:
        raise entry.error("n", Reason("cardset.no_number", do=do))
    for name in verbs.FIELD_NAMES:
        if name != "n" and name not in fields and entry.get(name, False) is not False:
            raise entry.error(name, _not_taken(name, when, do))
    values = {field.attribute: _value(entry, field) for field in fields.values()}
    return Effect(when, do, **values)


def _not_taken(name: str, when: When, do: Verb) -> Reason:
    if name == "if":
        return Reason("cardset.no_condition", when=when)
    takers = [one for one in get_args(Verb) if name in (f.name for f in verbs.define(one).fields)]
    return Reason("cardset.not_taken", do=do, words=takers)


def _value(entry: Entry, field: verbs.Field) -> Any:
    if field.shape == "flag":
        return entry.flag(field.name)
    if field.shape == "text":
        if not (text := _text(entry, field.name, verbs.MAX_TEXT)).ja:
            raise entry.error(field.name, Reason("cardset.missing"))
        return text
    if field.shape == "number":
        least, most = int(field.values[0]), int(field.values[-1])
        return entry.number(field.name, least, most, field.default)
    words = list(map(str, field.values))
    return entry.word(field.name, words) if field.required or field.name in entry else None


def _card_set(table: Entry, cards: dict[str, Card]) -> CardSet:
    size = sum(card.copies for card in cards.values())
    if (stated := table.number("deck_size", 1, MAX_CARDS, size)) != size:
        raise table.error("deck_size", Reason("cardset.deck_size", stated=stated, n=size))
    field = _opening_field(table, cards)
    dealt = table.table("opening_hand", HELD)
    hand = tuple((kind, dealt.number(kind, 0, MAX_CARDS, 0)) for kind in HELD)
    for kind, wanted in hand:
        if wanted > (there := sum(card.copies for card in cards.values() if card.kind == kind)):
            raise dealt.error(kind, Reason("cardset.too_few", card=kind, wanted=wanted, n=there))
    if len(field) + sum(wanted for _, wanted in hand) >= size:
        raise table.error("opening_hand", Reason("cardset.nothing_left"))
    rally_below = table.number("rally_below", 0, MAX_N, _USUAL_RALLY)
    return CardSet(tuple(cards.values()), field, hand, rally_below, _goals(table), _rulings(table))


def _rulings(table: Entry) -> Rulings:
    usual = Rulings()
    return Rulings(
        survivors=table.number("survivors", 1, MAX_N, usual.survivors),
        each_ally=table.flag("each_ally"),
        ally_treasure=table.flag("ally_treasure"),
        captain_draws=table.number("captain_draws", 0, MAX_N, usual.captain_draws),
        draws_up_to=table.number("draws_up_to", SEAT_COUNTS[0], SEAT_COUNTS[-1], usual.draws_up_to),
        rallied=table.number("rallied", 1, MAX_N, usual.rallied),
    )


def _with_society(card_set: CardSet, society: Entry) -> CardSet:
    leader = folded(society.text("leader", MAX_NAME, ""))
    if leader and leader not in card_set.opening_field:
        raise society.error("leader", Reason("cardset.leader", card=leader))
    return replace(
        card_set,
        id=folded(society.text("id", MAX_NAME, "")),
        name=_text(society, "name", MAX_NAME),
        motto=_text(society, "motto", MAX_FLAVOUR),
        leader=leader,
    )


def _borrowed(top: Entry, own: Mapping[str, Card]) -> dict[str, Card]:
    """Return the Classic cards that `[classic]` asks for, as `id = copies`."""
    wanted = top.table("classic", [card.id for card in built_in().cards])
    cards = {}
    for card_id in wanted.values:
        if card_id in own:
            raise wanted.error(card_id, Reason("cardset.same_id"))
        copies = wanted.number(card_id, 1, MAX_CARDS)
        cards[card_id] = replace(built_in().card(card_id), copies=copies)
    if sum(card.copies for card in (*own.values(), *cards.values())) > MAX_CARDS:
        raise top.error("classic", Reason("cardset.deck_too_big", most=MAX_CARDS))
    return cards


def _opening_field(table: Entry, cards: dict[str, Card]) -> tuple[str, ...]:
    typed = table.items("opening_field", str, MAX_CARDS)
    field = tuple(map(folded, typed))
    for card_id, as_typed in zip(field, typed, strict=True):
        if card_id not in cards:
            why = unknown(as_typed, list(cards), "cardset.unknown_card")
        elif not cards[card_id].is_troop:
            why = Reason("cardset.not_troop", card=card_id)
        elif (wanted := field.count(card_id)) > (there := cards[card_id].copies):
            why = Reason("cardset.too_few", card=card_id, wanted=wanted, n=there)
        else:
            continue
        raise table.error("opening_field", why)
    return field


def _goals(table: Entry) -> tuple[int, ...]:
    if not isinstance(table.get("points_to_win", {}), dict):
        return (table.number("points_to_win", 1, MAX_POINTS),) * len(SEAT_COUNTS)
    counts = [str(seats) for seats in SEAT_COUNTS]
    goals = table.table("points_to_win", counts)
    return tuple(
        goals.number(seats, 1, MAX_POINTS, usual)
        for seats, usual in zip(counts, _USUAL_GOALS, strict=True)
    )

"""One `[[card]]` of a card-set file, with its effects: reading it, and writing it back."""

from collections.abc import Mapping
from typing import Any, get_args

from game.reason import LANGUAGES, Reason, Text
from game.shinsengumi.cards import verbs
from game.shinsengumi.cards.file_fields import CardSetError, FileTable, folded, shown
from game.shinsengumi.cards.model import UNCROPPED, Card, Crop, Effect, Kind, Verb, When

MAX_CARDS = 500  # in one deck, counting copies
MAX_EFFECTS = 20
MAX_NAME = 200
MAX_FLAVOUR = 1000
MIN_ZOOM, MAX_ZOOM = 10, 400  # per cent

_EFFECT_FIELDS = ("when", "do", *verbs.FIELD_NAMES)
CARD_FIELDS = (
    "id", "kind", "copies", "points", "name", "flavour", "effects", "picture", "crop", "art",
)  # fmt: skip
_WORDINGS = ("text", "rules", "description")  # where people expect a card's own words to go


def entry_of(raw: Mapping[str, Any], number: int) -> FileTable:
    """Check the names of the fields of a file's card, counted from 1."""
    place = _place(raw, number)
    if wording := next((key for key in raw if folded(key) in _WORDINGS), None):
        why = Reason("shinsengumi/card_set.own_words")
        raise CardSetError(
            Reason("shinsengumi/card_set.field", place=place, field=wording, why=why)
        )
    return FileTable(raw, CARD_FIELDS, place)


def _place(raw: Mapping[str, Any], number: int) -> Reason:
    """Name a card as well as can be done before it has been checked."""
    fields = {folded(field): value for field, value in raw.items()}
    label = fields.get("id") or fields.get("name")
    if isinstance(label, dict):
        label = next(iter(label.values()), None)
    if label:
        return Reason("shinsengumi/card_set.place.card", card=shown(label))
    return Reason("shinsengumi/card_set.place.numbered", n=number)


def read(entry: FileTable) -> Card:
    card_id = folded(entry.text("id", MAX_NAME))
    kind: Kind = entry.word("kind", get_args(Kind))
    name = read_words(entry, "name", MAX_NAME)
    if not name.ja:
        raise entry.error("name", Reason("shinsengumi/card_set.missing"))
    if kind != "plot" and entry.get("points", 0) != 0:
        raise entry.error("points", Reason("shinsengumi/card_set.only_plots"))
    effects = tuple(
        _effect(FileTable(raw, _EFFECT_FIELDS, entry.place, f"effects[{at}]."), kind)
        for at, raw in enumerate(entry.items("effects", dict, MAX_EFFECTS), 1)
    )
    if kind == "treasure" and len({effect.when for effect in effects}) > 1:
        raise entry.error("effects", Reason("shinsengumi/card_set.mixed_treasure"))
    return Card(
        id=card_id,
        kind=kind,
        copies=entry.number("copies", 1, MAX_CARDS, 1),
        name=name,
        flavour=read_words(entry, "flavour", MAX_FLAVOUR),
        effects=effects,
        points=entry.number("points", 0, verbs.MAX_N) if kind == "plot" else 0,
        picture=entry.text("picture", MAX_FLAVOUR, ""),
        crop=_crop(entry.table("crop", Crop._fields)),
    )


def _crop(entry: FileTable) -> Crop:
    zoom = entry.number("zoom", MIN_ZOOM, MAX_ZOOM, UNCROPPED.zoom)
    return Crop(
        zoom, entry.number("x", 0, 100, UNCROPPED.x), entry.number("y", 0, 100, UNCROPPED.y)
    )


def read_words(entry: FileTable, field: str, longest: int) -> Text:
    """Words given in one language serve for both."""
    if isinstance(entry.get(field, ""), dict):
        languages = entry.table(field, LANGUAGES)
        ja, en = (languages.text(language, longest, "") for language in LANGUAGES)
        return Text(ja or en, en or ja)
    text = entry.text(field, longest, "")
    return Text(text, text)


def _effect(entry: FileTable, kind: Kind) -> Effect:
    when: When = entry.word("when", get_args(When))
    do: Verb = entry.word("do", get_args(Verb))
    if when not in (times := verbs.times(kind)):
        raise entry.error(
            "when", Reason("shinsengumi/card_set.time", kind=kind, when=when, words=times)
        )
    if do not in (allowed := verbs.verbs(kind, when)):
        raise entry.error(
            "do", Reason("shinsengumi/card_set.verb", do=do, when=when, words=list(allowed))
        )
    fields = {field.name: field for field in verbs.fields(when, do)}
    if "n" not in fields and entry.number("n", -verbs.MAX_N, verbs.MAX_N, 1) != 1:
        raise entry.error("n", Reason("shinsengumi/card_set.no_number", do=do))
    for name in verbs.FIELD_NAMES:
        if name != "n" and name not in fields and entry.get(name, False) is not False:
            raise entry.error(name, _not_taken(name, when, do))
    values = {field.attribute: _value(entry, field) for field in fields.values()}
    return Effect(when, do, **values)


def _not_taken(name: str, when: When, do: Verb) -> Reason:
    if name == "if":
        return Reason("shinsengumi/card_set.no_condition", when=when)
    takers = [one for one in get_args(Verb) if name in (f.name for f in verbs.define(one).fields)]
    return Reason("shinsengumi/card_set.not_taken", do=do, words=takers)


def _value(entry: FileTable, field: verbs.Field) -> Any:
    if field.shape == "flag":
        return entry.flag(field.name)
    if field.shape == "text":
        if not (text := read_words(entry, field.name, verbs.MAX_TEXT)).ja:
            raise entry.error(field.name, Reason("shinsengumi/card_set.missing"))
        return text
    if field.shape == "number":
        least, most = int(field.values[0]), int(field.values[-1])
        return entry.number(field.name, least, most, field.default)
    words = list(map(str, field.values))
    return entry.word(field.name, words) if field.required or field.name in entry else None


def to_data(card: Card) -> dict[str, Any]:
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

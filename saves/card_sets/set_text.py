"""Writing a card set as TOML. Over an earlier text, only what has changed is written again."""

import contextlib
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from operator import itemgetter
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from game.reason import FudayaError
from game.shinsengumi.cards import card_file, toml_text, verbs
from game.shinsengumi.cards.file_fields import folded, plain_word
from game.shinsengumi.cards.model import CLASSIC_RULINGS, CardSet

Data = dict[str, Any]
_CARD_ORDER = ("id", "kind", "copies", "points", "name", "flavour", "picture", "crop", "effects")


def written(cards: CardSet, earlier: str = "") -> str:
    """Return the text of a valid set, whose pictures are file names. No comment is ever lost.

    One whose line has gone moves to the end. A layout that tomlkit cannot edit is written afresh.
    """
    with contextlib.suppress(FudayaError, TOMLKitError, ValueError, TypeError, AttributeError):
        text = _with_comments(_edited(cards, earlier), earlier)
        if same(card_file.parse(text), cards):
            return text
    document = tomlkit.document()
    _update_all(document, {"card": []}, _data(cards))
    return "".join(f"{line}\n" for line in toml_text.comments(earlier)) + tomlkit.dumps(document)


def same(one: CardSet, other: CardSet) -> bool:
    """Tell whether two sets differ in no more than the order of their cards."""
    return set(one.cards) == set(other.cards) and replace(one, cards=()) == replace(other, cards=())


def _edited(cards: CardSet, earlier: str) -> str:
    before = card_file.parse(earlier)
    if before == cards:
        return earlier
    document = tomlkit.parse(toml_text.tidied(earlier))
    _update_all(document, _data(before), _data(cards))
    return tomlkit.dumps(document)


def _update_all(document: Any, old: Data, new: Data) -> None:
    if new["version"] > old.get("version", 0):
        document[_key(document, "version")] = new["version"]
    for name in ("society", "table"):
        if old.get(name, {}) != new[name]:
            table = document.setdefault(_key(document, name), tomlkit.table())
            _update(table, old.get(name, {}), new[name])
    table = document.get(_key(document, "table"), {})
    if _key(table, "deck_size") in table:
        table[_key(table, "deck_size")] = sum(card["copies"] for card in new["card"])
    before, wanted = ({card["id"]: card for card in data["card"]} for data in (old, new))
    borrowed = document.get(_key(document, "classic"), {})
    for key in list(borrowed):
        card = wanted.get(name := plain_word(key))
        if card and card | {"copies": 0} == before[name] | {"copies": 0}:
            borrowed[key] = wanted.pop(name)["copies"]
        else:
            del borrowed[key]
    _update_cards(document, before, wanted)


def _update_cards(document: Any, before: Mapping[str, Data], wanted: dict[str, Data]) -> None:
    key = _key(document, "card")
    tables, order = document.get(key, []), list(wanted)
    for at in reversed(range(len(tables))):
        name = folded(str(tables[at][_key(tables[at], "id")]))
        if name in wanted:
            _update(tables[at], before[name], wanted.pop(name))
        else:
            del tables[at]
    for card in wanted.values():
        table = tomlkit.table()
        _update(table, {}, card)
        table.trivia.indent = "\n"
        document.setdefault(key, tomlkit.aot()).append(table)
    tables = document.get(key, [])
    places = [order.index(folded(str(table[_key(table, "id")]))) for table in tables]
    if places != sorted(places):
        moved = [tables.pop(0) for _ in places]
        for _, table in sorted(zip(places, moved, strict=True), key=itemgetter(0)):
            tables.append(table)


def _update(table: Any, old: Data, new: Data) -> None:
    for name in old | new:
        if old.get(name) != new.get(name):
            if name in new:
                table[_key(table, name)] = _item(new[name])
            else:
                table.pop(_key(table, name), None)


def _key(table: Mapping[str, Any], name: str) -> str:
    """Return a field's name as the user spelled it."""
    return next((key for key in table if plain_word(key) == name), name)


def _item(value: Any) -> Any:
    """Keep tables inline, and give each of several effects a line."""
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({name: _item(inner) for name, inner in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_item, value))
        return array.multiline(len(value) > 1 and isinstance(value[0], dict))
    return value


def _data(cards: CardSet) -> Data:
    """Return a set's data without what may be left out."""
    data = card_file.to_data(cards)
    usual = CLASSIC_RULINGS._asdict()
    table = {name: one for name, one in data["table"].items() if usual.get(name) != one}
    entries = []
    for card in data["card"]:
        card["effects"] = [_short(effect) for effect in card["effects"]]
        for effect in card["effects"]:
            if not any(field.name == "n" for field in verbs.define(effect["do"]).fields):
                del effect["n"]
        entries.append(_short({name: card[name] for name in _CARD_ORDER if name in card}))
    return data | {"society": _short(data.get("society", {})), "table": table, "card": entries}


def _short(data: Data) -> Data:
    """Words that are the same in both languages are given once, and nothing empty is given."""
    short = {}
    for name, value in data.items():
        once = isinstance(value, dict) and "ja" in value and value["ja"] == value["en"]
        short[name] = value["ja"] if once else value
    return {name: one for name, one in short.items() if one not in ("", [])}


def _with_comments(text: str, earlier: str) -> str:
    lost = Counter(toml_text.comments(earlier)) - Counter(toml_text.comments(text))
    return "\n".join([text.rstrip("\n"), "", *lost.elements(), ""]) if lost else text

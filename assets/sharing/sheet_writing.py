"""A card set as CSV, one card a row. Each has the set's settings, so that any may be deleted."""

import csv
import io
from pathlib import Path

from assets.sharing import sheet_effects
from assets.sharing.sheet_columns import guarded, heading
from assets.wording.words import word
from game.reason import LANGUAGES, Language, Reason, Text
from game.shinsengumi.cards.model import CLASSIC_RULINGS, NO_WORDS, UNCROPPED, Card, CardSet
from saves.card_sets import set_file

Row = dict[str, object]


def write(path: Path, cards: CardSet, language: Language, *, force: bool = True) -> None:
    set_file.write_with_pictures(path, cards, lambda named: as_csv(named, language), force=force)


def as_csv(cards: CardSet, language: Language) -> bytes:
    """Its mark tells Excel that it is UTF-8. The set's pictures must be file names."""
    rows = [_row(cards, card, language) | _settings(cards) for card in cards.cards]
    columns: dict[str, list[object]] = {}
    for name in rows[0]:
        values = [row[name] for row in rows]
        words = [value for value in values if isinstance(value, Text)]
        if any(one.ja != one.en for one in words):
            order = sorted(LANGUAGES, key=lambda one: one != language)
            columns |= {f"{name}.{tag}": [one.of(tag) for one in words] for tag in order}
        else:
            columns[name] = [one.ja for one in words] if words else values
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(heading(name, language) for name in columns)
    for cells in zip(*columns.values(), strict=True):
        writer.writerow(guarded(cell) if isinstance(cell, str) else cell for cell in cells)
    return text.getvalue().encode("utf-8-sig")


def _row(cards: CardSet, card: Card, language: Language) -> Row:
    return {
        "name": card.name,
        "kind": word(Reason(f"shinsengumi/game.kind.{card.kind}"), language),
        "copies": card.copies,
        "points": card.points if card.kind == "plot" else "",
        "on_field": cards.opening_field.count(card.id) or "",
        "effects": sheet_effects.written(card.effects, language),
        "flavour": card.flavour,
        "picture": card.picture,
        "crop": "" if card.crop == UNCROPPED else " ".join(map(str, card.crop)),
        "id": card.id,
    }


def _settings(cards: CardSet) -> Row:
    """Those that few sets change have a column only if they are changed."""
    hand, goals = dict(cards.opening_hand), cards.points_to_win
    usual: Row = {
        "set_name": cards.name,
        "credit": cards.credit,
        "points_to_win": " ".join(map(str, goals)) if len(set(goals)) > 1 else goals[0],
        "plots_dealt": hand["plot"],
        "treasures_dealt": hand["treasure"],
        "rally_below": cards.rally_below,
    }
    rare: Row = {"motto": cards.motto, "back": cards.back, "leader": cards.leader}
    for name, value in cards.rulings._asdict().items():
        if value != getattr(CLASSIC_RULINGS, name):
            rare[name] = "TRUE" if value is True else value
    rare["set_id"] = cards.id
    return usual | {name: value for name, value in rare.items() if value not in ("", NO_WORDS)}

"""A card set from a spreadsheet. It is checked as a file is, and a fault names its cell."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce
from itertools import count
from pathlib import Path
from typing import Any, get_args

from assets.sharing import sheet_effects, sheet_rows
from assets.sharing.sheet_columns import OF_CARDS, WORDS
from assets.sharing.sheet_rows import Row, Rows
from game.reason import LANGUAGES, FudayaError, Reason
from game.shinsengumi.cards import card_file, file_card
from game.shinsengumi.cards.file_fields import CardSetError, FileTable, folded, plain_word, shown
from game.shinsengumi.cards.model import HELD, SEAT_COUNTS, Card, CardSet, Crop, Kind, Rulings
from saves.card_sets import set_file
from saves.card_sets.set_file import Source
from saves.disk.ambiguous_text import settled
from saves.disk.files import read_bytes
from saves.disk.text import Decoder

_USUAL_FIELD, _MOST_FAULTS = 3, 5
_NUMBER = re.compile(r"[x×]? ?(\d{1,9}(?:[.,]0{1,2}|[.,]\d+e[+-]\d\d)?) ?(?:枚|点|人|pts?|x)?")
_HERE = Reason("shinsengumi/card_set.place.top")  # `at` names the cell instead
_YES_OR_NO = {"yes": True, "no": False, "はい": True, "いいえ": False, 1: True, 0: False}
_COLUMNS = {  # of the fields of a file that are called otherwise here
    "opening_field": "on_field",
    "opening_hand": "plots_dealt",
    "opening_hand.plot": "plots_dealt",
    "opening_hand.treasure": "treasures_dealt",
    "name": "set_name",
    "id": "set_id",
}


def read(
    path: Path,
    notices: list[Reason] | None = None,
    *,
    decoder: Decoder = settled,
    like: CardSet | None = None,
) -> tuple[Source, list[Reason]]:
    """Return the set, and all that was guessed or passed over. See `set_file.read`.

    `like` lends its goals and rulings, where the spreadsheet gives none.
    """
    text, encoding = decoder(read_bytes(path, set_file.SIZE_LIMIT), str(path))
    with set_file.in_file(path):
        sheet = _Sheet(sheet_rows.read(text))
        cards, taken = sheet.card_set(like), {}
        for name in cards.pictures:
            with sheet.at(*sheet.place_of_picture(name)):
                taken[name] = set_file.take_named(path.parent, name, notices)
    return set_file.source_of(cards, taken, "", encoding), sheet.notes


class _Sheet:
    """Turns rows into the data of a card-set file."""

    def __init__(self, rows: Rows) -> None:
        self._rows, self.notes = rows, [*rows.passed_over]
        self._of_cards = [row for row in rows.rows if any(map(_is_of_a_card, row.cells))]
        self._guessed: dict[str, list[int]] = {"free_text": [], "one_copy": [], "new_id": []}
        columns = (column for column in rows.headings if not _is_of_a_card(column))
        self._settings = {one: found for one in columns if (found := self._setting(one))}

    def _setting(self, column: str) -> tuple[int, str] | None:
        """Return its row and cell. One that differs from all the rest has been edited."""
        given = [(row.number, row.cells[column]) for row in self._rows.rows if column in row.cells]
        counts = Counter(cell for _, cell in given)
        if len(counts) < 2:
            return next(iter(given), None)
        edited = [one for one in given if counts[one[1]] == 1]
        if len(counts) > 2 or len(edited) != 1:
            row = next(number for number, cell in given if cell != given[0][1])
            raise self._rows.fault(row, column, Reason("workshop/sheet.differs", row=given[0][0]))
        heading = self._rows.headings[column][1]
        self.notes.append(Reason("workshop/sheet.edited", heading=heading, row=edited[0][0]))
        return edited[0]

    def card_set(self, like: CardSet | None) -> CardSet:
        if not self._of_cards:
            raise CardSetError(Reason("workshop/sheet.no_cards"))
        cards: list[Card] = []
        field: list[str] = []
        faults: list[Reason] = []
        for row, id in zip(self._of_cards, self._ids(), strict=True):
            try:
                with self.at(row.number):
                    card, on_field = self._card(row, id, sum(one.copies for one in cards))
                cards, field = [*cards, card], field + [card.id] * on_field
            except CardSetError as error:
                faults.append(error.reason)
            if len(faults) == _MOST_FAULTS:
                break
        if faults:
            both = "workshop/workshop.both"
            raise CardSetError(reduce(lambda a, b: Reason(both, first=a, second=b), faults))
        guesses = ((what, rows) for what, rows in self._guessed.items() if rows)
        self.notes += [Reason(f"workshop/sheet.guess.{what}", rows=rows) for what, rows in guesses]
        return self._with_settings(cards, field, like)

    def _ids(self) -> Iterator[str]:
        """A row that was copied to make a new card still has the old one's id."""
        typed = [folded(row.cells.get("id", "")) for row in self._of_cards]
        taken, seen = set(typed), set()
        free = (id for n in count(1) if (id := f"card_{n}") not in taken)
        for row, id in zip(self._of_cards, typed, strict=True):
            self._guessed["new_id"] += [row.number] * bool(id and id in seen)
            yield id if id and id not in seen else next(free)
            seen.add(id)

    def place_of_picture(self, name: str) -> tuple[int, str]:
        rows = (row.number for row in self._of_cards if row.cells.get("picture") == name)
        return (row, "picture") if (row := next(rows, 0)) else (0, "back")

    @contextmanager
    def at(self, row: int, column: str = "") -> Iterator[None]:
        """Give a fault its cell. Row 0 stands for that of a setting."""
        try:
            yield
        except FudayaError as error:
            why = error.reason
            if not column:
                field, inner = str(why.values["field"]), why.values["why"]
                assert isinstance(inner, Reason)
                field = field.removeprefix("table.").removeprefix("society.")
                field, why = field if row else _COLUMNS.get(field, field), inner
                column, _, part = re.sub(r"\[\d+\]", "", field).partition(".")
                if column == "effects" and part:
                    why = Reason("workshop/sheet.in_effect", part=part, why=why)
                column = f"{column}.{part}" if column in WORDS and part else column
            row = row or self._settings.get(column, (self._of_cards[0].number,))[0]
            raise self._rows.fault(row, column, why) from error

    def _card(self, row: Row, id: str, earlier: int) -> tuple[Card, int]:
        """Return it, and how many start on the field. `earlier` counts the deck so far."""
        cells = row.cells
        raw: dict[str, Any] = {"id": id, **_numbers(cells, "copies", "points", "on_field")}
        raw |= {name: words for name in ("name", "flavour") if (words := _words(cells, name))}
        kind = plain_word(
            re.sub("(?<=[^s])s$|カード$|札$| card$", "", folded(cells.get("kind", "")))
        )
        raw["effects"], untimed = sheet_effects.read(_unless_dash(cells.get("effects", "")), kind)
        raw |= {"kind": kind, "picture": cells.get("picture", "")}
        raw["crop"] = _several(cells.get("crop", ""), Crop._fields)
        entry = FileTable(raw, (*file_card.CARD_FIELDS, "on_field"), _HERE)
        if kind not in get_args(Kind):
            kinds = [Reason(f"shinsengumi/game.kind.{one}") for one in get_args(Kind)]
            why = Reason("workshop/sheet.no_kind", kinds=kinds)
            if kind:
                why = Reason("workshop/sheet.not_a_kind", word=shown(cells["kind"]), kinds=kinds)
            raise entry.error("kind", why)
        card = file_card.read(entry)
        if (on_field := entry.number("on_field", 0, card.copies, 0)) and not card.is_troop:
            raise entry.error("on_field", Reason("shinsengumi/card_set.not_troop", card=card.name))
        if earlier + card.copies > (most := card_file.MAX_CARDS):
            raise entry.error("copies", Reason("shinsengumi/card_set.deck_too_big", most=most))
        self._guessed["free_text"] += [row.number] * untimed
        if "copies" in self._rows.headings and "copies" not in cells:
            self._guessed["one_copy"].append(row.number)
        return card, on_field

    def _with_settings(self, cards: list[Card], field: list[str], like: CardSet | None) -> CardSet:
        cells = {column: cell for column, (_, cell) in self._settings.items()}
        table: dict[str, Any] = card_file.to_data(like)["table"] if like else {}
        table |= _numbers(cells, "points_to_win", "rally_below", *Rulings._fields)
        for flag in table.keys() & {"each_ally", "ally_treasure"}:
            table[flag] = _YES_OR_NO.get(table[flag], table[flag])
        by_seats = _several(cells.get("points_to_win", ""), [str(n) for n in SEAT_COUNTS])
        if len(by_seats) == len(SEAT_COUNTS):
            table["points_to_win"] = by_seats
        dealt = _numbers(cells, *(f"{kind}s_dealt" for kind in HELD))
        hand: dict[str, object] = {name.removesuffix("s_dealt"): n for name, n in dealt.items()}
        if not self._rows.headings.keys() & {"on_field", "plots_dealt", "treasures_dealt"}:
            field, hand = self._usual_opening(cards)
        table |= {"opening_field": field, "opening_hand": hand}
        leader = cells.get("leader", "")
        leader = next((one.id for one in cards if leader in one.name), leader)
        society = {name: cells.get(name, "") for name in ("credit", "back")}
        society |= {"id": cells.get("set_id", ""), "leader": leader}
        words = {"name": _words(cells, "set_name") or "", "motto": _words(cells, "motto") or ""}
        data = {"card": list(map(file_card.to_data, cards)), "table": table}
        with self.at(0):
            return card_file.from_data(data | {"society": society | words})

    def _usual_opening(self, cards: list[Card]) -> tuple[list[str], dict[str, object]]:
        """Deal as the editor would, if the deck is large enough."""
        troops = [card for card in cards if card.is_troop]
        hand = [kind for kind in HELD if any(card.kind == kind for card in cards)]
        first = max(troops, key=lambda card: card.copies, default=None)
        field = [first.id] * min(first.copies, _USUAL_FIELD) if first else []
        if not first or len(field) + len(hand) >= sum(card.copies for card in cards):
            return [], {}
        self.notes.append(Reason("workshop/sheet.opening", card=first.name, n=len(field)))
        return field, dict.fromkeys(hand, 1)


def _is_of_a_card(column: str) -> bool:
    return column.partition(".")[0] in OF_CARDS


def _words(cells: dict[str, str], name: str) -> dict[str, str]:
    """A column that names no language serves for any that has none of its own."""
    found: dict[str, str] = {
        one: cells.get(f"{name}.{one}") or cells.get(name, "") for one in LANGUAGES
    }
    return found if any(found.values()) else {}


def _unless_dash(cell: str) -> str:
    return "" if folded(cell) in ("-", "–", "—", "―", "ー", "なし", "none", "n/a") else cell


def _numbers(cells: dict[str, str], *columns: str) -> dict[str, Any]:
    """Take a number as a spreadsheet may show it: `4.00`, `4,0`, `4.0E+00`, `×4` or `4枚`."""
    found: dict[str, Any] = {}
    for column in columns:
        if (cell := folded(cells.get(column, ""))) and (column == "copies" or _unless_dash(cell)):
            bare = _NUMBER.fullmatch(cell)
            n = float(bare[1].replace(",", ".")) if bare else None
            found[column] = int(n) if n is not None and n.is_integer() else cell
    return found


def _several(cell: str, names: list[str] | tuple[str, ...]) -> dict[str, str]:
    """The last takes all that is left, so that one too many is a fault."""
    parts = re.split(r"[ ,/]+", folded(cell), maxsplit=len(names) - 1)
    return dict(zip(names, parts, strict=False)) if cell else {}

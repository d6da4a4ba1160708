"""The rows of a spreadsheet's text: its separator, its headings, and each cell by its column."""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from assets.sharing.sheet_columns import column_of, unguarded
from game.reason import Reason
from game.shinsengumi.cards.file_fields import CardSetError, folded, shown

_SEPARATORS = ",;\t"
_LOOKED_AT = 100  # rows in which the headings are sought
_TOTALS = ("total", "totals", "sum", "grand total", "合計", "計", "総計")


class Row(NamedTuple):
    """One row's filled cells, by column."""

    number: int  # as a spreadsheet shows it
    cells: dict[str, str]


@dataclass(frozen=True)
class Rows:
    """What lies under the headings."""

    headings: dict[str, tuple[int, str]]  # each known column's place, and its name as typed
    rows: list[Row]
    passed_over: list[Reason]

    def fault(self, row: int, column: str, why: Reason) -> CardSetError:
        """Name a cell. A column of words is found in either language."""
        found = (at for name, at in self.headings.items() if column in (name, name.split(".")[0]))
        place, typed = next(found, (-1, ""))
        if place < 0:
            heading = Reason(f"workshop/sheet.column.{column.split('.')[0]}")
            return CardSetError(Reason("workshop/sheet.lacks", row=row, heading=heading))
        return _at_cell(row, place, typed, why)


def read(text: str) -> Rows:
    separator, skipped = _find_headings(text)
    lines = islice(_lines(text, separator), skipped, None)
    number, names = next(lines)
    headings: dict[str, tuple[int, str]] = {}
    for place, typed in enumerate(names):
        if (column := column_of(typed)) in headings:
            raise _at_cell(number, place, typed, Reason("shinsengumi/card_set.twice"))
        if column:
            headings[column] = place, typed
    rows, notes, unread = [], [], set()
    for number, line in lines:
        filled = {place: cell for place, cell in enumerate(line) if cell}
        cells = {name: filled[at] for name, (at, _) in headings.items() if at in filled}
        if "kind" not in cells and any(folded(cell).rstrip(":") in _TOTALS for cell in line):
            notes.append(Reason("workshop/sheet.total", row=number))
        elif line[: len(names)] != names and line != ["```"]:  # repeated headings; a pasted fence
            if beyond := [place for place in filled if place >= len(names)]:
                raise _at_cell(number, beyond[0], "", Reason("workshop/sheet.beyond"))
            unread |= filled.keys() - {place for place, _ in headings.values()}
            rows += [Row(number, cells)] * bool(cells)
    if unread:
        columns = [shown(names[place]) or _letters(place) for place in sorted(unread)]
        notes.insert(0, Reason("workshop/sheet.unread", columns=columns))
    return Rows(headings, rows, notes)


def _find_headings(text: str) -> tuple[str, int]:
    """Return the separator and the count of rows above the headings, where most are known."""
    found = [
        (len(known), -number, separator)
        for separator in _SEPARATORS
        for number, line in enumerate(
            islice(csv.reader(_head(text), delimiter=separator), _LOOKED_AT)
        )
        if (known := set(filter(None, map(column_of, line))))
        if any(name.startswith("name") for name in known)
    ]
    if not found:
        raise CardSetError(Reason("workshop/sheet.no_headings"))
    _, above, separator = max(found, key=lambda one: one[:2])
    return separator, -above


def _head(text: str) -> io.StringIO:
    return io.StringIO(text[: csv.field_size_limit()].replace("\0", ""))


def _lines(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """It is strict, or a quote that is never closed would take all later rows into its cell."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, line in enumerate(reader, 1):
            yield number, [unguarded(cell.strip()) for cell in line]
    except csv.Error as error:
        raise CardSetError(Reason("workshop/sheet.quote", row=number + 1)) from error


def _at_cell(row: int, place: int, typed: str, why: Reason) -> CardSetError:
    key = "workshop/sheet.at" if typed else "workshop/sheet.at_unnamed"
    return CardSetError(Reason(key, row=row, column=_letters(place), heading=shown(typed), why=why))


def _letters(place: int) -> str:
    return (_letters(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)

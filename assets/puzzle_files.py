"""The shipped puzzles and the records that keep each vow, in `puzzles/`, one to a line.

A line is read only when it is asked for, so a damaged one spoils no other.
"""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

from game import document
from game.jobutsu.puzzles.puzzle import PER_REALM, Puzzle, puzzle_id, read
from game.jobutsu.record import JobutsuHistory, from_record
from game.reason import FudayaError, Reason, RecordError
from saves.disk.files import MB, read_bytes
from saves.disk.text import decode

FOLDER = Path(__file__).with_name("puzzles")
DAILY_POOL = 366
CHANGEOVER = date(2027, 1, 4)  # earlier dates keep the puzzles of the pool that they were played in
RETIRED = {"hell-10": 222557, "ghosts-10": 101602}  # the deals of the puzzles once in these places
T = TypeVar("T")


def on_map(realm: int, place: int) -> Puzzle:
    """Return a puzzle of the pilgrimage. Both numbers count from 1."""
    assert 1 <= place <= PER_REALM
    return _find("pilgrimage", puzzle_id(realm, place), read)


def as_begun(realm: int, place: int, deal: int) -> Puzzle:
    """Return the puzzle of a half-played game, which may since have lost its place to another."""
    if RETIRED.get(id := puzzle_id(realm, place)) == deal:
        return _find("retired", f"{id}-retired", read)
    return on_map(realm, place)


def from_pool(number: int) -> Puzzle:
    """Return one of the daily puzzles, counted from 1."""
    return _find("daily", f"daily-{number}", read)


def daily(day: date) -> Puzzle:
    pool = "daily" if day >= CHANGEOVER else "daily-2026"
    return _find(pool, f"daily-{day.toordinal() % DAILY_POOL + 1}", read)


def vow_record(vow: str) -> JobutsuHistory:
    return _find("vows", vow, from_record)


def _find(file: str, name: str, parse: Callable[[dict[str, Any]], T]) -> T:
    """Raise a `FudayaError` that names the file and the entry, if it cannot be used."""
    path = FOLDER / f"{file}.jsonl"
    try:
        lines = read_bytes(path, 8 * MB).splitlines()
        line = next((line for line in lines if f'"{name}"'.encode() in line[:60]), None)
        if line is None:
            raise RecordError(Reason("pilgrimage/map.no_line"))
        return parse(document.parse_object(decode(line, path.name), lines.index(line) + 1))
    except FudayaError as error:
        reason = Reason("pilgrimage/map.damaged", name=name, path=path, why=error.reason)
        raise RecordError(reason) from error

"""The index's SQLite file. It holds nothing that the records do not, so it can always be remade."""

import contextlib
import sqlite3
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

from game.progress import Progress
from saves.disk import folders

T = TypeVar("T")

_NAME = "past-games-3.sqlite3"  # a change to the schema takes a new number
_SCHEMA = """
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS folders (game TEXT PRIMARY KEY, changed INTEGER);
CREATE TABLE IF NOT EXISTS games (
    game TEXT, name TEXT,
    changed INTEGER,  -- the file's time, in nanoseconds
    listed INTEGER,  -- 1; 0 for a game that does not count, or a copy; NULL for a file that cannot be read
    moment REAL, day TEXT, outcome TEXT, turns INTEGER, par INTEGER,
    deal INTEGER, toll INTEGER, assisted INTEGER, daily TEXT,
    names TEXT,  -- the players', folded for searching
    lacks_winner INTEGER,
    copy_of TEXT,  -- in a sync tool's copy of a game that counts, the original's name
    society TEXT, rivals TEXT, seats INTEGER,  -- of one person's game against computers
    entry BLOB,
    UNIQUE (game, name)
);
CREATE INDEX IF NOT EXISTS by_moment ON games (listed, moment, game, outcome, day, deal, names);
CREATE INDEX IF NOT EXISTS by_kind ON games (listed, game, toll, assisted, moment, outcome, turns, par);
CREATE INDEX IF NOT EXISTS by_society ON games (listed, daily, society, rivals, assisted, seats, outcome)
    WHERE society IS NOT NULL;
CREATE INDEX IF NOT EXISTS by_change ON games (game, changed, name);
CREATE INDEX IF NOT EXISTS by_deal ON games (deal);
CREATE INDEX IF NOT EXISTS by_daily ON games (daily) WHERE daily IS NOT NULL;
CREATE INDEX IF NOT EXISTS by_lack ON games (moment) WHERE lacks_winner;
CREATE INDEX IF NOT EXISTS by_original ON games (game, copy_of) WHERE copy_of IS NOT NULL;
"""  # noqa: E501
_DISK_REFUSES = ("SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR")
# SQLite has no checksums, so damage may also come out as a value of the wrong kind.
_DAMAGE = (sqlite3.DatabaseError, msgspec.DecodeError, ValueError, TypeError, AttributeError)
_STEPS_BETWEEN_REPORTS = 100_000
_memory_guard = threading.Lock()


def using(work: Callable[[sqlite3.Connection], T]) -> T:
    """Do `work` on the index: on a new one if it is damaged, or in memory if the disk refuses."""
    path = folders.cache() / _NAME
    for _ in range(2):
        try:
            if not path.exists():
                _make_room(path)
            with contextlib.closing(sqlite3.connect(path, timeout=10)) as database:
                database.executescript(_SCHEMA)
                return work(database)
        except OSError:
            break
        except _DAMAGE as error:
            if getattr(error, "sqlite_errorname", "").startswith(_DISK_REFUSES):
                break
            with contextlib.suppress(OSError):
                path.unlink()
    with _memory_guard:
        return work(_in_memory(path))


def require_sound(database: sqlite3.Connection, progress: Progress | None) -> None:
    """Raise if the pages disagree, as after a power cut. That could hide games without an error."""

    def chance_to_cancel() -> None:
        if progress:
            progress(0, 0)

    database.set_progress_handler(chance_to_cancel, _STEPS_BETWEEN_REPORTS)
    try:
        (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    finally:
        database.set_progress_handler(None, 0)
        chance_to_cancel()  # SQLite swallows what its handler raises
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict)


def _make_room(path: Path) -> None:
    """An index of another schema is of no more use, and may be large."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for other in set(path.parent.glob("past-games*.sqlite3")) - {path}:
        with contextlib.suppress(OSError):
            other.unlink()


@cache
def _in_memory(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(":memory:", check_same_thread=False)
    database.executescript(_SCHEMA)
    return database

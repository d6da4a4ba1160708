"""Keeping the index in step with the files in `finished/`."""

import contextlib
import os
import sqlite3
import stat
import time
from collections.abc import Iterable
from typing import Any

import msgspec

from game import GAMES, RUNS, document
from game.progress import Progress
from game.reason import FudayaError
from game.text import normalised
from saves.disk import store
from saves.disk.documents import read_object
from saves.games.game_folders import finished_folder
from saves.past_games import summaries
from saves.past_games.database import require_sound, using
from saves.past_games.summaries import Ended, PastGame

FOLDERS = (*GAMES, *RUNS)  # a kind of run is indexed as if it were a game
_BATCH = 1000  # files to a transaction, so that a cancelled first reading keeps what it has done
_RECENT = 200  # only the latest results are written again, to gain their par
_COARSEST_CLOCK = 2_000_000_000  # nanoseconds, on FAT
_PUT = f"INSERT OR REPLACE INTO games VALUES ({', '.join('?' * 20)})"
_COUNT_ONCE = """
UPDATE games AS copy SET listed = NOT (
    EXISTS (SELECT 1 FROM games WHERE game = copy.game AND name = copy.copy_of AND listed)
    OR EXISTS (
        SELECT 1 FROM games WHERE game = copy.game AND copy_of = copy.copy_of AND name < copy.name
    )
) WHERE game = ? AND copy_of IS NOT NULL
"""


def refresh(
    database: sqlite3.Connection,
    game: str,
    progress: Progress | None = None,
    *,
    thorough: bool = False,
) -> bool:
    """Take in new, removed and lately rewritten files, and tell whether there were any.

    Only a `thorough` look, at the time of every file, notices an old one that was edited.
    """
    folder = finished_folder(game)
    try:
        changed = folder.stat().st_mtime_ns
    except OSError:
        changed = 0
    seen = database.execute("SELECT changed FROM folders WHERE game = ?", (game,)).fetchone()
    if seen == (changed,) and not thorough:
        return False
    # A change within the same tick of the disk's clock would leave the folder's time as it is.
    settled = time.time_ns() - changed > _COARSEST_CLOCK
    names: set[str] = set()
    with contextlib.suppress(OSError):
        names = set(os.listdir(folder))  # noqa: PTH208 (a Path apiece is slow)
    new, gone = _compare(database, game, names)
    latest = "SELECT name, changed FROM games WHERE game = ? ORDER BY changed DESC LIMIT ?"
    times = database.execute(latest, (game, -1 if thorough else _RECENT)).fetchall()
    prefix = f"{folder}{os.sep}"
    stale = []
    for number, (name, was) in enumerate(times):
        if progress and not number % _BATCH:
            progress(0, 0)  # a chance to cancel
        if name in names and _changed(prefix + name) != was:
            stale.append(name)
    stale += sorted(name for name in new if store.is_ours(name, ".json") and name.isprintable())
    for start in range(0, len(stale), _BATCH):
        if progress:
            progress(start, len(stale))
        rows = [_read(game, name, prefix + name) for name in stale[start : start + _BATCH]]
        with database:
            database.executemany(_PUT, rows)
    with database:
        database.executemany("DELETE FROM games WHERE game = ? AND name = ?", gone)
        database.execute(_COUNT_ONCE, (game,))
        database.execute("REPLACE INTO folders VALUES (?, ?)", (game, changed if settled else None))
    return bool(stale or gone)


def check_every_file(progress: Progress | None = None, games: Iterable[str] = FOLDERS) -> bool:
    """Look for files edited by hand and for damage too, and tell whether anything changed."""

    def work(database: sqlite3.Connection) -> list[bool]:
        changed = [refresh(database, game, progress, thorough=True) for game in games]
        require_sound(database, progress)
        return changed

    return any(using(work))


def work_out_winners(most: int = 20) -> bool:
    """Replay the latest few Shinsengumi games that were stored without their winner.

    Tell whether there were any.
    """

    def work(database: sqlite3.Connection) -> bool:
        lacking = "SELECT changed, entry FROM games WHERE lacks_winner ORDER BY moment DESC LIMIT ?"
        found = database.execute(lacking, (most,)).fetchall()
        rows = [_row(_replayed(summaries.parse(entry)), changed, False) for changed, entry in found]
        with database:
            database.executemany(_PUT, rows)
            database.executemany(_COUNT_ONCE, [(game,) for game in FOLDERS])
        return bool(rows)

    return using(work)


def folded(text: str) -> str:
    """Return `text` as it is searched: without differences of case or width."""
    return normalised("NFKC", text).casefold()


def _compare(
    database: sqlite3.Connection, game: str, names: set[str]
) -> tuple[set[str], list[tuple[str, str]]]:
    """Return the names that the index lacks, and the keys of its rows whose files are gone."""
    query = "SELECT group_concat(name, '/') FROM games WHERE game = ?"  # twice as quick as rows
    (joined,) = database.execute(query, (game,)).fetchone()
    known = joined.split("/") if joined else []
    new = names.difference(known)
    if len(names) - len(new) == len(known):
        return new, []
    return new, [(game, name) for name in known if name not in names]


def _replayed(entry: PastGame) -> PastGame:
    from game.shinsengumi.record import from_record
    from saves.shinsengumi.policy import facts

    with contextlib.suppress(FudayaError):  # opening the game will say what is wrong with it
        found = facts(from_record(read_object(entry.path)))
        entry.result = document.convert(msgspec.to_builtins(entry.result) | found, Ended)
    return entry


def _changed(path: str) -> int:
    """Return when an ordinary file was written, or 0 for anything else."""
    try:
        status = os.stat(path)  # noqa: PTH116 (a Path apiece is slow)
    except OSError:
        return 0
    return min(status.st_mtime_ns, 2**63 - 1) if stat.S_ISREG(status.st_mode) else 0


def _read(game: str, name: str, path: str) -> tuple[Any, ...]:
    changed = _changed(path)
    try:
        entry = summaries.read(game, name, path) if changed or os.path.isfile(path) else None  # noqa: PTH113
    except OSError:
        entry, changed = None, 0  # so that a thorough look tries it again
    if not entry:
        return game, name, changed, *[None] * 17
    return _row(entry, changed, bool(entry.seats) and not entry.result.points)


def _row(entry: PastGame, changed: int, lacks_winner: bool) -> tuple[Any, ...]:
    when, result = entry.when, entry.result
    solo = entry.solo if entry.winner or result.status == "abandoned" else None
    return (
        entry.game,
        entry.name,
        changed,
        not entry.guided,
        when.timestamp() if when else None,
        when.date().isoformat() if when else "",
        entry.outcome,
        result.turns,
        result.par,
        entry.deal,
        entry.toll,
        entry.assisted or bool(solo and solo.eased),
        entry.daily,
        folded("\n".join(player.name[:200] for player in entry.players)),
        lacks_winner,
        None if entry.guided else entry.copy_of,
        *((solo.society, solo.rivals, len(entry.seats)) if solo else (None, None, None)),
        msgspec.json.encode(entry),
    )

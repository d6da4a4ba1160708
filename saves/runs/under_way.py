"""The runs in progress: listing them, and taking one up again."""

import contextlib
import time
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game import RUNS
from game.reason import Reason
from game.runs.course import AnyCourse, Course
from game.runs.run import AnyRun, K, P, S
from saves.disk import locks, recency, store, unsaved
from saves.disk.documents import Document
from saves.games import copies, game_folders, tally
from saves.games.game_file import GameFile
from saves.runs.run_file import RunFile, Stored, parse


class WaitingRun(NamedTuple):
    """A run that can be continued, unless it is open `elsewhere`, in another window."""

    id: str
    run: AnyRun
    played: float  # when it was last saved, in seconds since 1970
    elsewhere: bool


def count(kind: str) -> int:
    return tally.count(kind, {id: not file.is_done for id, file in _unsaved(kind).items()})


def note_played(kind: str) -> None:
    """Put a kind of run ahead of its game's games in progress, until one of those is played."""
    recency.touch(game_folders.playing_folder(RUNS[kind]) / kind)


def was_played_last(kind: str) -> bool:
    """Tell whether Continue should prefer a run to the games in progress."""
    folder = game_folders.playing_folder(RUNS[kind])
    latest = recency.latest_first(folder, [folder / kind, *store.listed(folder, ".json")])[0]
    return latest.name == kind and count(kind) > 0


def listed(course: AnyCourse, notices: list[Reason]) -> list[WaitingRun]:
    """Return them, the last played first."""
    owed = _unsaved(course.id)
    found = [WaitingRun(id, f.run, time.time(), False) for id, f in owed.items() if not f.is_done]
    for path in _files(course):
        if path.stem not in owed and (stored := _load(course, path, notices)):
            with contextlib.suppress(OSError):  # another window may just have finished it
                played = min(path.stat().st_mtime, time.time())
                elsewhere = locks.held_elsewhere(game_folders.lock_name(path))
                found.append(WaitingRun(path.stem, stored.run, played, elsewhere))
    return found


def resume(
    course: Course[K, S, P], notices: list[Reason], id: str | None = None
) -> RunFile[K, S, P] | None:
    """Open the run with this `id`, or the one played last, to be released by the caller.

    Return None if there is none. Raise `InUseError` if another window has it.
    """
    owed = _unsaved(course.id)
    for name, kept in reversed(owed.items()):
        if id in (None, name) and not kept.is_done:
            kept.hold()
            return kept
    for path in _files(course):
        if id not in (None, path.stem) or path.stem in owed:
            continue
        claimed = GameFile(path, notices)  # before it is read, so that it is read as it stays
        if not (stored := _load(course, path, notices)):
            claimed.release()
            continue
        file = RunFile(course, stored, claimed)
        if file.run.phase == "over":
            file.save()  # a kill may have come before its mark or its finished copy
        if file.run.status != "abandoned":
            return file
        file.finish()
        file.release()
    return None


def discard(course: AnyCourse, notices: list[Reason], id: str) -> None:
    """Put a run away for good. Raise `InUseError` if another window has it."""
    if file := resume(course, notices, id):
        file.abandon()
        file.release()


def _files(course: AnyCourse) -> list[Path]:
    copies.settle_folder(course.id)
    return game_folders.records_in(game_folders.playing_folder(course.id))


def _load(course: Course[K, S, P], path: Path, notices: list[Reason]) -> Stored[K, S, P] | None:
    return Document(path, partial(parse, course), notices).load()


def _unsaved(kind: str) -> dict[str, RunFile[Any, Any, Any]]:
    """Return this window's runs whose files are out of date, by id."""
    files = [key for key in unsaved.waiting() if isinstance(key, RunFile)]
    return {file.path.stem: file for file in files if file.course.id == kind}

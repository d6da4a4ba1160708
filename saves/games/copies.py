"""A sync tool's copies of a game in progress, such as `ID (conflicted copy).json`.

Of two files on one line of play, the one that got further stays. Two lines become two games.
"""

import contextlib
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from game import document
from game.reason import FudayaError
from saves.disk import locks, store
from saves.disk.documents import encode, read_object
from saves.disk.files import write_atomically
from saves.games import game_folders
from saves.games.marks import ID, Marks
from saves.games.policy import E, H, Policy, V

IsDone = Callable[[Marks], bool]  # as in `Mode`
_guard = threading.Lock()  # the window and its file worker share their claims on games


class _Line(msgspec.Struct):
    """How far a record's game has come."""

    moves: list[str] = []
    redo: list[str] = []

    def leads_to(self, other: "_Line") -> bool:
        ours = self.moves + self.redo
        return ours == (other.moves + other.redo)[: len(ours)]


def original_of(path: Path) -> Path:
    """Return the file of which this is a copy, or else itself."""
    found = ID.search(path.stem)
    return path.with_stem(found[0]) if found else path


def waiting(game: str) -> list[Path]:
    """Return the copies in `playing/`, by their names alone."""
    paths = store.listed(game_folders.playing_folder(game), ".json")
    return [path for path in paths if original_of(path) != path]


def settle(policy: Policy[H, V, E]) -> None:
    """Leave one file for each line of play in `playing/`, named by its game's id."""
    settle_folder(policy.rules.game, lambda marks: policy.mode_of(marks).is_done(marks))


def settle_folder(game: str, is_done: IsDone = lambda marks: False) -> None:
    """The same for any files that have an `id` and `moves`, such as runs."""
    with _guard:
        for path in waiting(game):
            # Trouble leaves the copy where it is, to be listed or explained like any other file.
            with (
                contextlib.suppress(FudayaError),
                locks.holding(game_folders.lock_name(path), patience=0),
            ):
                _settle(game, is_done, path, original_of(path))


def _settle(game: str, is_done: IsDone, copy: Path, original: Path) -> None:
    record = read_object(copy)
    if record.get("id") != original.stem:
        return
    with locks.holding(game_folders.lock_name(original), patience=0):
        if store.exists(original):
            _merge(record, read_object(original), original)
        elif not _has_ended(game, is_done, record):
            write_atomically(original, encode(record))
    store.remove(copy)


def _merge(theirs: dict[str, Any], ours: dict[str, Any], original: Path) -> None:
    their_line, our_line = (document.convert(one, _Line) for one in (theirs, ours))
    helped = {"assisted": True} if theirs.get("assisted") or ours.get("assisted") else {}
    if their_line.leads_to(our_line):
        if ours | helped != ours:
            write_atomically(original, encode(ours | helped))
    elif our_line.leads_to(their_line):
        write_atomically(original, encode(theirs | helped))
    else:
        id = Marks().id
        write_atomically(original.with_stem(id), encode(theirs | {"id": id}))


def _has_ended(game: str, is_done: IsDone, record: dict[str, Any]) -> bool:
    marks, line = Marks.of(record), document.convert(record, _Line)
    paths = store.listed(game_folders.finished_folder(game), ".json")
    ends = (read_object(path) for path in paths if path.name.startswith(marks.id))
    return is_done(marks) or any(line.leads_to(document.convert(end, _Line)) for end in ends)

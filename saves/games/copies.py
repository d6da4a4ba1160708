"""A sync tool's copies of a game in progress, such as `ID (conflicted copy).json`.

Of two files on one line of play, the one that got further stays. Two lines become two games.
"""

import contextlib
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


class _Line(msgspec.Struct):
    """How far a record's game has come."""

    moves: list[str] = []
    redo: list[str] = []

    def leads_to(self, other: "_Line") -> bool:
        ours = self.moves + self.redo
        return ours == (other.moves + other.redo)[: len(ours)]


def settle(game: str) -> None:
    """Leave one file for each line of play in `playing/`, named by its game's id."""
    for path in store.listed(game_folders.playing_folder(game), ".json"):
        # Trouble leaves the copy where it is, to be listed or explained like any other file.
        with contextlib.suppress(FudayaError):
            if (id := ID.search(path.stem)) and id[0] != path.stem:
                with locks.holding(game_folders.lock_name(path), patience=0):
                    _settle(game, path, path.with_stem(id[0]))


def _settle(game: str, copy: Path, original: Path) -> None:
    record = read_object(copy)
    if record.get("id") != original.stem:
        return
    line = document.convert(record, _Line)
    with locks.holding(game_folders.lock_name(original), patience=0):
        if store.exists(original):
            _merge(record, read_object(original), original)
        elif not any(line.leads_to(end) for end in _endings(game, original.stem)):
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


def _endings(game: str, id: str) -> list[_Line]:
    paths = store.listed(game_folders.finished_folder(game), ".json")
    return [document.convert(read_object(one), _Line) for one in paths if one.name.startswith(id)]

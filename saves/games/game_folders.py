"""Saved games, for both games: one record per file, in `playing/` and then in `finished/`.

This is where they lie and what they hold; `saves.games.session` plays them.
"""

import contextlib
import hashlib
import os
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game import document
from saves.disk import folders
from saves.disk.documents import encode
from saves.disk.files import patiently


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="milliseconds")


class Marks(msgspec.Struct):
    """The keys that the app adds to a record."""

    id: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-z-]{1,40}\Z")] = msgspec.field(
        default_factory=lambda: f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}"
    )
    started: str = msgspec.field(default_factory=_now)
    assisted: bool = False
    daily: str | None = None  # the date, for a daily deal
    guided: bool = False  # a guided first game, which no statistics count


class SessionKeys(msgspec.Struct):
    """A record's `session` key, which has a version of its own."""

    version: int = 1
    joined: list[int] = []  # the cursors inside a click, which undo and redo pass over
    given: int = 0  # the moves that it began with, which put nothing at stake
    tasks: dict[str, Any] = {}  # in `unfinished/`: what is left to do, and each task's draft

    @classmethod
    def of(cls, record: dict[str, Any]) -> "SessionKeys":
        keys = record.get("session")
        if not isinstance(keys, dict):
            return cls()
        document.check_version(keys, cls().version)
        return document.convert(keys, cls)


def result_keys(status: str, turns: int) -> dict[str, Any]:
    """Return the keys that a record gains by ending now."""
    return {"finished": _now(), "result": {"status": status, "turns": turns}}


def finished_name(game_id: str, moves: list[str]) -> str:
    """Name an ending by its moves, so that it counts once however often it is stored."""
    return f"{game_id}-{hashlib.sha256(encode(moves)).hexdigest()[:8]}"


def is_finished(game: str, game_id: str, moves: list[str]) -> bool:
    return os.access(finished_folder(game) / f"{finished_name(game_id, moves)}.json", os.F_OK)


def lock_name(path: Path) -> str:
    """Return the name under which a window claims a game in `playing/`."""
    return f"{path.parent.parent.name}-{path.stem}"


def remove(path: Path) -> None:
    with contextlib.suppress(OSError):
        patiently(path.unlink)


def unfinished_folder(game: str) -> Path:
    return folders.home() / game / "unfinished"


def finished_folder(game: str) -> Path:
    return folders.home() / game / "finished"


def playing_folder(game: str) -> Path:
    return folders.home() / game / "playing"


def latest_first(folder: Path) -> list[Path]:
    """Return a folder's records, the last written first."""
    dated = []
    with contextlib.suppress(OSError):
        for path in folder.glob("*.json"):
            with contextlib.suppress(OSError):  # another window may just have finished it
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]

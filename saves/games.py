"""Saved games, for both games: one record per file, in `playing/` and then in `finished/`.

This is where they lie and what they hold. The window plays them through `saves.session`; `Shelf`
is the simpler way for a script, which takes no lock and does not try a failed save again.
"""

import contextlib
import hashlib
import os
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from game import document
from game.history import History
from game.reason import Reason
from saves import folders, locks
from saves.documents import Document, encode
from saves.files import FileError, patiently, write_atomically

H = TypeVar("H", bound=History[Any, Any])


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


@dataclass(frozen=True)
class Format(Generic[H]):
    """How one game's history is stored."""

    game: str
    read: Callable[[dict[str, Any]], H]
    write: Callable[[H], dict[str, Any]]
    result: Callable[[Any], tuple[str, int]]  # a state's status ("playing" until it ends) and turn


@dataclass
class SavedGame(Generic[H]):
    """A game, its marks and its file in `playing/`."""

    history: H
    marks: Marks
    path: Path
    keys: SessionKeys = field(default_factory=SessionKeys)


class Shelf(Generic[H]):
    """One game's saves. Trouble never stops play: it is added to `notices`."""

    def __init__(self, stored: Format[H], notices: list[Reason]) -> None:
        self._format = stored
        self._notices = notices
        self._playing = playing_folder(stored.game)
        self._finished = finished_folder(stored.game)

    def resume(self) -> SavedGame[H] | None:
        """Return the game in progress that was played last, of those that no window has."""
        for path in latest_first(self._playing):
            if locks.held_elsewhere(lock_name(path)):
                continue
            if loaded := Document(path, self._parse, self._notices).load():
                game = SavedGame(loaded[0], loaded[1], path, loaded[2])
                if self._status(game.history.state) == "playing":
                    return game
                self.save(game)  # it ended just before a crash
        return None

    def begin(
        self, history: H, *, assisted: bool = False, daily: str | None = None, guided: bool = False
    ) -> SavedGame[H]:
        marks = Marks(assisted=assisted, daily=daily, guided=guided)
        game = SavedGame(history, marks, self._playing / f"{marks.id}.json")
        self.save(game)
        return game

    def save(self, game: SavedGame[H]) -> None:
        """Store the game as it stands. Call it after every move, undo and redo."""
        self._write(game.path, self._record(game))
        if (status := self._status(game.history.state)) != "playing":
            self._archive(game, status)

    def abandon(self, game: SavedGame[H]) -> None:
        """Put a game away. One never touched, or only undone from its end, leaves no new result."""
        history = game.history
        if history.moves and self._status(history.states[-1]) == "playing":
            self._archive(game, "abandoned")
        elif self._status(history.state) == "playing":
            self._forget(game)
        else:
            self.save(game)

    def add_to_result(self, game: SavedGame[H], **facts: object) -> None:
        """Add what was worked out later, such as par, to a finished game's `result`."""
        file = Document(self._archived(game), dict, self._notices)
        if (record := file.load()) and isinstance(record.get("result"), dict):
            file.save(record | {"result": record["result"] | facts})

    def _parse(self, data: dict[str, Any]) -> tuple[H, Marks, SessionKeys]:
        return self._format.read(data), document.convert(data, Marks), SessionKeys.of(data)

    def _status(self, state: object) -> str:
        return self._format.result(state)[0]

    def _record(self, game: SavedGame[H]) -> dict[str, Any]:
        return stored_record(self._format.write(game.history), game)

    def _write(self, path: Path, record: dict[str, Any]) -> bool:
        try:
            write_atomically(path, encode(record))
        except FileError as error:
            self._notices.append(Reason("files.not_saved", why=error.reason))
            return False
        return True

    def _archived(self, game: SavedGame[H]) -> Path:
        return self._finished / f"{finished_name(game.marks.id, game.history.played)}.json"

    def _archive(self, game: SavedGame[H], status: str) -> None:
        ending = result_keys(status, self._format.result(game.history.state)[1])
        path = self._archived(game)
        if os.access(path, os.F_OK) or self._write(path, self._record(game) | ending):
            self._forget(game)

    def _forget(self, game: SavedGame[H]) -> None:
        remove(game.path)


def stored_record(record: dict[str, Any], game: SavedGame[H]) -> dict[str, Any]:
    """Return a record with the keys that the app adds."""
    keys = {"session": msgspec.to_builtins(game.keys)} if game.keys != SessionKeys() else {}
    return record | msgspec.structs.asdict(game.marks) | keys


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


def in_progress(game: str) -> bool:
    """Tell, without reading it, whether there is a game to continue."""
    return bool(latest_first(playing_folder(game)))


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

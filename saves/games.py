"""Saved games, for both games: one record per file, in `playing/` and then in `finished/`.

Every game has a file of its own, so two open windows never write over each other's results.
"""

import contextlib
import hashlib
import os
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from game import document
from game.history import History
from game.reason import Reason
from saves import folders
from saves.documents import Document, encode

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


@dataclass(frozen=True)
class Format(Generic[H]):
    """How one game's history is stored."""

    game: str
    read: Callable[[dict[str, Any]], H]
    write: Callable[[H], dict[str, Any]]
    result: Callable[[Any], tuple[str, int]]  # a state's status ("playing" until it ends) and turn


@dataclass
class SavedGame(Generic[H]):
    history: H
    marks: Marks
    path: Path


class Shelf(Generic[H]):
    """One game's saves. Trouble never stops play: it is added to `notices`."""

    def __init__(self, stored: Format[H], notices: list[Reason]) -> None:
        self._format = stored
        self._notices = notices
        self._playing = _playing_folder(stored.game)
        self._finished = finished_folder(stored.game)

    def resume(self) -> SavedGame[H] | None:
        """Return the game in progress that was played last."""
        for path in _waiting(self._playing):
            if loaded := Document(path, self._parse, self._notices).load():
                game = SavedGame(*loaded, path)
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

    def _parse(self, data: dict[str, Any]) -> tuple[H, Marks]:
        return self._format.read(data), document.convert(data, Marks)

    def _status(self, state: object) -> str:
        return self._format.result(state)[0]

    def _record(self, game: SavedGame[H]) -> dict[str, Any]:
        return self._format.write(game.history) | msgspec.structs.asdict(game.marks)

    def _write(self, path: Path, record: dict[str, Any]) -> bool:
        return Document(path, dict, self._notices).save(record)

    def _archived(self, game: SavedGame[H]) -> Path:
        # Named by its moves, so that the same ending counts once however often it is stored.
        moves = hashlib.sha256(encode(game.history.played)).hexdigest()[:8]
        return self._finished / f"{game.marks.id}-{moves}.json"

    def _archive(self, game: SavedGame[H], status: str) -> None:
        turns = self._format.result(game.history.state)[1]
        ending = {"finished": _now(), "result": {"status": status, "turns": turns}}
        path = self._archived(game)
        if os.access(path, os.F_OK) or self._write(path, self._record(game) | ending):
            self._forget(game)

    def _forget(self, game: SavedGame[H]) -> None:
        with contextlib.suppress(OSError):
            game.path.unlink()


def finished_folder(game: str) -> Path:
    return folders.home() / game / "finished"


def in_progress(game: str) -> bool:
    """Tell, without reading it, whether there is a game to continue."""
    return bool(_waiting(_playing_folder(game)))


def _playing_folder(game: str) -> Path:
    return folders.home() / game / "playing"


def _waiting(folder: Path) -> list[Path]:
    dated = []
    with contextlib.suppress(OSError):
        for path in folder.glob("*.json"):
            with contextlib.suppress(OSError):  # another window may just have finished it
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]

"""Saved games, for both games: one record per file, in `playing/` and then in `finished/`."""

import hashlib
import os
from pathlib import Path

from saves.disk import folders, recency, store
from saves.disk.documents import encode


def finished_name(game_id: str, moves: list[str]) -> str:
    """Name an ending by its moves, so that it counts once however often it is stored."""
    return f"{game_id}-{hashlib.sha256(encode(moves)).hexdigest()[:8]}"


def is_finished(game: str, game_id: str, moves: list[str]) -> bool:
    return os.access(finished_folder(game) / f"{finished_name(game_id, moves)}.json", os.F_OK)


def lock_name(path: Path) -> str:
    """Return the name under which a window claims a game in `playing/`."""
    return f"{path.parent.parent.name}-{path.stem}"


def unfinished_folder(game: str) -> Path:
    return folders.home() / game / "unfinished"


def finished_folder(game: str) -> Path:
    return folders.home() / game / "finished"


def playing_folder(game: str) -> Path:
    return folders.home() / game / "playing"


def records_in(folder: Path) -> list[Path]:
    """Return a folder's records, the last played first."""
    return recency.latest_first(folder, store.listed(folder, ".json"))

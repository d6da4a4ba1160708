"""How much there is to continue, of games or runs, without the rules that a launch cannot await."""

from collections.abc import Mapping
from pathlib import Path

from game.reason import FudayaError, Reason
from saves.disk import store
from saves.disk.documents import Document, read_object
from saves.disk.files import FileError
from saves.games import copies, game_folders


def count(kind: str, owed: Mapping[str, bool]) -> int:
    """A damaged file adds none, and nor does a sync tool's copy.

    `owed` tells, of each whose file is out of date, whether it is still in progress.
    """
    stored = {copies.original_of(path).stem for path in _files(kind) if _is_whole(path)}
    return len(stored - owed.keys()) + sum(owed.values())


def set_damaged_aside(kind: str, notices: list[Reason]) -> None:
    """Tell the player of each file that `count` passes over as damaged."""
    for path in _files(kind):
        if not _is_whole(path):
            Document(path, dict, notices).load()


def _files(kind: str) -> list[Path]:
    return store.listed(game_folders.playing_folder(kind), ".json")


def _is_whole(path: Path) -> bool:
    try:
        read_object(path)
    except FileError:  # it is held for a moment, or another window has just finished it
        return store.exists(path)
    except FudayaError:
        return False
    return True

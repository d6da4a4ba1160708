"""Where the player's files live. `FUDAYA_HOME` puts them all in one folder."""

import os
from pathlib import Path, PureWindowsPath

import platformdirs

from game.reason import FudayaError, Reason

APP = "fudaya"
CARD_SETS = "card-sets"  # the library


def _override() -> Path | None:
    value = os.environ.get("FUDAYA_HOME")
    try:
        return Path(value).expanduser().absolute() if value else None
    except RuntimeError as error:
        raise FudayaError(Reason("common/files.no_home", path=value)) from error


def home() -> Path:
    """Return the folder of games, settings, poems and art packs."""
    return _override() or platformdirs.user_data_path(APP, appauthor=False)


def cache() -> Path:
    """Return the folder of things that can be made again."""
    override = _override()
    return override / "cache" if override else platformdirs.user_cache_path(APP, appauthor=False)


def portable(path: str) -> str:
    """Return a path to store: relative to the user's folder if inside it, so that it can move."""
    file = Path(path)
    return f"./{file.relative_to(home()).as_posix()}" if file.is_relative_to(home()) else path


def found(stored: str) -> str:
    """Undo `portable`. A library set's whole path, as once stored, leads to today's library."""
    if stored.startswith("./"):
        return str(home() / stored)
    tail = PureWindowsPath(stored).parts[-3:]  # it takes either slash
    moved = home().joinpath(*tail)
    return str(moved) if tail[:1] == (CARD_SETS,) and os.access(moved, os.F_OK) else stored


def downloads() -> Path:
    return _existing(platformdirs.user_downloads_path())


def documents() -> Path:
    return _existing(platformdirs.user_documents_path())


def _existing(folder: Path) -> Path:
    return folder if folder.is_dir() else Path.home()

"""Where the player's files live. `FUDAYA_HOME` puts them all in one folder."""

import os
from pathlib import Path

import platformdirs

from game.reason import FudayaError, Reason

APP = "fudaya"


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


def downloads() -> Path:
    return _existing(platformdirs.user_downloads_path())


def documents() -> Path:
    return _existing(platformdirs.user_documents_path())


def _existing(folder: Path) -> Path:
    return folder if folder.is_dir() else Path.home()

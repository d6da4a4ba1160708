"""The folders that people know by name, for the file chooser."""

import os
import stat
import string
import sys
from pathlib import Path

import platformdirs

from saves.disk import folders


def usual() -> dict[str, Path]:
    """Return those of the desktop, downloads, documents, pictures and home that exist."""
    places = {
        "desktop": platformdirs.user_desktop_path(),
        "downloads": folders.downloads(),
        "documents": folders.documents(),
        "pictures": platformdirs.user_pictures_path(),
    }
    home = Path.home()
    found = {name: path for name, path in places.items() if path != home and path.is_dir()}
    return found | {"home": home}


def drives() -> list[Path]:
    """Return Windows' drives, without waking any of them. Other systems have none."""
    present = 0
    if sys.platform == "win32":
        import ctypes

        present = ctypes.windll.kernel32.GetLogicalDrives()
    letters = enumerate(string.ascii_uppercase)
    return [Path(f"{letter}:\\") for bit, letter in letters if present >> bit & 1]


def is_hidden(entry: os.DirEntry[str]) -> bool:
    """Tell whether the system's own file manager would leave this out."""
    if sys.platform == "win32" and (
        entry.stat(follow_symlinks=False).st_file_attributes & stat.FILE_ATTRIBUTE_HIDDEN
    ):
        return True
    return entry.name.startswith(".")

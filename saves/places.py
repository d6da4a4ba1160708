"""The folders that people know by name, and names that any system takes for a file."""

import os
import re
import stat
import string
import sys
import unicodedata
from pathlib import Path

import platformdirs

from saves import folders

FORBIDDEN = '\\/:*?"<>|'
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)
_LONGEST = 180  # bytes, which leaves room for a number and a suffix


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


def file_name(words: str) -> str:
    """Make a user's words fit to name a file on every system. They may come out empty."""
    kept = (
        "_" if letter in FORBIDDEN or unicodedata.category(letter) in ("Cc", "Cs") else letter
        for letter in words
    )
    name = "".join(kept).encode()[:_LONGEST].decode(errors="ignore").strip(". ")
    return f"_{name}" if is_device(name) else name


def is_device(name: str) -> bool:
    """Tell whether Windows keeps this name, with any suffix, for a device."""
    return bool(_DEVICES.fullmatch(name))

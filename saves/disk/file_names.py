"""Names that any system takes for a file."""

import os
import re
import unicodedata
from itertools import chain, count
from pathlib import Path

from saves.disk import store

FORBIDDEN = '\\/:*?"<>|'


_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


_LONGEST = 180  # bytes, which leaves room for a number and a suffix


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


def unused(path: Path) -> Path:
    """Return `path`, or the first of `name-2`, `name-3`… that would replace nothing."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    names = chain([path], numbered)
    return next(free for free in names if not (os.path.lexists(free) or store.exists(free)))

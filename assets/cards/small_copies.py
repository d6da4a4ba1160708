"""Small copies of the baked pictures, which decode about ten times as fast.

A copy's name holds the checksum of its picture, so one that is out of date is never found.
`tools/bake_art.py` writes them.
"""

import zlib
from pathlib import Path

from assets.art_files import ART

BAKED, SMALL = ART / "baked", ART / "small"
CARD_WIDTH = 320
_SCREEN_WIDTH = 1920
TINY = 128  # enough for most props; these others are drawn wide as a table opens
_PROP_WIDTHS = {"byobu": _SCREEN_WIDTH, "ferry": 512, "cloud-bank": 512}
_PROP_WIDTHS |= dict.fromkeys(("hills", "town", "town-dark", "river", "river-dry"), 960)


def copy_width(name: Path) -> int:
    """Return the width of the copy of `baked/<name>`."""
    if name.parts[0] == "props":
        return _PROP_WIDTHS.get(name.stem, TINY)
    return _SCREEN_WIDTH if name.parts[0] == "backdrops" else CARD_WIDTH


def copy_stem(name: Path, picture: bytes) -> Path:
    """Return the copy's place under `small/`, without the suffix of its format."""
    return name.with_name(f"{name.stem}-{zlib.crc32(picture):08x}")


def quickest(path: Path, width: int) -> Path:
    """Return the copy of a baked picture if it is at least `width` wide, or else the picture."""
    if path.is_relative_to(BAKED) and width <= copy_width(name := path.relative_to(BAKED)):
        stem = SMALL / copy_stem(name, path.read_bytes())
        for suffix in (".jpg", ".png", ".webp"):
            if (copy := stem.with_name(stem.name + suffix)).exists():
                return copy
    return path

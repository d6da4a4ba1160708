"""Pillow's fonts, of which few are kept open."""

import threading
from functools import lru_cache
from pathlib import Path

from PIL import ImageFont

from assets.art_files import FontName, font_path

# FreeType fonts may not be shared between the window and the background worker.
LOCK = threading.RLock()


# On Windows under a Japanese path, Pillow copies the whole file for each size: so few are kept.
@lru_cache(maxsize=4)
def bundled(name: FontName, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_path(name), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8)
def borrowed(path: Path, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def release() -> None:
    """Let go of the fonts until there is more lettering to do."""
    bundled.cache_clear()
    borrowed.cache_clear()


def font_has(character: str, font: FontName) -> bool:
    with LOCK:
        face = bundled(font, 16)
        return bytes(face.getmask(character)) != bytes(face.getmask("\U0010ffff"))

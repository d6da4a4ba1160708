"""The computer's own fonts, for characters that the bundled ones lack."""

import contextlib
import os
import threading
from functools import cache
from pathlib import Path

from PIL import ImageFont

_SUFFIXES = (".ttf", ".otf", ".ttc")
_MOST = 400  # fonts searched; each stays open
# Beginnings of file names. Faces with serifs come first, since they suit the bundled Mincho.
_PREFERRED = (
    *("timesbd", "times new roman bold", "dejavuserif-bold.", "notoserif-bold."),
    *("notoserifcjk-bold", "yumin", "msmincho", "batang", "simsun", "mingliu", "songti"),
    *("applemyungjo", "malgun", "yugoth", "msyh", "notosanscjk", "ヒラキ", "ヒラギノ", "hiragino"),
    *("pingfang", "applesdgothic", "segoeui", "seguisym", "dejavusans-bold.", "arial unicode"),
    *("notosans-", "droidsansfallback", "ipa", "nanum", "wqy"),
)
_UNSUITABLE = ("lastresort", "adobeblank", "wingding", "webding")  # they fake what they lack
_NO_CHARACTER = "\U0010ffff"
_LOCK = threading.Lock()


def folders() -> list[Path]:
    """Return where Windows, macOS and Linux keep fonts."""
    home, known = Path(os.path.expanduser("~")), os.environ  # noqa: PTH111 - `Path` can raise
    shared = known.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
    places = [
        Path(known.get("WINDIR", "C:/Windows"), "Fonts"),
        Path(known.get("LOCALAPPDATA", home), "Microsoft/Windows/Fonts"),
        *(Path(top, "Library/Fonts") for top in ("/System", "/", home)),
        *(Path(top, "fonts") for top in shared.split(":")),
        Path(known.get("XDG_DATA_HOME") or home / ".local/share", "fonts"),
        home / ".fonts",
    ]
    return [place for place in places if place.is_absolute()]


@cache
def font_with(character: str) -> Path | None:
    """Return the most suitable installed font that can draw `character`."""
    with _LOCK:
        for path in _files():
            with contextlib.suppress(OSError):  # one glyph may be damaged
                if (font := _opened(path)) and bytes(font[0].getmask(character)) not in font[1]:
                    return path
    return None


@cache
def _files() -> list[Path]:
    def rank(path: Path) -> tuple[int, bool, Path]:
        name = path.name.lower()
        liked = (place for place, start in enumerate(_PREFERRED) if name.startswith(start))
        return next(liked, len(_PREFERRED)), "italic" in name or "oblique" in name, path

    found = {
        Path(folder, name)
        for top in folders()
        for folder, _, names in os.walk(top)
        for name in names
        if name.lower().endswith(_SUFFIXES) and not name.lower().startswith(_UNSUITABLE)
    }
    return sorted(found, key=rank)[:_MOST]


@cache
def _opened(path: Path) -> tuple[ImageFont.FreeTypeFont, tuple[bytes, bytes]] | None:
    """Return a font, with the two things that it may draw for a character that it lacks."""
    try:
        font = ImageFont.FreeTypeFont(path, 16, layout_engine=ImageFont.Layout.BASIC)
        return font, (b"", bytes(font.getmask(_NO_CHARACTER)))
    except (OSError, ValueError):  # damaged, or a bitmap font of fixed sizes
        return None

"""The computer's own fonts, for characters that the bundled ones lack."""

import contextlib
import os
import threading
from functools import cache, cached_property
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


class InstalledFonts:
    """The fonts in some folders, which are listed when a character is first asked for."""

    def __init__(self, tops: list[Path]) -> None:
        self._tops = tops
        self._found: dict[str, Path | None] = {}

    def font_with(self, character: str) -> Path | None:
        """Return the most suitable font that can draw `character`."""
        if character not in self._found:
            with _LOCK:
                able = (path for path in self._files if _draws(path, character))
                self._found[character] = next(able, None)
        return self._found[character]

    @cached_property
    def _files(self) -> list[Path]:
        found = {
            Path(folder, name)
            for top in self._tops
            for folder, _, names in os.walk(top)
            for name in names
            if name.lower().endswith(_SUFFIXES) and not name.lower().startswith(_UNSUITABLE)
        }
        return sorted(found, key=_rank)[:_MOST]


FONTS = InstalledFonts(folders())


def _rank(path: Path) -> tuple[int, bool, Path]:
    name = path.name.lower()
    liked = (place for place, start in enumerate(_PREFERRED) if name.startswith(start))
    return next(liked, len(_PREFERRED)), "italic" in name or "oblique" in name, path


def _draws(path: Path, character: str) -> bool:
    with contextlib.suppress(OSError):  # one glyph may be damaged
        if opened := _opened(path):
            font, blanks = opened
            return bytes(font.getmask(character)) not in blanks
    return False


@cache
def _opened(path: Path) -> tuple[ImageFont.FreeTypeFont, tuple[bytes, bytes]] | None:
    """Return a font, with the two things that it may draw for a character that it lacks."""
    try:
        font = ImageFont.FreeTypeFont(path, 16, layout_engine=ImageFont.Layout.BASIC)
        return font, (b"", bytes(font.getmask(_NO_CHARACTER)))
    except (OSError, ValueError):  # damaged, or a bitmap font of fixed sizes
        return None

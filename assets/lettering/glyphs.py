"""Which font draws each character: a bundled one, or else one that is installed."""

import unicodedata
from functools import cache, partial
from itertools import groupby
from pathlib import Path

from assets.art_files import FontName, font_path
from game.reason import Reason
from game.text import normalised

# Knowing these and the kanji by heart spares the window from loading Pillow at start-up.
COMMON = "、。・…「」『』（）：！？々ー〜×−±°♥—–·ō’“”←→↑↓　" + "".join(
    map(chr, [*range(0x20, 0x7F), *range(0x3041, 0x3094), *range(0x30A1, 0x30F7)])
)
# Windows types the dash and the wave with other code points than the fonts have.
_TWINS = {0x2015: "—", 0xFF5E: "〜"}
_MOST_NAMED = 4  # characters, in one warning


@cache
def has_glyph(character: str) -> bool:
    """Tell whether the bundled fonts have a character."""
    if character in COMMON or is_jis_kanji(character):
        return True
    from assets.lettering.fonts import font_has

    return font_has(character, "bold")


def is_jis_kanji(character: str) -> bool:
    return "一" <= character <= "鿿" and bool(character.encode("shift_jis", "ignore"))


def displayable(text: str) -> str:
    """Replace what no font has with its plain form, such as i for ī, rather than a box."""
    return "".join(map(_replaced, _composed(text)))


def missing(text: str) -> list[str]:
    """Return the characters that `displayable` cannot keep, other than invisible ones."""
    return [
        character
        for character in dict.fromkeys(_composed(text))
        if _replaced(character) != character and not _is_invisible(character)
    ]


def lacking(text: str) -> Reason | None:
    """Warn of characters that no font on this computer can draw."""
    if not (characters := missing(text)):
        return None
    codes = [f"U+{ord(character):04X}" for character in characters[:_MOST_NAMED]]
    return Reason("workshop/lettering.lacking", codes=codes, n=len(characters))


def runs(text: str, font: FontName) -> list[tuple[str, Path | None]]:
    """Split displayable text by the file that draws it, which is None for `font` itself."""
    if text.isascii() or not any(_stand_in(font, character) for character in text):
        return [(text, None)]
    return [("".join(run), path) for path, run in groupby(text, partial(_stand_in, font))]


def _composed(text: str) -> str:
    return normalised("NFC", text).translate(_TWINS)


def _is_invisible(character: str) -> bool:
    if "VARIATION SELECTOR" in unicodedata.name(character, ""):
        return True
    return character.isspace() or unicodedata.category(character) in ("Cc", "Cf", "Cs")


def _stand_in(font: FontName, character: str) -> Path | None:
    if _is_own(font, character):
        return None
    return font_path("bold") if has_glyph(character) else _installed(character)


@cache
def _is_own(font: FontName, character: str) -> bool:
    if character in COMMON:
        return (font, character) != ("brush", "〜")
    if is_jis_kanji(character) or _is_invisible(character):
        return True
    from assets.lettering.fonts import font_has

    return font_has(character, font)


def _installed(character: str) -> Path | None:
    # We set letters left to right and unjoined, which would garble Arabic or Hebrew unnoticed.
    backwards = unicodedata.bidirectional(character) in ("R", "AL")
    if backwards or unicodedata.category(character) == "Co":
        return None
    from assets.lettering.installed_fonts import FONTS

    return FONTS.font_with(character)


def _replaced(character: str) -> str:
    if character == "\n":
        return character
    if unicodedata.category(character) in ("Cc", "Cf", "Cs", "Mn", "Zl", "Zp"):
        return " " if character.isspace() else ""
    if has_glyph(character):
        return character
    if character.isspace():
        return " "
    if _installed(character):
        return character
    parts = normalised("NFKD", character)
    return "".join(p for p in parts if not unicodedata.combining(p) and has_glyph(p)) or "〓"

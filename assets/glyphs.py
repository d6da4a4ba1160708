"""Which characters the bundled fonts can show."""

import unicodedata
from functools import cache

# Knowing these and the kanji by heart spares the window from loading Pillow at start-up.
COMMON = "、。・…「」『』（）：！？々ー〜×·ō’“”←→↑↓　" + "".join(
    map(chr, [*range(0x20, 0x7F), *range(0x3041, 0x3094), *range(0x30A1, 0x30F7)])
)
# Windows types the dash and the wave with other code points than the fonts have.
_TWINS = {0x2015: "—", 0xFF5E: "〜"}


@cache
def has_glyph(character: str) -> bool:
    if character in COMMON or is_jis_kanji(character):
        return True
    from assets.lettering import font_has

    return font_has(character, "bold")


def is_jis_kanji(character: str) -> bool:
    return "一" <= character <= "鿿" and bool(character.encode("shift_jis", "ignore"))


def displayable(text: str) -> str:
    """Replace what the fonts lack with its plain form, such as i for ī, rather than a box."""
    return "".join(map(_replaced, unicodedata.normalize("NFC", text).translate(_TWINS)))


def _replaced(character: str) -> str:
    if character == "\n":
        return character
    if unicodedata.category(character) in ("Cc", "Cf", "Cs", "Mn", "Zl", "Zp"):
        return " " if character.isspace() else ""
    if has_glyph(character):
        return character
    parts = unicodedata.normalize("NFKD", character)
    return "".join(p for p in parts if not unicodedata.combining(p) and has_glyph(p)) or "〓"

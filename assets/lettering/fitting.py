"""Fitting text into a box with Pillow."""

from dataclasses import dataclass
from functools import lru_cache, partial

from PIL import Image, ImageDraw, ImageFont

from assets.art_files import FontName
from assets.lettering.fonts import LOCK, borrowed, bundled
from assets.lettering.glyphs import runs
from assets.lettering.linebreak import balanced

_SMALLEST = 0.55  # of the least size asked for: users' long texts shrink before they are cut
_REFERENCE = 100  # text is measured at this size, so that it breaks alike at every scale


@dataclass(frozen=True, slots=True)
class Fitted:
    """Text broken into lines, and the size at which they fit."""

    lines: list[str]
    size: float
    overflows: bool  # it did not fit at the least size asked for


def _parts(text: str, font: FontName, size: float) -> list[tuple[str, ImageFont.FreeTypeFont]]:
    """Split `text` by the font that has its characters."""
    return [
        (part, borrowed(path, size) if path else bundled(font, size))
        for part, path in runs(text, font)
    ]


def text_width(text: str, font: FontName, size: float) -> float:
    with LOCK:
        parts = _parts(text, font, _REFERENCE)
        return sum(face.getlength(part) for part, face in parts) * size / _REFERENCE


def fit(
    text: str,
    font: FontName,
    box: tuple[float, float],
    sizes: tuple[float, float],
    *,
    lines: int = 1,
    leading: float = 1.2,
) -> Fitted:
    """Shrink from the first of `sizes` until `text` fits `box` in `lines` lines."""
    size, least = sizes
    while True:
        broken = balanced(text, box[0], partial(line_width, font=font, size=size))
        room = max(1, int(box[1] / (size * leading) + 0.05))
        allowed = min(lines, room) if size >= least else room
        if len(broken) <= allowed:
            return Fitted(broken, size, overflows=size < least)
        if size <= least * _SMALLEST:
            return Fitted([*broken[: allowed - 1], broken[allowed - 1][:-1] + "…"], size, True)
        size -= 1


def line_width(text: str, font: FontName, size: float) -> float:
    """A quicker `text_width`: our fonts have no kerning, so a line is the sum of its characters."""
    return sum(_advance(character, font) for character in text) * size / _REFERENCE


@lru_cache(maxsize=4096)
def _advance(character: str, font: FontName) -> float:
    return text_width(character, font, _REFERENCE)


def letter(
    image: Image.Image,
    centre: tuple[float, float],
    lines: list[str],
    font: FontName,
    size: float,
    colour: str,
    *,
    leading: float = 1.2,
    thicken: float = 0,
) -> None:
    """Draw `lines` centred on `centre`. `thicken` is a stroke, as a share of `size`."""
    draw = ImageDraw.Draw(image)
    for number, line in enumerate(lines):
        middle = centre[1] + (number - (len(lines) - 1) / 2) * size * leading
        # The em box of these fonts is centred 0.38 em above the baseline.
        baseline, stroke = middle + 0.38 * size, thicken * size
        with LOCK:
            parts = [(part, face, face.getlength(part)) for part, face in _parts(line, font, size)]
            left = centre[0] - sum(length for _, _, length in parts) / 2
            for part, face, length in parts:
                at = (left + length / 2, baseline)
                draw.text(at, part, colour, face, "ms", stroke_width=stroke, stroke_fill=colour)
                left += length

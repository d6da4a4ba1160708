"""Setting running text on a page."""

from functools import cache

from assets.glyphs import displayable
from assets.lettering import text_width
from assets.linebreak import wrap
from assets.printing.page import INK, Words

LEADING = 1.5


def paragraph(
    text: str, corner: tuple[float, float], width: float, size: float, colour: str = INK
) -> list[Words]:
    """Return the lines of `text`, which take `LEADING * size` each below `corner`."""
    lines = wrap(displayable(text), width, lambda part: size * sum(map(_advance, part)))
    return [
        Words(line, (corner[0], corner[1] + size * (1 + number * LEADING)), size, colour)
        for number, line in enumerate(lines)
    ]


@cache
def _advance(character: str) -> float:
    """The PDF sets text without kerning, so a line is the sum of its characters."""
    return text_width(character, "bold", 1)

"""Setting running text on a page."""

from PIL import Image

from assets.art_files import FontName
from assets.lettering.fitting import letter, line_width, text_width
from assets.lettering.glyphs import displayable
from assets.lettering.linebreak import wrap
from assets.printing.page import INK, Box, Words

LEADING = 1.5


def paragraph(
    text: str, corner: tuple[float, float], width: float, size: float, colour: str = INK
) -> list[Words]:
    """Return the lines of `text`, which take `LEADING * size` each below `corner`."""
    lines = wrap(displayable(text), width, lambda part: line_width(part, "bold", size))
    return [
        Words(line, (corner[0], corner[1] + size * (1 + number * LEADING)), size, colour)
        for number, line in enumerate(lines)
    ]


def lettered(words: Words, scale: int) -> tuple[Image.Image, Box]:
    """Return `words` as a mask of `scale` pixels to the millimetre, and where it goes."""
    size = words.size * scale
    length = text_width(words.text, words.font, size)
    mask = Image.new("L", (round(length + size), round(2 * size)))
    letter(mask, (mask.width / 2, size), [words.text], words.font, size, "white")
    along, above = length * (1 - words.anchor) / 2, 0.38 * size  # from `at` to the text's centre
    x, y = (n * scale for n in words.at)
    if words.upwards:
        mask, x, y = mask.rotate(90, expand=True), x - above, y - along
    else:
        x, y = x + along, y - above
    place = (x - mask.width / 2, y - mask.height / 2, *mask.size)
    return mask, Box(*(pixels / scale for pixels in place))


def one_line(text: str, width: float, size: float, font: FontName = "bold") -> str:
    """Return a user's words on one line, cut short if they are wider than `width`."""
    text = " ".join(displayable(text).split())
    if line_width(text, font, size) <= width:
        return text
    ends = range(len(text), 0, -1)
    return (
        text[: next((n for n in ends if line_width(text[:n] + "…", font, size) <= width), 0)] + "…"
    )

"""Short words: on a pill, or kept within a width."""

from pygame import FRect

from assets.art_files import FontName
from scenes.shinsengumi.table.cards.icons import icon
from scenes.ui.draw.layout import CAPTION, cut_left, inset
from scenes.ui.draw.panels import LOOKS, Style, pill
from scenes.ui.draw.text import text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.frame.steady import steady

HEIGHT = 36
_SIZE = CAPTION + 2
_SIGN = 24


@steady
def tag(
    ui: Canvas, words: str, at: Point, style: Style = "lacquer", sign: str = "", share: float = 0.5
) -> None:
    """`at` lies so far along it: 0 is its left end, and 1 its right."""
    width = tag_width(ui, words, signed=bool(sign))
    box = FRect(at[0] - share * width, at[1] - HEIGHT / 2, width, HEIGHT)
    pill(ui, box, style)
    room, ink = inset(box, 8 if words else 6, 0), LOOKS[style].ink
    if sign:
        icon(ui, sign, cut_left(room, _SIGN).center, 20, ink)
    if words:
        text(ui, words, room, _SIZE, ink, "black")


def tag_width(ui: Canvas, words: str, *, signed: bool) -> float:
    return text_width(ui, words, _SIZE, "black") + _SIGN * signed + (22 if words else 12)


def shortened(ui: Canvas, name: object, width: float, font: FontName = "black") -> str:
    """Return a name that a user chose, less its end if it could not otherwise be read."""
    words = start = ui.say(name)
    while start and text_width(ui, words, CAPTION, font) > width - 2:
        start = start[:-1]
        words = start.rstrip() + "…"
    return words

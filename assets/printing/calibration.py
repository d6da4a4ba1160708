"""A two-sided page that shows how far a printer shifts the back."""

from assets.printing.options import MOST_OFFSET, Options
from assets.printing.page import GREY, INK, RED, Box, Line, Mark, Outline, Page, Words, cross
from assets.printing.prose import paragraph
from assets.printing.sheet import plan
from assets.wording.words import word
from game.reason import Reason

_MARGIN = 24


def calibration_pages(options: Options) -> list[Page]:
    """Both marks are at the centre, which stays put whichever way the sheet is turned."""
    size = plan(options).size  # X and Y must run as they do on the cards' pages
    x, y = size[0] / 2, size[1] / 2
    dx, dy = options.back_offset
    ring = Outline(Box(x + dx, y + dy, 0, 0).grown(1.5), 1.5, RED, 0.25)
    return [
        Page(size, [*_advice(options, "front"), *cross(x, y, 32, INK, 0.35)]),
        Page(size, [*_advice(options, "back"), *_scales(x, y), ring], is_back=True),
    ]


def _advice(options: Options, side: str) -> list[Mark]:
    offset = "{:g},{:g}".format(*options.back_offset)
    title = word(Reason(f"workshop/printing.calibrate.{side}_title"), options.language)
    text = word(Reason(f"workshop/printing.calibrate.{side}", offset=offset), options.language)
    width = plan(options).size[0] - 2 * _MARGIN
    body = paragraph(text, (_MARGIN, 40), width, 4)
    return [Words(title, (_MARGIN, 32), 7, RED, "black"), *body]


def _scales(x: float, y: float) -> list[Mark]:
    """Two combs for the arms of the front's cross to fall on: X above, and Y to the left."""
    marks = cross(x, y, MOST_OFFSET + 2, GREY)
    for mm in range(-MOST_OFFSET, MOST_OFFSET + 1):
        reach = 20 if mm % 5 else 23
        marks.append(Line(((x + mm, y - 15), (x + mm, y - reach))))
        marks.append(Line(((x - 15, y + mm), (x - reach, y + mm))))
        if mm % 5 == 0:
            marks.append(Words(str(mm), (x + mm, y - 24), 2.6, anchor=1))
            marks.append(Words(str(mm), (x - 24, y + mm + 0.9), 2.6, anchor=2))
    marks.append(Words("X", (x + MOST_OFFSET + 4, y - 16), 5, RED, "black"))
    marks.append(Words("Y", (x - 19, y + MOST_OFFSET + 8), 5, RED, "black", anchor=1))
    return marks

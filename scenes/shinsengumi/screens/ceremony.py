"""What the ceremonies share: the night, a proclamation, crests with names, and their buttons."""

from collections.abc import Sequence

from pygame import FRect

from scenes.ui import palette
from scenes.ui.canvas import Canvas, around
from scenes.ui.dialog import Answer, footer
from scenes.ui.panels import Style, panel
from scenes.ui.pictures import backdrop, prop
from scenes.ui.spot import Point
from scenes.ui.text import text
from scenes.ui.widgets import label


def proclaim(ui: Canvas, title: object, words: object) -> None:
    """Draw the backdrop, and a plaque in its sky."""
    backdrop(ui, "shinsengumi")
    box = around((960, 100), 1160, 150)
    panel(ui, box, notch=22)
    line = FRect(box.left + 44, box.top + 18, box.width - 88, 66)
    text(ui, title, line, 48, palette.PALE_GOLD, "black")
    text(ui, words, line.move(0, 56), 27)


def crest(
    ui: Canvas, number: int, name: object, centre: Point, width: float, style: Style = "lacquer"
) -> None:
    prop(ui, f"crest-{number}", centre, width)
    label(ui, (centre[0], centre[1] + width / 2 + 24), name, size=25, style=style)


def offer(ui: Canvas, answers: Sequence[Answer]) -> None:
    """Draw a row of buttons along the near edge. The last is the plain answer."""
    footer(ui, FRect(0, 0, 1920, 1086), answers, answers[-1].id)

"""What the ceremonies share: the night, a proclamation, crests with names, and their buttons."""

from collections.abc import Sequence

from pygame import FRect

from scenes.common.bubble import bubble
from scenes.ui.draw import palette
from scenes.ui.draw.panels import Style, panel
from scenes.ui.draw.pictures import backdrop, prop
from scenes.ui.draw.text import paragraph_size, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import button, button_width, label, row
from scenes.ui.widgets.dialog import Answer


def proclaim(ui: Canvas, title: object, words: object) -> None:
    """Draw the backdrop, and a plaque in its sky."""
    backdrop(ui, "shinsengumi")
    banner(ui, title, words)


def banner(ui: Canvas, title: object, words: object) -> None:
    box = around((960, 100), 1160, 150)
    panel(ui, box, notch=22)
    ui.headroom = box.bottom
    line = FRect(box.left + 44, box.top + 18, box.width - 88, 66)
    text(ui, title, line, 48, palette.PALE_GOLD, "black")
    text(ui, words, line.move(0, 56), 27)


def crest(
    ui: Canvas, number: int, name: object, centre: Point, width: float, style: Style = "lacquer"
) -> None:
    prop(ui, f"crest-{number}", centre, width)
    label(ui, (centre[0], centre[1] + width / 2 + 24), name, size=25, style=style)


def speech(ui: Canvas, words: object, tip: Point, width: float, size: float = 24) -> None:
    """Draw a bubble whose tail points down at `tip`."""
    across, down = paragraph_size(ui, words, width - 36, size)
    box = FRect(0, 0, across + 36, down + 26).move_to(midbottom=(tip[0], tip[1] - 16))
    bubble(ui, words, box, tip, size)


def offer(ui: Canvas, answers: Sequence[Answer], width: float = 340) -> None:
    """Draw a row of buttons along the near edge. The last is the plain answer."""
    width = max(button_width(ui, answer.label, ui.least, width) for answer in answers)
    line = around((960, 1020), len(answers) * (width + 18) - 18, 66)
    for cell, (name, words, action, style, why) in zip(
        row(line, len(answers), 18), answers, strict=True
    ):
        assert action
        button(ui, name, cell, words, action, style, why=why, default=name == answers[-1].id)

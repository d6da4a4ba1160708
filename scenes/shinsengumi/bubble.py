"""A speech bubble."""

from pygame import FRect

from scenes.ui.draw import palette
from scenes.ui.draw.layout import inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.shapes import polygon
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.frame.tween import clamp

_TAIL = 13  # half its width at the root


def bubble(ui: Canvas, words: object, box: FRect, tip: Point, size: float) -> None:
    """Its tail reaches `tip`, which lies above or below `box`."""
    x = clamp(tip[0], box.left + 3 * _TAIL, box.right - 3 * _TAIL)
    y = box.top + 4 if tip[1] < box.top else box.bottom - 4
    polygon(ui, [(x - _TAIL, y), tip, (x + _TAIL, y)], palette.WASHI, palette.OCHRE)
    panel(ui, box, "washi", notch=9)
    paragraph(ui, words, inset(box, 17, 11), size, palette.INK, align="centre", middle=True)

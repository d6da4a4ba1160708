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

MARGIN = (17, 11)  # round its words
_TAIL = 13  # half its width at the root


def bubble(ui: Canvas, words: object, box: FRect, tip: Point, size: float) -> None:
    """Its tail reaches `tip`, which lies above or below `box`, or to its left."""
    x = clamp(tip[0], box.left + 3 * _TAIL, box.right - 3 * _TAIL)
    y = box.top + 4 if tip[1] < box.top else box.bottom - 4
    root = (x - _TAIL, y), (x + _TAIL, y)
    if box.top < tip[1] < box.bottom:
        root = (box.left + 4, tip[1] - _TAIL), (box.left + 4, tip[1] + _TAIL)
    polygon(ui, [root[0], tip, root[1]], palette.WASHI, palette.OCHRE)
    panel(ui, box, "washi", notch=9)
    paragraph(ui, words, inset(box, *MARGIN), size, palette.INK, align="centre", middle=True)

"""The mark of a puzzle solved at the first try."""

import math

from scenes.ui.draw import palette
from scenes.ui.draw.shapes import polygon
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point


def star(ui: Canvas, centre: Point, radius: float) -> None:
    points = [
        (
            centre[0] + reach * math.sin(math.tau * corner / 10),
            centre[1] - reach * math.cos(math.tau * corner / 10),
        )
        for corner, reach in enumerate([radius, radius / 2] * 5)
    ]
    polygon(ui, points, palette.PALE_GOLD, palette.WOOD)

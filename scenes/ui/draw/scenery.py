"""What moves in each backdrop: light on the water, falling petals, and Kyoto's lanterns."""

import math
from collections.abc import Callable
from functools import partial

from scenes.ui.draw import palette
from scenes.ui.draw.shapes import glow, polygon, polyline
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.idle_motion import swaying, wave
from scenes.ui.frame.spot import Point
from scenes.ui.frame.stage import STAGE

Motion = tuple[float, float, float]
_FLAME = "#ffb347"
_RIPPLE = ((-34, 3), (-18, -3), (0, -5), (18, -3), (34, 3))
_PETAL = ((0, -8), (6, -3), (5, 5), (0, 8), (-5, 5), (-6, -3))
_RIVER = ((170, 420), (900, 402), (1010, 560), (1420, 520), (1690, 420), (1800, 500))
_THIN_RIVER = ((170, 470), (900, 480), (1010, 550), (1420, 520), (1690, 495))
_SEA = ((70, 930), (790, 700), (790, 1050), (1130, 720), (1130, 1040), (1840, 990))
_BLOSSOM = ((1400, 250), (1560, 230), (1680, 350), (1800, 300), (1870, 210))
_LANTERNS = ((1564, 173), (1635, 194), (1790, 175), (1867, 200), (672, 182))


def draw(ui: Canvas, backdrop: str) -> None:
    for draw_one, points in _SCENERY.get(backdrop, ()):
        # The backdrop covers the window, which may be larger than the stage.
        zoom = max(ui.view.width / STAGE.width, ui.view.height / STAGE.height)
        for number, (x, y) in enumerate(points):
            centre = (x * zoom + STAGE.centerx * (1 - zoom), y * zoom + STAGE.centery * (1 - zoom))
            draw_one(ui, centre, number * 0.382)  # no two are ever in step


def flame(ui: Canvas, centre: Point, phase: float = 0) -> None:
    with swaying(ui, partial(_flicker, phase)):
        glow(ui, centre, 64, _FLAME, 0.8)


def _ripple(ui: Canvas, centre: Point, phase: float) -> None:
    with swaying(ui, partial(_pass_by, phase, 5, (46, 0))):
        polyline(ui, [(centre[0] + x, centre[1] + y) for x, y in _RIPPLE], palette.PALE_GOLD, 3)


def _petal(ui: Canvas, centre: Point, phase: float) -> None:
    with swaying(ui, partial(_pass_by, phase, 13, (-130, 210))):
        polygon(ui, [(centre[0] + x, centre[1] + y) for x, y in _PETAL], "#f3bcc6")


def _flicker(phase: float, time: float) -> Motion:
    return 0, 0, 0.55 + 0.3 * wave(time, 3.1, phase) + 0.15 * wave(time, 0.83, 2 * phase)


def _pass_by(phase: float, seconds: float, way: Point, time: float) -> Motion:
    """Fade in, drift along `way`, and fade out."""
    share = (time / seconds + phase) % 1
    return way[0] * share, way[1] * share, math.sin(math.pi * share) ** 2


_SCENERY: dict[str, list[tuple[Callable[[Canvas, Point, float], None], tuple[Point, ...]]]] = {
    "title": [(_ripple, _SEA), (_petal, _BLOSSOM)],
    "jobutsu": [(_ripple, _RIVER)],
    "realm-hell": [(flame, _RIVER)],
    "realm-ghosts": [(_ripple, _THIN_RIVER)],
    "realm-animals": [(_ripple, _RIVER)],
    "realm-asuras": [(_ripple, _RIVER)],
    "realm-humans": [(_ripple, _RIVER)],
    "realm-heaven": [(_petal, _BLOSSOM)],
    "shinsengumi": [(flame, _LANTERNS)],
}

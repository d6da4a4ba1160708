"""A chain's flourish over the river: light and gold leaf, which grow with each link."""

import math

from game.reason import Reason
from scenes.jobutsu.table.animation import Gain
from scenes.ui.draw import palette
from scenes.ui.draw.shapes import glow
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.widgets.buttons import diamond, label

_CENTRE = 1006, 360
_SECONDS = 1.8
_LONGEST = 7  # a longer chain looks no grander


def draw_chain(ui: Canvas, chain: Gain) -> None:
    (t,) = ui.glide(("chain", chain), (1,), _SECONDS, origin=(0,))
    if t < 1:
        with ui.faded(min(1, 4 - 4 * t)):
            draw_burst(ui, chain.amount, t)


def draw_burst(ui: Canvas, links: int, t: float) -> None:
    """Draw the light, the leaf and the count, `t` of the way through their flight."""
    (x, y), grade = _CENTRE, min(links, _LONGEST) - 1
    glow(ui, (x, y - 60), 110 + 40 * grade, palette.GOLD, 0.6)
    _scatter_leaf(ui, (x, y - 60), 8 * grade, (90 + 60 * grade) * t)
    words = Reason("jobutsu/table.chain", n=links)
    label(ui, (x, y - 56 - 30 * t), words, size=26 + 6 * grade, style="vermilion")


def _scatter_leaf(ui: Canvas, centre: Point, flakes: int, reach: float) -> None:
    for flake in range(flakes):
        angle, far = math.tau * flake / flakes, reach * (1 - flake % 3 * 0.2)
        place = (centre[0] + math.cos(angle) * far, centre[1] + math.sin(angle) * far * 0.6)
        diamond(ui, place, 5 + flake % 3 * 3, palette.PALE_GOLD if flake % 2 else palette.GOLD)

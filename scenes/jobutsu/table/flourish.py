"""The cards that have set one another off, with gold leaf that grows with the chain."""

import math
from collections.abc import Sequence

from game.reason import Reason, Text
from scenes.ui.draw import palette
from scenes.ui.draw.shapes import glow
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.widgets.buttons import diamond, label

_SECONDS = 1.6
_LONGEST = 7  # a longer chain looks no grander


def draw_chain(ui: Canvas, centre: Point, links: Sequence[Text], cursor: int) -> None:
    """`cursor` tells one chain from the next."""
    (t,) = ui.glide(("chain", cursor), (1,), _SECONDS, origin=(0,))
    if t < 1:
        with ui.faded(min(1, 4 - 4 * t)):
            draw_burst(ui, centre, len(links), t)
    draw_trail(ui, centre, links)


def draw_trail(ui: Canvas, centre: Point, links: Sequence[Text]) -> None:
    trail = " → ".join(ui.say(link) for link in links)
    label(ui, centre, trail, seal="連", size=26 if len(links) < 6 else 20, style="indigo")


def draw_burst(ui: Canvas, centre: Point, links: int, t: float) -> None:
    """Draw the light, the leaf and the count, `t` of the way through their flight."""
    (x, y), grade = centre, min(links, _LONGEST) - 1
    glow(ui, (x, y - 60), 110 + 40 * grade, palette.GOLD, 0.6)
    _scatter_leaf(ui, (x, y - 60), 8 * grade, (90 + 60 * grade) * t)
    words = Reason("jobutsu/table.chain", n=links)
    label(ui, (x, y - 56 - 30 * t), words, size=26 + 6 * grade, style="vermilion")


def _scatter_leaf(ui: Canvas, centre: Point, flakes: int, reach: float) -> None:
    for flake in range(flakes):
        angle, far = math.tau * flake / flakes, reach * (1 - flake % 3 * 0.2)
        place = (centre[0] + math.cos(angle) * far, centre[1] + math.sin(angle) * far * 0.6)
        diamond(ui, place, 5 + flake % 3 * 3, palette.PALE_GOLD if flake % 2 else palette.GOLD)

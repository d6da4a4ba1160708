"""The medals for meeting and beating par."""

from saves.jobutsu.honours import Medal
from scenes.ui.draw import palette
from scenes.ui.draw.shapes import disc, polygon
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.frame.stage import around

_LOOKS: dict[Medal, tuple[str, str, str]] = {  # its character, its face and its rim
    "gold": ("金", palette.GOLD, palette.PALE_GOLD),
    "silver": ("銀", "#b9c2c9", palette.SHELL),
}


def draw_medal(ui: Canvas, medal: Medal, centre: Point, radius: float) -> None:
    character, face, rim = _LOOKS[medal]
    x, y = centre
    for way in (-radius, radius):
        ribbon = [(0, 0), (0.6, 0), (0.95, 1.45), (0.55, 1.25), (0.3, 1.6)]
        points = [(x + across * way, y + down * radius) for across, down in ribbon]
        polygon(ui, points, palette.VERMILION, palette.CRIMSON)
    disc(ui, centre, radius, rim, palette.INK, radius / 20)
    disc(ui, centre, radius * 0.84, face, palette.OCHRE, radius / 25)
    text(ui, character, around(centre, 2 * radius, 2 * radius), radius * 1.15, palette.INK, "brush")

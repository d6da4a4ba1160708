"""The table's few signs. Each stands beside the words or the number that it marks."""

import io

import pygame
from pygame import Surface

from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.frame.surfaces import store


def _dot(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


# SVG paths in a square of 24: what is filled, and what is drawn as a line.
PATHS = {
    "troops": (_dot(12, 6.5, 5) + "M2 23C2 10 22 10 22 23Z", ""),
    "points": (_dot(12, 12, 11) + "M8.3 8.3H15.7V15.7H8.3Z", ""),
    "secret": ("", "M2 8C7 16 17 16 22 8M5 13L3 17M12 15V20M19 13L21 17"),
    "unpicked": ("", "M4 4H20V20H4Z"),
    "picked": ("", "M3 13L9.5 19.5L21 5"),
}


def icon(ui: Canvas, name: str, centre: Point, size: float, colour: str) -> None:
    side = ui.px(size)
    ui.blit(store.get(("icon", name, side, colour), lambda: _drawn(name, side, colour)), centre)


def _drawn(name: str, side: int, colour: str) -> Surface:
    filled, line = PATHS[name]
    picture = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24">'
        f'<path d="{filled}" fill="{colour}" fill-rule="evenodd"/>'
        f'<path d="{line}" fill="none" stroke="{colour}" stroke-width="2.9"'
        ' stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    return pygame.image.load_sized_svg(io.BytesIO(picture.encode()), (side, side))

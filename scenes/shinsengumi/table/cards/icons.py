"""The small signs on badges and plaques. They are pictures, so that both languages share them."""

import io

import pygame
from pygame import Surface

from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.frame.surfaces import store


def _dot(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


_PETALS = ((12, 5.4), (18.6, 10.2), (16.1, 18), (7.9, 18), (5.4, 10.2))
_HEART = "M12 22C-5 10 5-3 12 7C19-3 29 10 12 22Z"
# SVG paths in a square of 24: what is filled, and what is drawn as a line.
PATHS = {
    "raiding": ("", "M3 2.5L21 21M21 2.5L3 21M14 20L20 14M4 14L10 20"),
    "operating": ("M5 2H23L18 8L23 14H5Z", "M4.5 2V22.5"),
    "blocking": ("M12 1L22 4.5C22 14 19 20 12 23.5C5 20 2 14 2 4.5Z", ""),
    "outnumbered": (_dot(4.5, 12, 3.4) + "".join(_dot(18, y, 3.4) for y in (4, 12, 20)), ""),
    "with_hime": ("".join(_dot(x, y, 4) for x, y in _PETALS) + _dot(12, 12.4, 1.8), ""),
    "big_pot": ("M1 13H23L19 22H5ZM4 4L10 2.5L12 11H5.7ZM14 2.5L20 4L18.3 11H12.6Z", ""),
    "armed": ("M6 3H18L23 9H1ZM1.5 10.8H22.5L12 23Z", ""),
    "fresh": (_HEART, ""),
    "struck": ("M10.5 21C-6 9 4-2 10.5 5L7.5 10L12 13ZM13.5 22L15.5 12L11.5 9L14 5C21-1 28 10 13.5 22Z", ""),  # noqa: E501
    "drawn": ("M9 1H15V9H20L12 18L4 9H9Z", "M3 22H21"),
    "main": ("M5 2L22 12L5 22Z", ""),
    "won": ("M1 5L7 11L12 2L17 11L23 5L20 21H4Z", ""),
    "discarded": ("M4 23V10C4-2 20-2 20 10V23L16 19.5L12 23L8 19.5Z" + _dot(9, 10, 1.9) + _dot(15, 10, 1.9), ""),  # noqa: E501
    "first_strike": ("M15 0L3 14H10.5L8 24L21 9H13Z", ""),
    "stun": ("", "M12 12.5C15 12 15 7.5 11.5 7.5C5.5 7.5 5.5 17 12.5 17.5C22 17.5 22 2.5 11 2.5C6 2.5 2 7 2 12C2 17 5 21 10 22"),  # noqa: E501
    "blast": ("M12 0L14.5 7L21 3L18 10L24 13L17 15L19 23L12 18L6 23L7 15L0 12L6.5 9.5L3.5 2.5L9.5 6.5Z", ""),  # noqa: E501
    "cards": ("M10 2L23 4.5L19.5 22.5L6.5 20ZM1 5.5L8 3.5L4.5 20Z", ""),
    "troops": (_dot(12, 6.5, 5) + "M2 23C2 10 22 10 22 23Z", ""),
    "harm": ("M2 6L6 2L12 8L18 2L22 6L16 12L22 18L18 22L12 16L6 22L2 18L8 12Z", ""),
    "points": (_dot(12, 12, 11) + "M8.3 8.3H15.7V15.7H8.3Z", ""),
    "per_foe": (_dot(12, 12, 4), _dot(12, 12, 9.5)),
    "secret": ("", "M2 8C7 16 17 16 22 8M5 13L3 17M12 15V20M19 13L21 17"),
    "unpicked": ("", "M4 4H20V20H4Z"),
    "picked": ("", "M3 13L9.5 19.5L21 5"),
    "other": ("".join(_dot(x, 12, 2.8) for x in (4, 12, 20)), ""),
}  # fmt: skip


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

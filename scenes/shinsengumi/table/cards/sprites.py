"""Drawing several things once into one surface, which is then cheap to move, scale and turn."""

from collections.abc import Callable

import pygame
from pygame import FRect, Surface

from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.painter import Painter

Size = tuple[float, float]


def flattened(ui: Canvas, size: Size, draw: Callable[[Canvas, FRect], None]) -> Surface:
    """Return what `draw` puts into a box of `size` units, at the scale of `ui`."""
    sheet = ui.spare()
    sheet.view = FRect((0, 0), size)
    sheet.size = (ui.px(size[0]), ui.px(size[1]))
    draw(sheet, sheet.view.copy())
    surface = Surface(sheet.size, pygame.SRCALPHA)
    Painter().paint(surface, sheet.layers)
    return surface


def zoomed(ui: Canvas, sprite: Surface, across: float, down: float) -> Surface:
    """Scale a sprite for one frame: smoothly, until the frame has done enough of that."""
    size = (max(1, round(sprite.width * across)), max(1, round(sprite.height * down)))
    if size == sprite.size:
        return sprite
    smooth = ui.afford("scaling", 3)
    return (pygame.transform.smoothscale if smooth else pygame.transform.scale)(sprite, size)

"""Smooth discs, lines and polygons."""

from collections.abc import Callable, Hashable, Sequence

import pygame
from pygame import FRect, Surface

from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.frame.stage import around
from scenes.ui.frame.surfaces import store

_LARGE = 200_000  # pixels, beyond which a shape is drawn only twice too large


def disc(
    ui: Canvas, centre: Point, radius: float, fill: str, line: str | None = None, width: float = 2
) -> None:
    def draw(surface: Surface, zoom: float) -> None:
        middle = surface.get_rect().center
        pygame.draw.circle(surface, line or fill, middle, radius * zoom)
        pygame.draw.circle(surface, fill, middle, (radius - width) * zoom)

    box = around(centre, 2 * radius + 4, 2 * radius + 4)
    _shape(ui, ("disc", radius, fill, line, width), box, line or fill, draw)


def glow(ui: Canvas, centre: Point, radius: float, colour: str, alpha: float = 1) -> None:
    """A round light that fades to nothing at `radius`."""
    side = 2 * ui.px(radius)

    def make() -> Surface:
        light = Surface((96, 96), pygame.SRCALPHA)
        tint = pygame.Color(colour)[:3]
        light.fill((*tint, 0))
        for ring in range(47, 0, -1):
            pygame.draw.circle(light, (*tint, round(235 * (1 - ring / 47) ** 1.6)), (48, 48), ring)
        return pygame.transform.smoothscale(light, (side, side))

    ui.blit(store.get(("glow", side, colour), make), centre, alpha)


def polygon(
    ui: Canvas, points: Sequence[Point], fill: str, line: str | None = None, width: float = 2
) -> None:
    box, inside = _framed(points, width)

    def draw(surface: Surface, zoom: float) -> None:
        pygame.draw.polygon(surface, fill, [(x * zoom, y * zoom) for x, y in inside])
        if line:
            _stroke(surface, (*inside, inside[0]), line, width, zoom)

    _shape(ui, ("polygon", inside, fill, line, width), box, line or fill, draw)


def polyline(ui: Canvas, points: Sequence[Point], colour: str, width: float = 2) -> None:
    box, inside = _framed(points, width)
    key = ("polyline", inside, colour, width)
    _shape(
        ui, key, box, colour, lambda surface, zoom: _stroke(surface, inside, colour, width, zoom)
    )


def bar(ui: Canvas, box: FRect, colour: str, alpha: float = 1) -> None:
    """A plain rule or band."""
    size = (ui.px(box.width), ui.px(box.height))

    def make() -> Surface:
        surface = Surface(size)
        surface.fill(colour)
        return surface

    ui.blit(store.get(("bar", size, colour), make), box.center, alpha)


def _framed(points: Sequence[Point], width: float) -> tuple[FRect, tuple[Point, ...]]:
    xs, ys = zip(*points, strict=True)
    box = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    box.inflate_ip(2 * width + 4, 2 * width + 4)
    return box, tuple((round(x - box.x, 1), round(y - box.y, 1)) for x, y in points)


def _stroke(
    surface: Surface, points: Sequence[Point], colour: str, width: float, zoom: float
) -> None:
    path = [pygame.Vector2(point) * zoom for point in points]
    half = width * zoom / 2
    for start, end in zip(path, [*path[1:], path[-1]], strict=True):
        pygame.draw.circle(surface, colour, start, half)
        if start != end:
            side = (end - start).rotate(90).normalize() * half
            pygame.draw.polygon(
                surface, colour, [start + side, end + side, end - side, start - side]
            )


def _shape(
    ui: Canvas, key: Hashable, box: FRect, edge: str, draw: Callable[[Surface, float], None]
) -> None:
    size = (ui.px(box.width), ui.px(box.height))

    def make() -> Surface:
        fine = 2 if size[0] * size[1] > _LARGE else 4
        large = Surface((size[0] * fine, size[1] * fine), pygame.SRCALPHA)
        large.fill((*pygame.Color(edge)[:3], 0))
        draw(large, ui.scale * fine)
        return pygame.transform.smoothscale(large, size)

    ui.blit(store.get((key, size), make), box.center)

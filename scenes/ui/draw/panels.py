"""Plaques with notched corners and a double line, pills, and halos, at any size."""

import math
from collections.abc import Callable, Hashable
from functools import cache, partial
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from scenes.ui.draw import palette
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.painter import mark_solid
from scenes.ui.frame.spot import Point
from scenes.ui.frame.surfaces import store

Style = Literal["lacquer", "washi", "vermilion", "bright", "crimson", "indigo", "wood", "dull"]


class Look(NamedTuple):
    """The colours of one style of plaque."""

    fill: str
    line: str
    inner_line: str
    ink: str  # for text on it


LOOKS: dict[Style, Look] = {
    "lacquer": Look(palette.LACQUER, palette.GOLD, "#6f582f", palette.WASHI),
    "washi": Look(palette.SHELL, palette.OCHRE, "#cbb07c", palette.INK),
    "vermilion": Look(palette.VERMILION, palette.PALE_GOLD, "#e4906a", palette.SHELL),
    "bright": Look("#ea5232", palette.SHELL, "#f5b48a", palette.SHELL),
    "crimson": Look("#6e1820", palette.PALE_GOLD, "#a8684a", palette.SHELL),
    "indigo": Look("#24467a", palette.PALE_GOLD, "#7f8a86", palette.SHELL),
    "wood": Look("#ecd39c", palette.WOOD, "#c3a269", palette.INK),
    "dull": Look("#2a242b", "#6b5d4c", "#3f3737", palette.ASH),
}
_FINE = 4  # corners are drawn this many times too large, then reduced
_DENSE = 1.5  # pixels to a unit, from which twice too large is enough
_MARGIN = 14  # for the shadow


def panel(ui: Canvas, box: FRect, style: Style = "lacquer", *, notch: float = 14) -> None:
    _plaque(ui, box, style, min(notch, box.height / 4, box.width / 4), rounded=False)


def rim(ui: Canvas, box: FRect, style: Style, width: float) -> None:
    """Draw only the edge of a panel whose middle is covered. That saves blending it, and room."""
    _plaque(ui, box, style, 14, rounded=False, rim=ui.px(_MARGIN + width))


def pill(ui: Canvas, box: FRect, style: Style = "lacquer") -> None:
    _plaque(ui, box, style, min(box.size) / 2, rounded=True)


def halo(ui: Canvas, box: FRect, colour: str = palette.PALE_GOLD, spread: float = 22) -> None:
    """Light the surroundings of whatever is drawn over `box` next."""
    reach = ui.px(spread)

    def corners() -> Surface:
        light = _clear((4 * reach + 2,) * 2, colour)
        pygame.draw.rect(
            light, colour, light.get_rect().inflate(-1.3 * reach, -1.3 * reach), 0, reach
        )
        return _blurred(light, max(1, reach // 3))

    _stretched(ui, ("halo", reach, colour), corners, box, reach)


def ring(ui: Canvas, box: FRect, colour: str = palette.ASAGI) -> None:
    """Outline `box` from outside, in a line that shows on light and dark alike."""
    gap, radius = ui.px(8), ui.px(14)

    def corners() -> Surface:
        large = _clear(((2 * radius + 2) * _FINE,) * 2, palette.INK)
        for inset, width, ink in ((0, 8, palette.INK), (1.5, 5, colour), (3, 2, "#ffffff")):
            step = round(inset * ui.scale * _FINE)
            area = large.get_rect().inflate(-2 * step, -2 * step)
            pygame.draw.rect(large, ink, area, ui.px(width * _FINE), radius * _FINE - step)
        return pygame.transform.smoothscale_by(large, 1 / _FINE)

    _stretched(ui, ("ring", gap, radius, colour), corners, box, gap)


def _plaque(
    ui: Canvas, box: FRect, style: Style, corner: float, *, rounded: bool, rim: int = 0
) -> None:
    margin, radius = ui.px(_MARGIN), ui.px(corner)
    look, fine = LOOKS[style], _FINE if ui.scale < _DENSE else 2

    def corners() -> Surface:
        side = 2 * (radius if rounded else radius + ui.px(9)) + 2
        large = _clear((side * fine,) * 2, look.line)
        bands = [(0.0, look.line), (1.6 if rounded else 2.6, look.fill)]
        bands += [] if rounded else [(6.5, look.inner_line), (7.8, look.fill)]
        for inset, colour in bands:
            step = inset * max(ui.scale, 0.7) * fine
            if rounded:
                area = large.get_rect().inflate(-2 * round(step), -2 * round(step))
                pygame.draw.rect(large, colour, area, 0, round(radius * fine - step))
            else:
                pygame.draw.polygon(large, colour, _notched(side * fine, radius * fine, step))
        plate = pygame.transform.smoothscale(large, (side, side))
        shadow = _clear((side + 2 * margin,) * 2, "#000000")
        shadow.blit(plate, (margin, margin + margin // 4))
        shadow.fill((0, 0, 0, 170), special_flags=pygame.BLEND_RGBA_MULT)
        shadow = _blurred(shadow, max(1, margin // 3))
        shadow.blit(plate, (margin, margin))
        return shadow

    _stretched(ui, (style, radius, margin, rounded), corners, box, margin, shaded=True, rim=rim)


def _notched(side: int, radius: float, inset: float) -> list[Point]:
    """Return a square with a quarter circle bitten from each corner, drawn `inset` inside."""
    reach, far = radius + inset, side - 1
    skip = math.asin(inset / reach)
    angles = [skip + (math.pi / 2 - 2 * skip) * step / 10 for step in range(11)]
    arc = [(reach * math.sin(angle), reach * math.cos(angle)) for angle in angles]
    return [
        *arc,
        *((far - y, x) for x, y in arc),
        *((far - x, far - y) for x, y in arc),
        *((y, far - x) for x, y in arc),
    ]


def _blurred(surface: Surface, radius: int) -> Surface:
    """Two box blurs look like a Gaussian one, which takes ten times as long at 4K."""
    return pygame.transform.box_blur(pygame.transform.box_blur(surface, radius), radius)


def _clear(size: tuple[int, ...], colour: str) -> Surface:
    """Clear pixels keep a colour, or smoothing would give edges a dark fringe."""
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*pygame.Color(colour)[:3], 0))
    return surface


def _stretched(
    ui: Canvas,
    key: Hashable,
    corners: Callable[[], Surface],
    box: FRect,
    margin: int,
    *,
    shaded: bool = False,
    rim: int = 0,
) -> None:
    size = (ui.px(box.width) + 2 * margin, ui.px(box.height) + 2 * margin)

    def make() -> Surface:
        surface = _nine_slice(source := store.get(key, corners), size)
        if shaded:
            for y in range(0, size[1], band := max(1, size[1] // 40)):
                tone = 255 - 44 * y // size[1]
                light = (tone, tone - (255 - tone) // 5, tone - (255 - tone) // 2)
                surface.fill(light, (0, y, size[0], band), pygame.BLEND_RGB_MULT)
            mark_solid(surface, surface.get_rect().inflate(-source.width, -source.width))
        return surface

    if rim:
        _draw_edges(ui, key, cache(make), Rect((0, 0), size), box.center, rim)
    else:
        ui.blit(store.get((key, size), make), box.center)


def _draw_edges(
    ui: Canvas, key: Hashable, make: Callable[[], Surface], whole: Rect, centre: Point, width: int
) -> None:
    def cut(edge: Rect) -> Surface:
        return make().subsurface(edge).copy()

    x, y = ui.to_pixels(centre)
    inner = whole.inflate(-2 * width, -2 * width)
    edges = [Rect(0, top, whole.width, width) for top in (0, inner.bottom)]
    edges += [Rect(left, width, width, inner.height) for left in (0, inner.right)]
    for edge in edges:
        place = (x + edge.centerx - whole.centerx, y + edge.centery - whole.centery)
        ui.blit(store.get((key, whole.size, *edge), partial(cut, edge)), ui.to_units(place))


def _nine_slice(source: Surface, size: tuple[int, int]) -> Surface:
    """Keep a square's corners, and stretch its middle row and column to `size`."""
    result = Surface(size, pygame.SRCALPHA)
    side = source.width

    def spans(length: int) -> list[tuple[int, int, int, int]]:
        end = min(side // 2 - 1, length // 2)
        middle = (side // 2, 1, end, length - 2 * end)
        return [(0, end, 0, end), middle, (side - end, end, length - end, end)]

    for x, across, to_x, width in spans(size[0]):
        for y, down, to_y, height in spans(size[1]):
            if across == down == 1:  # filling is several times as quick as scaling
                result.fill(source.get_at((x, y)), (to_x, to_y, width, height))
            elif width and height:
                piece = source.subsurface(x, y, across, down)
                target = result.subsurface(to_x, to_y, width, height)
                pygame.transform.scale(piece, (width, height), target)
    return result

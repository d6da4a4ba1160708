"""The ground of a rank: a plaque covered with a wave pattern, lit from its middle."""

import pygame
from pygame import FRect, Surface

from scenes.ui.draw.panels import LOOKS, Style, rim
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.painter import mark_solid
from scenes.ui.frame.surfaces import store

_WAVE = 44  # the radius of one
_HEM = 17


def rank_ground(ui: Canvas, box: FRect, style: Style) -> None:
    rim(ui, box, style, _HEM + 3)
    size = (ui.px(box.width - 2 * _HEM), ui.px(box.height - 2 * _HEM))
    ui.blit(
        store.get(("rank_ground", size, style), lambda: _woven(size, ui.px(_WAVE), style)),
        box.center,
    )


def _woven(size: tuple[int, int], radius: int, style: Style) -> Surface:
    ground = pygame.Color(LOOKS[style].fill)
    thread, fine = ground.lerp(LOOKS[style].line, 0.17), 4 * radius
    large = Surface((2 * fine, fine))
    for rank in range(-1, 5):
        for x in range(fine * (rank % 2), 3 * fine, 2 * fine):
            centre = (x, rank * fine // 2)
            pygame.draw.circle(large, ground, centre, fine)
            for ring in range(1, 5):
                pygame.draw.circle(large, thread, centre, fine * ring // 4, max(1, fine // 26))
    tile = pygame.transform.smoothscale(large, (2 * radius, radius))
    woven = Surface(size, 0, 32)
    woven.fblits(
        [(tile, (x, y)) for x in range(0, size[0], 2 * radius) for y in range(0, size[1], radius)]
    )
    light = Surface((9, 5), 0, 32)
    for x in range(9):
        for y in range(5):
            light.set_at((x, y), (255 - 4 * (x - 5) ** 2 - 16 * (y - 2) ** 2,) * 3)
    woven.blit(pygame.transform.smoothscale(light, size), special_flags=pygame.BLEND_RGB_MULT)
    mark_solid(woven, woven.get_rect())
    return woven

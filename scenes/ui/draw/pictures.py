"""Backdrops, props and other images."""

import pygame
from pygame import FRect, Surface

from assets import art_files
from assets.cards import pixels
from assets.cards.small_copies import quickest
from scenes.ui.draw import scenery
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.frame.stage import STAGE
from scenes.ui.frame.surfaces import store

# Pictures are kept on disk at these widths only, and reduced from the next one up.
_WIDTHS = (128, 256, 512, 960, 1440, 1920, 2560, 3840)
_first_sizes: dict[str, tuple[int, int]] = {}  # at which each backdrop was drawn


def from_pixels(source: pixels.Pixels) -> Surface:
    """Return a surface in the layout that blits fastest. Safe in the background worker."""
    return pygame.image.frombuffer(source.bgra, source.size, "BGRA")


def baked(name: str, width: int) -> Surface:
    """Return a baked picture, such as `props/crest-1`, `width` pixels wide."""

    def make() -> Surface:
        source = _source(name, width)
        height = max(1, round(width * source.height / source.width))
        return pygame.transform.smoothscale(source, (width, height))

    return store.get((name, width), make)


def prop(
    ui: Canvas, name: str, centre: Point, width: float, *, alpha: float = 1, angle: int = 0
) -> None:
    """Draw `props/<name>`, turned anticlockwise by `angle`. Each size and angle is kept."""
    surface = baked(f"props/{name}", ui.px(width))
    if angle:
        upright = surface
        surface = store.get((upright, angle), lambda: pygame.transform.rotozoom(upright, angle, 1))
    ui.blit(surface, centre, alpha)


def backdrop(ui: Canvas, name: str, *, shade: float = 0) -> None:
    """Cover the window with `backdrops/<name>`, darkened by `shade`."""

    def make() -> Surface:
        store.make_room(2 * 4 * ui.size[0] * ui.size[1])  # for it, and the picture that is scaled
        opaque = _kept_covering(f"backdrops/{name}", ui.size)
        if shade:
            opaque.fill((round(255 * (1 - shade)),) * 3, special_flags=pygame.BLEND_RGB_MULT)
        return opaque

    surface = store.get(("backdrop", name, ui.size, shade), make)
    ui.blit(surface, ui.to_units((ui.size[0] // 2, ui.size[1] // 2)))
    ui.place = name
    if not shade:
        scenery.draw(ui, name)


def image(ui: Canvas, surface: Surface, box: FRect) -> FRect:
    """Fit any surface into `box`, keeping its proportions. Return the box that it takes."""
    taken = FRect(surface.get_rect()).fit(box)
    size = (ui.px(taken.width), ui.px(taken.height))
    ui.blit(
        store.get((surface, size), lambda: pygame.transform.smoothscale(surface, size)), box.center
    )
    return taken


def _kept_covering(name: str, size: tuple[int, int]) -> Surface:
    """Keep the launch's own size on disk, for the next; a resize passes through too many."""
    if size != _first_sizes.setdefault(name, size):
        return _covering(name, size)
    if kept := pixels.fitted(name, size):
        _bytes_of(surface := Surface(size, 0, 32))[:] = kept
    else:
        pixels.keep_fitted(name, size, _bytes_of(surface := _covering(name, size)))
    return surface


def _bytes_of(surface: Surface) -> memoryview:
    return memoryview(surface.get_view("0"))  # type: ignore[arg-type]  # its stub says so from 3.12


def _covering(name: str, size: tuple[int, int]) -> Surface:
    zoom = max(size[0] / STAGE.width, size[1] / STAGE.height)
    source = _backdrop_source(name, round(STAGE.width * zoom))
    ratio = source.width / (STAGE.width * zoom)
    seen = pygame.Rect(0, 0, max(1, size[0] * ratio), max(1, size[1] * ratio))
    seen.center = source.get_rect().center
    if source.size == seen.size == size:
        return source
    return pygame.transform.smoothscale(source.subsurface(seen.clip(source.get_rect())), size)


def _backdrop_source(name: str, width: int) -> Surface:
    original = art_files.baked(name)
    copy = quickest(original, width)
    source = _source(name, width) if copy == original else pygame.image.load(copy)
    return source.convert(Surface((1, 1), 0, 32))


def _source(name: str, width: int) -> Surface:
    kept = next((w for w in _WIDTHS if w >= width), _WIDTHS[-1])

    def read() -> Surface:
        return from_pixels(pixels.picture(name, kept))

    # A crest or a seal is wanted at many small sizes.
    return store.get(("source", name, kept), read) if kept == _WIDTHS[0] else read()

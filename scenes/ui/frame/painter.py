"""Painting a frame's layers, but only where they differ from the frame before."""

from collections.abc import Iterator
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

from scenes.ui.frame.canvas import Layer

_MOST_PATCHES = 48
_WORTH_CUTTING = 200_000  # pixels
_solid: WeakKeyDictionary[Surface, Rect] = WeakKeyDictionary()


def mark_solid(surface: Surface, part: Rect) -> None:
    """Say that nothing shows through `part` of a surface, so what it covers need not be painted."""
    if min(part.size) > 0 and _area(part) > _WORTH_CUTTING:
        _solid[surface] = part


class Painter:
    """Remembers the layers on the screen."""

    def __init__(self) -> None:
        self._shown: list[Layer] | None = None

    def forget(self) -> None:
        """The screen no longer holds the last frame."""
        self._shown = None

    @property
    def is_blank(self) -> bool:
        return self._shown is None

    def dim(self, screen: Surface) -> None:
        """Darken the last frame, half as much as a dialog does."""
        screen.fill((178,) * 3, special_flags=pygame.BLEND_RGB_MULT)
        self.forget()

    def paint(self, screen: Surface, layers: list[Layer]) -> list[Rect]:
        """Bring the screen up to date, and return the parts that changed."""
        whole = screen.get_rect()
        patches = [whole] if self._shown is None else _differences(self._shown, layers, whole)
        self._shown = layers
        boxes = [Rect(layer.box) for layer in layers] if patches else []
        for patch in patches:
            for part, first in _uncovered(patch, layers, boxes):
                for index in part.collidelistall(boxes):
                    if index >= first:
                        _paint(screen, part, layers[index])
        screen.set_clip(None)
        return patches


def _paint(screen: Surface, part: Rect, layer: Layer) -> None:
    surface, box, alpha, clip = layer
    screen.set_clip(part.clip(clip) if clip else part)
    if surface is None:
        screen.fill((255 - alpha,) * 3, box, pygame.BLEND_RGB_MULT)
    elif alpha == 255:
        screen.blit(surface, box)
    else:
        before = surface.get_alpha()
        surface.set_alpha(alpha)
        screen.blit(surface, box)
        surface.set_alpha(before)


def _uncovered(patch: Rect, layers: list[Layer], boxes: list[Rect]) -> Iterator[tuple[Rect, int]]:
    """Cut a patch into parts, each with the lowest layer that can be seen in it."""
    for index in reversed(patch.collidelistall(boxes) if _area(patch) > _WORTH_CUTTING else ()):
        surface, box, alpha, clip = layers[index]
        if surface and alpha == 255 and not clip and (solid := _solid.get(surface)):
            core = patch.clip(solid.move(box[:2]))
            if _area(core) > _WORTH_CUTTING:
                yield core, index
                for rest in filter(None, _around(core, patch)):
                    yield from _uncovered(rest, layers, boxes)
                return
    yield patch, 0


def _around(core: Rect, whole: Rect) -> list[Rect]:
    return [
        Rect(whole.left, whole.top, whole.width, core.top - whole.top),
        Rect(whole.left, core.bottom, whole.width, whole.bottom - core.bottom),
        Rect(whole.left, core.top, core.left - whole.left, core.height),
        Rect(core.right, core.top, whole.right - core.right, core.height),
    ]


def _differences(old: list[Layer], new: list[Layer], whole: Rect) -> list[Rect]:
    changed = set(old) ^ set(new)
    kept_old = [layer for layer in old if layer not in changed]
    kept_new = [layer for layer in new if layer not in changed]
    if len(kept_old) != len(kept_new):  # a layer is repeated more or less often
        changed.update(old, new)
    elif kept_old != kept_new:  # one has risen above another
        changed.update(a for a, b in zip(kept_old, kept_new, strict=True) if a != b)
    boxes = (whole.clip(box).clip(clip or box) for _, box, _, clip in changed)
    return _gathered([box for box in boxes if box])


def _gathered(boxes: list[Rect]) -> list[Rect]:
    """Join boxes wherever one patch is less to paint than two. The rest may overlap."""
    patches: list[Rect] = []
    for patch in sorted(boxes, key=_area, reverse=True):
        for index in reversed(patch.collidelistall(patches)):
            if _area(joined := patch.union(patches[index])) <= _area(patch) + _area(patches[index]):
                patch = joined
                del patches[index]
        patches.append(patch)
    if len(patches) > 1:
        whole = patches[0].unionall(patches)
        if len(patches) > _MOST_PATCHES or _area(whole) <= sum(map(_area, patches)):
            return [whole]
    return patches


def _area(box: Rect) -> int:
    return box.width * box.height

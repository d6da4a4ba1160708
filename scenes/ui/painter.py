"""Painting a frame's layers, but only where they differ from the frame before."""

import pygame
from pygame import Rect, Surface

from scenes.ui.canvas import Layer

_MOST_PATCHES = 6


class Painter:
    def __init__(self) -> None:
        self._shown: list[Layer] | None = None

    def forget(self) -> None:
        """The screen no longer holds the last frame."""
        self._shown = None

    def paint(self, screen: Surface, layers: list[Layer]) -> bool:
        """Bring the screen up to date, and tell whether anything changed."""
        whole = screen.get_rect()
        patches = [whole] if self._shown is None else _differences(self._shown, layers)
        self._shown = layers
        for patch in patches:
            for surface, box, alpha, clip in layers:
                if not patch.colliderect(box):
                    continue
                screen.set_clip(patch.clip(clip) if clip else patch)
                if surface is None:
                    screen.fill((255 - alpha,) * 3, box, pygame.BLEND_RGB_MULT)
                elif alpha == 255:
                    screen.blit(surface, box)
                else:
                    before = surface.get_alpha()
                    surface.set_alpha(alpha)
                    screen.blit(surface, box)
                    surface.set_alpha(before)
        screen.set_clip(None)
        return bool(patches)


def _differences(old: list[Layer], new: list[Layer]) -> list[Rect]:
    changed = set(old) ^ set(new)
    kept_old = [layer for layer in old if layer not in changed]
    kept_new = [layer for layer in new if layer not in changed]
    if len(kept_old) != len(kept_new):  # a layer is repeated more or less often
        changed.update(old, new)
    elif kept_old != kept_new:  # one has risen above another
        changed.update(a for a, b in zip(kept_old, kept_new, strict=True) if a != b)
    patches: list[Rect] = []
    for layer in changed:
        patch = Rect(layer.box)
        while (touched := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(touched))
        patches.append(patch)
    return [patches[0].unionall(patches)] if len(patches) > _MOST_PATCHES else patches

"""A bundled font that borrows the characters it lacks from the computer's own fonts."""

from functools import lru_cache
from pathlib import Path

import pygame

from assets.art_files import FontName, font_path
from assets.lettering.glyphs import runs


class MixedFont:
    """Measures and renders as a pygame font does, on the bundled font's baseline."""

    def __init__(self, name: FontName, pixels: int) -> None:
        self._name, self._pixels = name, pixels
        self._own = pygame.font.Font(font_path(name), pixels)

    def get_ascent(self) -> int:
        return self._own.get_ascent()

    def size(self, words: str) -> tuple[int, int]:
        width = sum(font.size(part)[0] for part, font in self._parts(words))
        return width, self._own.get_height()

    def render(self, words: str, smooth: bool, colour: str) -> pygame.Surface:
        parts = self._parts(words)
        if all(font is self._own for _, font in parts):
            return self._own.render(words, smooth, colour)
        line, left = pygame.Surface(self.size(words), pygame.SRCALPHA), 0
        for part, font in parts:
            if width := font.size(part)[0]:
                top = self.get_ascent() - font.get_ascent()
                line.blit(font.render(part, smooth, colour), (left, top))
                left += width
        return line

    def _parts(self, words: str) -> list[tuple[str, pygame.font.Font]]:
        return [
            (part, _borrowed(path, self._pixels) if path else self._own)
            for part, path in runs(words, self._name)
        ]


@lru_cache(maxsize=12)
def _borrowed(path: Path, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(path, pixels)

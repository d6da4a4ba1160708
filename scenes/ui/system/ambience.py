"""The sound of each place, looped softly while somebody is playing."""

import contextlib
from pathlib import Path

import pygame

_FADE = 1.5  # seconds
_LOOPS = {
    "jobutsu": "river",
    "pilgrimage": "river",
    "shinsengumi": "kyoto",
    "street": "kyoto",
    "kyoto": "kyoto",
}


def loop_of(backdrop: str) -> str:
    return "river" if backdrop.startswith("realm-") else _LOOPS.get(backdrop, "shop")


class Ambience:
    """Fades one loop out before the next fades in. The audio device must be open."""

    def __init__(self, folder: Path) -> None:
        self.loop = ""
        self.level = 0.0  # how far it has faded in
        self._folder = folder
        self._ticked = 0.0

    def tick(self, now: float, wanted: str, volume: float) -> None:
        step, self._ticked = min(0.2, now - self._ticked) / _FADE, now
        with contextlib.suppress(pygame.error):
            if wanted and wanted != self.loop and not self.level:
                self.loop = wanted
                pygame.mixer.music.load(self._folder / f"{wanted}.ogg")
                pygame.mixer.music.set_volume(0)
                pygame.mixer.music.play(-1)
            if not (wanted or self.level):
                return
            if not self.level:
                pygame.mixer.music.unpause()
            self.level = max(0, min(1, self.level + (step if wanted == self.loop else -step)))
            pygame.mixer.music.set_volume(self.level * volume)
            if not self.level:
                pygame.mixer.music.pause()

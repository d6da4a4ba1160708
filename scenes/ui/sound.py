"""Sound effects. Without an audio device the game is simply silent."""

import contextlib
import threading
from typing import Literal

import pygame

from assets.art_files import ART
from saves.settings import Settings

Name = Literal[
    "click",
    "refuse",
    "card",
    "shuffle",
    "merit",
    "water",
    "bell",
    "clappers",
    "clash",
    "won",
    "lost",
    "crowned",
]
FOLDER = ART.with_name("sounds")
_CLOSE_AFTER = 30  # seconds of silence; an open device keeps the processor awake


class Sound:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._loaded: dict[Name, pygame.mixer.Sound] = {}
        self._opening: threading.Thread | None = None
        self._wanted: dict[Name, None] = {}
        self._last_played = 0.0

    def play(self, name: Name) -> None:
        if self._settings.volume and not self._settings.muted:
            self._wanted[name] = None

    def tick(self, now: float) -> None:
        """Start what was asked for. The device opens aside, since that can take a while."""
        if self._wanted:
            self._last_played = now
            if self._opening is None:
                self._opening = threading.Thread(target=_open_device, daemon=True)
                self._opening.start()
            if not self._opening.is_alive():
                for name in self._wanted:
                    self._start(name)
                self._wanted.clear()
        elif self._opening and now > self._last_played + _CLOSE_AFTER:
            self.close()

    def close(self) -> None:
        if self._opening:
            self._opening.join(1)
            self._opening = None
            self._loaded.clear()
            pygame.mixer.quit()

    def _start(self, name: Name) -> None:
        with contextlib.suppress(pygame.error):
            if name not in self._loaded:
                self._loaded[name] = pygame.mixer.Sound(FOLDER / f"{name}.wav")
            self._loaded[name].set_volume((self._settings.volume / 100) ** 2)
            self._loaded[name].play()


def _open_device() -> None:
    with contextlib.suppress(pygame.error):
        pygame.mixer.init(22050, channels=1, buffer=1024)

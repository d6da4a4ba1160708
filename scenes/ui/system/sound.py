"""Sound effects and ambience. Without an audio device the game is simply silent."""

import contextlib
import threading
from typing import Literal

import pygame

from assets.art_files import ART
from saves.settings import Settings
from scenes.ui.system import sdl
from scenes.ui.system.ambience import Ambience, loop_of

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
    "unsheathe",
    "thud",
    "stun",
    "blast",
    "flee",
    "drums",
    "havoc",
    "won",
    "lost",
    "crowned",
    "chain2",
    "chain3",
    "chain4",
    "chain5",
    "chain6",
    "chain7",
]
FOLDER = ART.with_name("sounds")
_SLOWEST = 5  # seconds that a device may take to open; SDL must not end beneath it
_CLOSE_AFTER = 30  # seconds of silence; an open device keeps the processor awake


class Device(threading.Thread):
    """Holds the audio device open until `release`.

    Opening can take a while, so it happens aside. On Windows, closing it on any other thread
    would shut down that thread's COM, and with it the IME and dropped files.
    """

    def __init__(self, after: "Device | None") -> None:
        super().__init__(daemon=True)
        self.ready = threading.Event()  # also when there turned out to be no device
        self._released = threading.Event()
        self._after = after
        self.start()

    def run(self) -> None:
        if self._after:
            self._after.join()
            self._after = None
        sdl.open_mixer(22050, 1024)
        self.ready.set()
        self._released.wait()
        pygame.mixer.quit()

    def release(self) -> None:
        self._released.set()


class Sound:
    """Plays the effects, and keeps the device open only while they are in use."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._loaded: dict[Name, pygame.mixer.Sound] = {}
        self.device: Device | None = None
        self._closing: Device | None = None
        self._wanted: dict[Name, None] = {}
        self._last_played = 0.0
        self.ambience = Ambience(FOLDER)

    def play(self, name: Name) -> None:
        if self._settings.volume and not self._settings.muted:
            self._wanted[name] = None

    def tick(self, now: float, place: str = "") -> None:
        """Start what was asked for, and the sound of `place`, as soon as the device is open."""
        settings = self._settings
        volume = 0 if settings.muted else settings.ambience / 100
        loop = loop_of(place) if place and volume else ""
        if self._wanted or loop or self.ambience.level:
            self._last_played = now
            self.device = self.device or Device(after=self._closing)
            if self.device.ready.is_set():
                for name in self._wanted:
                    self._start(name)
                self._wanted.clear()
                self.ambience.tick(now, loop, volume**2)
        elif now > self._last_played + _CLOSE_AFTER:
            self._release()

    def close(self) -> None:
        self._release()
        if self._closing:
            self._closing.join(_SLOWEST)

    def _release(self) -> None:
        if self.device:
            self._loaded.clear()
            self.ambience = Ambience(FOLDER)
            self.device.release()
            self._closing, self.device = self.device, None

    def _start(self, name: Name) -> None:
        with contextlib.suppress(pygame.error):
            if name not in self._loaded:
                self._loaded[name] = pygame.mixer.Sound(FOLDER / f"{name}.wav")
            self._loaded[name].set_volume((self._settings.volume / 100) ** 2)
            self._loaded[name].play()

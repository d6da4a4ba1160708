"""The real scenes in a window that nobody sees, worked by pygame events on a clock of their own."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pygame
from pygame.event import Event

from game.reason import Language
from saves.settings import SettingsFile
from scenes.app import build
from scenes.router import Router
from scenes.shinsengumi.table.asking import peek
from scenes.ui.input.click_guard import DOUBLE_CLICK, SLIP
from scenes.window import Window
from tools.benchmarks.rig import aim

SIZE = (1366, 768)


class Offscreen:
    """It counts the presses that it makes, and notes the smallest text of any frame."""

    def __init__(self, language: Language = "en", *, large_text: bool = False) -> None:
        file = SettingsFile([])
        settings = file.settings
        settings.language, settings.large_text = language, large_text
        settings.speed, settings.muted = "none", True
        self._window = Window(settings)
        self._window.system.size = SIZE
        self.app = build(self._window, file, [])
        self.router = Router(self.app)
        self.ui = self.app.ui
        self.inputs = 0
        self.least: tuple[int, str] = (999, "")  # in pixels, and the words
        self.cut: set[str] = set()  # the texts that did not fit

    def close(self) -> None:
        self.app.close()
        self._window.system.destroy()

    def send(self, *events: Event, seconds: float = 1 / 60) -> None:
        """Run one frame."""
        self.router.handle(events, self.ui.now + seconds)
        self.app.lay_out()
        if self.app.notices:
            raise SystemExit(self.ui.say(self.app.notices[0]))
        lines = ((line.pixels, line.words) for line in self.ui.lines if line.font != "brush")
        self.least = min([self.least, *lines])
        self.cut.update(self.ui.cramped)

    def wait(self) -> bool:
        """Go on to the next frame that is due. Return False if none is, and so all is still."""
        for worker in self.app.workers:
            while worker.busy:
                worker.deliver(wait=1)
        if (pause := self.ui.next_frame - self.ui.now) > 2:
            return False
        self.send(seconds=max(pause, 0.1))
        return True

    def settle(self) -> None:
        self.send()
        while self.wait():
            pass

    def watch(self, busy: Callable[[], bool]) -> None:
        """Let the table play out, without hurrying it."""
        while busy() and self.wait():
            pass

    def hover(self, spot_id: str) -> tuple[int, int]:
        point = aim(self.ui, spot_id)
        position = self.ui.to_pixels(point)
        if math.dist(point, self.ui.pointer) <= 2 * SLIP:
            self.send(seconds=DOUBLE_CLICK + 0.01)
        self.send(Event(pygame.MOUSEMOTION, pos=position))
        return position

    def click(self, spot_id: str) -> None:
        position = self.hover(spot_id)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.send(Event(kind, pos=position, button=pygame.BUTTON_LEFT))
        self.inputs += 1

    @contextmanager
    def holding(self, key: str) -> Iterator[None]:
        code = pygame.key.key_code(key)
        self.send(Event(pygame.KEYDOWN, key=code, mod=0))
        self.inputs += 1
        self.send(seconds=peek.WARNING)
        self.send()
        yield
        self.send(Event(pygame.KEYUP, key=code, mod=0))

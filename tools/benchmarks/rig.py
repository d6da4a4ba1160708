"""The real window and main loop, worked by posted mouse events and timed."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import pygame
from pygame.event import Event

from game.shuffle import Dice
from saves.settings import SettingsFile, Speed
from scenes.app import build
from scenes.loop import Loop
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.window import Window

_PATIENCE = 60  # seconds
_BETWEEN_CLICKS = 0.5  # or the second would be taken for half of a double click


def aim(ui: Canvas, spot_id: str) -> Point:
    """Return a point of a spot that no other spot covers."""
    spot = ui.find(spot_id)
    assert spot, f"no {spot_id} among {[spot.id for spot in ui.spots]}"
    box, shares = spot.box, (0.5, 0.12, 0.88)
    points = (
        (box.x + box.w * across, box.y + box.h * down) for across in shares for down in shares
    )
    on_pixels = (ui.to_units(ui.to_pixels(point)) for point in points)
    return next((point for point in on_pixels if ui.under(point) is spot), box.center)


class TimedWindow(Window):
    """Notes when it was last flipped."""

    flipped = 0.0
    first_flipped = 0.0  # since this was last cleared

    def flip(self, parts: Sequence[pygame.Rect] = ()) -> None:
        super().flip(parts)
        self.flipped = time.perf_counter()
        self.first_flipped = self.first_flipped or self.flipped


class Rig:
    """The app in a window of `size`, with the times of its frames and clicks."""

    def __init__(self, size: tuple[int, int], speed: Speed = "normal") -> None:
        file = SettingsFile([])
        file.settings.window, file.settings.speed = size, speed
        self.window = TimedWindow(file.settings)
        self.app = build(self.window, file, [])
        self.ui = self.app.ui
        self.app.ui.now = time.perf_counter()
        self.frames: list[float] = []  # seconds, for each frame of an animation
        self.answers: list[float] = []  # seconds from a click until the screen changes
        self.wholes: list[float] = []  # and until the new screen is there, if it first dims
        self._loop = Loop(self.app)
        self._dice = Dice(1)
        self._clicked = 0.0

    def floor(self) -> float:
        """Return the median time of one full-screen blit and flip."""
        screen = self.window.surface()
        picture, times = screen.copy(), []
        for _ in range(200):
            start = time.perf_counter()
            screen.blit(picture)
            self.window.flip()
            times.append(time.perf_counter() - start)
        return sorted(times)[len(times) // 2]

    def run_until(self, done: Callable[[], object]) -> None:
        give_up = time.perf_counter() + _PATIENCE
        while (start := time.perf_counter()) < give_up:
            pause = self._loop.turn()
            if self.app.notices:
                raise SystemExit(self.app.ui.say(self.app.notices[0]))
            if self.window.flipped > start and self.app.ui.hurried:
                self.frames.append(self.window.flipped - start)
            if done():
                return
            time.sleep(pause)
        raise SystemExit(f"The window has not answered for {_PATIENCE} s.")

    def settle(self) -> None:
        app = self.app
        self.run_until(
            lambda: not (app.wants_frame or app.busy or app.ui.next_frame < app.ui.now + 0.1)
        )

    def rest(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        self.run_until(lambda: time.monotonic() > until)

    def watch(self, busy: Callable[[], bool]) -> None:
        self.run_until(lambda: not busy())

    @contextmanager
    def holding(self, key: str) -> Iterator[None]:
        code = pygame.key.key_code(key)
        pygame.event.post(Event(pygame.KEYDOWN, key=code, mod=0))
        self.rest(_BETWEEN_CLICKS)
        self.settle()
        yield
        pygame.event.post(Event(pygame.KEYUP, key=code, mod=0))
        self.run_until(lambda: not self.app.holds(key))
        self.settle()

    def hover(self, spot_id: str) -> tuple[int, int]:
        position = self.ui.to_pixels(aim(self.ui, spot_id))
        pygame.event.post(Event(pygame.MOUSEMOTION, pos=position))
        self.run_until(lambda: not self.app.wants_frame or self.app.ui.hurried)
        return position

    def click(self, spot_id: str) -> None:
        """The release comes from another thread, at any point of the loop's sleep."""
        self.run_until(lambda: time.perf_counter() > self._clicked + _BETWEEN_CLICKS)
        position = self.hover(spot_id)
        pygame.event.post(Event(pygame.MOUSEBUTTONDOWN, pos=position, button=pygame.BUTTON_LEFT))
        self.run_until(lambda: self.app.ui.pressed)
        self.window.first_flipped = 0
        released: list[float] = []

        def release() -> None:
            released.append(time.perf_counter())
            pygame.event.post(Event(pygame.MOUSEBUTTONUP, pos=position, button=pygame.BUTTON_LEFT))

        threading.Timer(0.04 + self._dice.below(40) / 1000, release).start()

        def answered() -> bool:
            if self.ui.pressed or self.window.flipped < released[0]:
                self.window.first_flipped = 0
            return bool(self.window.first_flipped)

        self.run_until(answered)
        self._clicked = self.window.flipped
        self.answers.append(self.window.first_flipped - released[0])
        self.wholes.append(self.window.flipped - released[0])

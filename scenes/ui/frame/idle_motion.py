"""Quiet motion between clicks. It shifts layers that are already laid out, and so costs little."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from scenes.ui.frame.canvas import Canvas, Layer, Sway

AWAKE_FOR = 28  # seconds after the last input
_TICK = 1 / 10


@contextmanager
def swaying(ui: Canvas, sway: Sway) -> Iterator[None]:
    """Let `sway` move and fade whatever is drawn inside."""
    first = len(ui.layers)
    yield
    ui.sways.append((range(first, len(ui.layers)), sway, ui.covered))


def wave(time: float, period: float, phase: float = 0) -> float:
    """Swing between -1 and 1."""
    return math.sin(math.tau * (time / period + phase))


class IdleMotion:
    """The clock of that motion, which runs only while somebody is there to see it."""

    def __init__(self, ui: Canvas) -> None:
        self.time = 0.0
        self.in_front = True
        self._ui = ui
        self.stirred = -math.inf  # when the last input came
        self._ticked = -math.inf

    @property
    def awake(self) -> bool:
        return self.in_front and self._ui.now < self.stirred + AWAKE_FOR

    @property
    def touched(self) -> bool:
        """There has been input since the launch."""
        return self.stirred > -math.inf

    @property
    def next_tick(self) -> float:
        ui = self._ui
        seen = any(not covered for _, _, covered in ui.sways)
        return self._ticked + _TICK if seen and self.awake and ui.pace else math.inf

    def stir(self) -> None:
        """There has been input."""
        self.stirred = self._ui.now

    def tick(self) -> bool:
        """Move the clock on if it is time to, and tell whether it was."""
        if due := self._ui.now >= self.next_tick:
            self._ticked = self._ui.now
            self.time += _TICK
        return due

    def layers(self) -> list[Layer]:
        """Return the frame's layers, as they now stand."""
        ui, layers = self._ui, self._ui.layers.copy()
        for places, sway, _ in ui.sways:
            across, down, opacity = sway(self.time)
            dx, dy = round(across * ui.scale), round(down * ui.scale)
            for place in places:
                surface, (x, y, width, height), alpha, clip = layers[place]
                box = (x + dx, y + dy, width, height)
                layers[place] = Layer(surface, box, round(alpha * opacity), clip)
        return layers

"""Keeps the second half of a double click from whatever the first half put under the pointer."""

from scenes.ui.canvas import Canvas, around
from scenes.ui.spot import Spot

_SECONDS = 0.45
_SIDE = 16  # a hand that moves further than this means its next click


class Shield:
    def __init__(self) -> None:
        self._box, self._until = around((0, 0), 0, 0), 0.0

    def lift(self, ui: Canvas) -> None:
        if not ui.by_keyboard and ui.view.collidepoint(ui.pointer):
            self._box, self._until = around(ui.pointer, _SIDE, _SIDE), ui.now + _SECONDS

    def draw(self, ui: Canvas) -> None:
        """Call it last, so that it lies over every other spot."""
        if ui.now < self._until:
            ui.add(Spot("shield", self._box.copy()))
            ui.wake_at(self._until)

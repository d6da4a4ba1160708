"""Telling when the player has come to rest on a spot, and so wants it explained."""

import math

from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.input.click_guard import SLIP

_JUST_NOW = 0.12  # seconds


class HoverRest:
    """A spot that turns up beneath a still pointer has not been asked about, nor one clicked."""

    def __init__(self) -> None:
        self._hot, self._since = "", math.inf
        self._pointer: Point | None = None
        self._moved_at = -math.inf
        self._shut_at: Point | None = None  # moving away from here asks again

    def shut(self, ui: Canvas) -> None:
        """Something has changed that an explanation would hide."""
        self._since, self._moved_at = math.inf, -math.inf
        self._pointer = self._shut_at = ui.pointer

    def since(self, ui: Canvas) -> float:
        """Return when the rest on `ui.hot` began, or infinity. Call it in every frame."""
        if ui.pointer != self._pointer:
            self._pointer, self._moved_at = ui.pointer, ui.now
        asked_again = self._shut_at and math.dist(self._shut_at, ui.pointer) > SLIP
        if ui.hot != self._hot or asked_again:
            self._hot, self._since, self._shut_at = ui.hot, ui.now, None
            if not (ui.by_keyboard or ui.now < self._moved_at + _JUST_NOW):
                self.shut(ui)
        if ui.pressed:
            self._since, self._moved_at, self._shut_at = math.inf, -math.inf, None
        return self._since

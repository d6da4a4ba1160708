"""Drawing unseen what the next click may show, so that its surfaces are in the store by then."""

import math
from collections import deque
from collections.abc import Callable, Hashable, Iterable

from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.surfaces import store

Part = Callable[[Canvas], object]
_MOST_TRIES = 40  # of one part, which may never be finished if the store cannot hold it all


class Rehearsal:
    """Works through some parts in quiet frames, so little in each that no click has to wait.

    A part is drawn as in a busy frame, and again for as long as it asks for another.
    """

    def __init__(self) -> None:
        self._moment: Hashable = None
        self._parts: deque[Part] = deque()
        self._done = Canvas()  # holds what the finished parts drew
        self._tries = 0
        self._worked_at = -math.inf

    def go_on(self, ui: Canvas, moment: Hashable, parts: Callable[[], Iterable[Part]]) -> None:
        """Call it last in a frame. It asks for the `parts` anew whenever `moment` changes."""
        if (moment := (moment, ui.size, ui.language)) != self._moment:
            self._done = Canvas()
        if not (ui.hurried or ui.moving or ui.pressed or ui.covered):
            if moment != self._moment:
                self._moment, self._parts, self._tries = moment, deque(parts()), 0
            self._work(ui)
        ui.learn_from(self._done)

    def _work(self, ui: Canvas) -> None:
        due = ui.now
        while self._parts and self._worked_at != ui.now:
            sheet, made = _spare(ui), store.made
            self._parts[0](sheet)
            self._tries += 1
            if sheet.next_frame == math.inf or self._tries >= _MOST_TRIES:
                self._parts.popleft()
                self._done.learn_from(sheet)
                self._tries = 0
            else:
                self._worked_at, due = ui.now, sheet.next_frame
            if store.made != made:
                self._worked_at = ui.now
        if self._parts:
            ui.wake_at(due)


def _spare(ui: Canvas) -> Canvas:
    sheet = Canvas()
    sheet.size, sheet.scale, sheet.view = ui.size, ui.scale, ui.view
    sheet.language, sheet.now, sheet.pace, sheet.hurried = ui.language, ui.now, 0, True
    return sheet

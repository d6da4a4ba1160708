"""Drawing unseen what the next click may show, so that its surfaces are in the store by then."""

import math
from collections import deque
from collections.abc import Callable, Hashable, Iterable

from scenes.ui.frame.canvas import Canvas, Drawn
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
        self._done: dict[Hashable, Drawn] = {}  # what the finished parts drew
        self._tries = 0
        self._worked_at = -math.inf

    def go_on(self, ui: Canvas, moment: Hashable, parts: Callable[[], Iterable[Part]]) -> None:
        """Call it last in a frame. It asks for the `parts` anew whenever `moment` changes."""
        if (moment := (moment, ui.size, ui.language, ui.large_text)) != self._moment:
            self._done = {}
        if ui.next_frame > ui.now and not (ui.hurried or ui.pressed or ui.covered):
            if moment != self._moment:
                self._moment, self._parts, self._tries = moment, deque(parts()), 0
            self._work(ui)
        ui.drawn = self._done | ui.drawn  # so that the next frame can repeat it

    def _work(self, ui: Canvas) -> None:
        due = ui.now
        while self._parts and self._worked_at != ui.now:
            sheet, made = _spare(ui), store.made
            self._parts[0](sheet)
            self._tries += 1
            if sheet.next_frame == math.inf or self._tries >= _MOST_TRIES:
                self._parts.popleft()
                self._done = sheet.drawn | self._done
                self._tries = 0
            else:
                self._worked_at, due = ui.now, sheet.next_frame
            if store.made != made:
                self._worked_at = ui.now
        if self._parts:
            ui.wake_at(due)


def _spare(ui: Canvas) -> Canvas:
    sheet = ui.spare()
    sheet.now, sheet.pace, sheet.hurried = ui.now, 0, True
    return sheet

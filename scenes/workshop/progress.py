"""Waiting for the background worker, while a soul rides along the progress bar."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from pygame import FRect

from game.reason import FudayaError, Reason
from scenes.common.which_reading import asking
from scenes.manager import Manager
from scenes.ui.draw.pictures import prop
from scenes.ui.frame.canvas import Canvas
from scenes.ui.system.worker import Progress
from scenes.ui.widgets.buttons import progress_bar
from scenes.ui.widgets.dialog import Answer, Dialog, Question, footer

T = TypeVar("T")
_SHOWN_AFTER = 0.2  # seconds; quicker work should not flash a dialog


class Busy(Dialog, Generic[T]):
    """Its titles are `workshop.busy.<task>` and, unless `failed` is given, `.failed.<task>`."""

    def __init__(
        self,
        app: Manager,
        task: str,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[FudayaError], object] | None = None,
        *,
        can_stop: bool = True,
    ) -> None:
        super().__init__(app)
        self._task, self._can_stop = task, can_stop
        explain = asking(
            app, lambda: app.push(Busy(app, task, work, done, can_stop=can_stop)), self._explain
        )
        self._shown_at = app.ui.now + _SHOWN_AFTER
        self._job = (app.network if task == "download" else app.files).start(
            work, partial(self._end, done), partial(self._end, failed or explain)
        )

    def draw(self, ui: Canvas) -> None:
        if ui.now < self._shown_at:
            ui.wake_at(self._shown_at)
            return
        box, room = self.frame(ui, Reason(f"workshop/workshop.busy.{self._task}"), 940, 420)
        track = FRect(room.left + 50, room.bottom - 44, room.width - 100, 22)
        (share,) = ui.glide("progress", (self._job.share,), 0.2)
        progress_bar(ui, track, share)
        prop(ui, "soul-calm", (track.left + track.width * share, track.top - 50), 140)
        if self._can_stop:
            footer(ui, box, [Answer("cancel", Reason("common/ui.cancel"), self.close)])

    def escape(self) -> None:
        if self._can_stop:
            self.close()

    def closed(self) -> None:
        self._job.cancel()

    def dropped(self, paths: list[Path]) -> bool:
        self.app.refuse(Reason("workshop/workshop.not_now"))
        return True

    def _end(self, then: Callable[..., object], outcome: object) -> None:
        self.close()
        then(outcome)

    def _explain(self, error: FudayaError) -> None:
        self.app.push(
            Question(self.app, Reason(f"workshop/workshop.failed.{self._task}"), error.reason)
        )

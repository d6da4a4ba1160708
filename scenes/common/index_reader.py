"""Asking the index of past games from a screen, without ever holding the window up."""

from collections.abc import Callable
from typing import TypeVar

from pygame import FRect

from game.progress import Progress
from game.reason import Reason
from saves.past_games import index
from scenes.manager import Manager
from scenes.ui.draw import layout, palette
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action
from scenes.ui.frame.stage import around
from scenes.ui.system.worker import Job
from scenes.ui.widgets.buttons import progress_bar

T = TypeVar("T")


class IndexReader:
    """Answers a screen's question first, and then sees to what is slow.

    That is the winners of games stored without them, and files edited by hand. `changed` is
    called when either makes the answer out of date.
    """

    def __init__(self, app: Manager, changed: Action) -> None:
        self._app, self._changed = app, changed
        self._job: Job | None = None
        self._checked = False

    def ask(self, question: Callable[[Progress], T], take: Callable[[T], object]) -> None:
        """Drop any earlier question for this one."""

        def answered(answer: T) -> None:
            take(answer)
            self._job = self._app.files.start(self._catch_up, self._caught_up)

        self.close()
        self._job = self._app.files.start(question, answered)

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def draw_progress(self, ui: Canvas, box: FRect) -> None:
        """Show how far the index has been built. An answer that is quick shows nothing."""
        if self._job and self._job.done:
            words = around(box.center, box.width, 120)
            text(ui, Reason("common/past_games.reading"), words, layout.BUTTON, palette.MIST)
            progress_bar(ui, around(words.midbottom, 560, 18), self._job.share)

    def _catch_up(self, progress: Progress) -> bool:
        if index.work_out_winners():
            return True
        changed = not self._checked and index.check_every_file(progress)
        self._checked = True
        return changed

    def _caught_up(self, changed: bool) -> None:
        if changed:
            self._changed()

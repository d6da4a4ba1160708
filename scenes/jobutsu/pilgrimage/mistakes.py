"""Finding the mistakes to practise, and a way into them that does not pass the map."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.reason import Reason
from saves.jobutsu import practice
from scenes.jobutsu.pilgrimage.practice import play, way_back
from scenes.manager import Manager
from scenes.ui.draw import layout
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.dialog import Answer, Dialog, footer


class Mistakes:
    """Has the sage go over the latest games, and `then` tells that he has."""

    def __init__(self, app: Manager, then: Callable[[], object] = lambda: None) -> None:
        self._app, self._then = app, then
        self.waiting: dict[str, practice.Mistake] | None = None  # until he has
        self._job = app.files.start(practice.look_through, self._take_found)

    def due(self, today: date) -> dict[str, practice.Mistake]:
        return practice.due(self.waiting or {}, today)

    def standing(self, today: date) -> str:
        """Return the name of the messages that say how practice stands."""
        if self.waiting is None:
            return "looking"
        return "due" if self.due(today) else "later" if self.waiting else "none"

    def read_again(self) -> None:
        if self.waiting is not None:
            self.waiting = practice.waiting(self._app.notices)

    def cancel(self) -> None:
        self._job.cancel()

    def _take_found(self, found: dict[str, list[practice.Mistake]]) -> None:
        practice.keep(found, self._app.notices)
        judge = partial(practice.judge_again, practice.waiting(self._app.notices))
        self._job = self._app.files.start(judge, self._take_verdicts)

    def _take_verdicts(self, verdicts: dict[str, bool]) -> None:
        practice.confirm(verdicts, self._app.notices)
        self.waiting = practice.waiting(self._app.notices)
        self._then()


class PracticeDialog(Dialog):
    """Says what there is to practise today, or why there is nothing."""

    def __init__(self, app: Manager) -> None:
        super().__init__(app)
        self._mistakes = Mistakes(app)

    def closed(self) -> None:
        self._mistakes.cancel()

    def draw(self, ui: Canvas) -> None:
        today = self.app.hour.date()
        due, standing = self._mistakes.due(today), self._mistakes.standing(today)
        box, room = self.frame(ui, Reason("pilgrimage/map.practice.name"), 940, 380, light=True)
        words = Reason(f"pilgrimage/map.practice.why_{standing}", n=len(due))
        paragraph(ui, words, room, layout.BUTTON, align="centre", middle=True)
        label = Reason("jobutsu/table.new.start")
        begin = partial(play, self.app, due, way_back(self.app))
        start = Answer("start", label, begin, "vermilion", None if due else words)
        footer(ui, box, [self.close_button(), start], "start" if due else "close")

"""The mistakes to practise, as the Today page offers them."""

from datetime import date
from functools import partial

from game.progress import Progress
from game.reason import Reason
from saves.jobutsu import practice
from saves.streaks import Days
from scenes.common.today.daily import Daily
from scenes.jobutsu.pilgrimage.practice import play, way_back
from scenes.manager import Manager
from scenes.ui.draw.pictures import prop
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.widgets.dialog import Answer


class Mistakes(Daily):
    """Has the sage go over the latest games. Practice keeps no streak."""

    id, name = "practice", Reason("pilgrimage/map.practice.name")
    game, about = "jobutsu", Reason("common/today.practice.about")

    def __init__(self, app: Manager) -> None:
        super().__init__(app)
        self._waiting: dict[str, practice.Mistake] | None = None  # until he has
        self._job = app.worker.start(practice.look_through, self._take_found)

    def read(self, progress: Progress) -> Days:
        return Days()

    def standing(self, day: date) -> Reason:
        return Reason(f"pilgrimage/map.practice.{self._state(day)}", n=len(self._due(day)))

    def is_done(self, day: date) -> bool:
        return self._state(day) == "later"

    def draw_emblem(self, ui: Canvas, day: date, centre: Point, width: float) -> None:
        prop(ui, "sage", centre, width)

    def play_button(self, day: date) -> Answer:
        due = self._due(day)
        why = None if due else Reason(f"pilgrimage/map.practice.why_{self._state(day)}")
        begin = partial(play, self.app, due, way_back(self.app))
        return Answer("play", Reason("common/today.practice.play"), begin, why=why)

    def close(self) -> None:
        self._job.cancel()

    def _due(self, day: date) -> dict[str, practice.Mistake]:
        return practice.due(self._waiting or {}, day)

    def _state(self, day: date) -> str:
        if self._waiting is None:
            return "looking"
        return "due" if self._due(day) else "later" if self._waiting else "none"

    def _take_found(self, found: dict[str, list[practice.Mistake]]) -> None:
        practice.keep(found, self.app.notices)
        judge = partial(practice.judge_again, practice.waiting(self.app.notices))
        self._job = self.app.worker.start(judge, self._take_verdicts)

    def _take_verdicts(self, verdicts: dict[str, bool]) -> None:
        practice.confirm(verdicts, self.app.notices)
        self._waiting = practice.waiting(self.app.notices)

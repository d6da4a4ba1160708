"""The guided first game: set lessons up to the first crossing, then the sage at every step."""

from collections.abc import Sequence
from functools import partial

from game.jobutsu import lesson
from game.reason import Reason
from scenes.jobutsu import dealing
from scenes.jobutsu.sage.hints import Hints
from scenes.jobutsu.sage.plaque import NARROW, Mood, draw_plaque
from scenes.jobutsu.table.layout import ASIDE
from scenes.jobutsu.table.script import Setting
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.dialog import Answer, confirm


class Lesson(Hints):
    """Everything follows from the position, so undo and Continue need no care here."""

    farewell = Reason("jobutsu/lesson.farewell")
    setting, plaque_width = Setting(berth=ASIDE), NARROW  # the sage is never silent here

    @property
    def _steps(self) -> Sequence[lesson.Step]:
        return lesson.steps_left(self._session.history)

    @property
    def _hinting(self) -> bool:
        return not (self._steps or self._playing_on)

    @property
    def advised(self) -> str:
        return self._steps[0].click if self._steps else super().advised

    def hint(self) -> None:
        self._playing_on = False
        self._app.toast(Reason("jobutsu/lesson.always_hinting"))

    def menu(self, usual: list[Answer]) -> list[Answer]:
        return usual

    def allows(self, moves: Sequence[str]) -> bool:
        if self._steps and list(moves) != [step.move for step in self._steps[: len(moves)]]:
            self._app.refuse(Reason("jobutsu/lesson.follow"))
            return False
        return super().allows(moves)

    def update(self, ui: Canvas) -> None:
        if not self._steps:
            super().update(ui)

    def _speak(self, ui: Canvas) -> None:
        if self._steps:
            key = f"jobutsu/lesson.step.{self._steps[0].lesson}"
            mood: Mood = "sage-pleased" if self._steps[0].click == "end" else "sage"
            title, body = Reason(f"{key}.title"), Reason(f"{key}.body")
            draw_plaque(ui, title, body, self._leaving(), mood, usual=self.plaque_width)
        else:
            super()._speak(ui)

    def _leaving(self) -> list[Answer]:
        return [Answer("skip", Reason("common/ui.skip"), self._skip)]

    @property
    def _heading(self) -> Reason:
        return Reason("jobutsu/lesson.yours")

    def _skip(self) -> None:
        leave = partial(dealing.deal, self._app, self._session)
        title, body = Reason("jobutsu/lesson.name"), Reason("jobutsu/lesson.skip")
        confirm(self._app, title, body, Reason("jobutsu/lesson.no_thanks"), leave)

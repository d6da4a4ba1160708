"""The moves that need no click. A computer thinks while the move before its own is being shown."""

from functools import partial

from game.shinsengumi.rules import engine
from game.shinsengumi.rules.state import View
from scenes.shinsengumi.table.asking.auto_answers import AutoAnswers
from scenes.shinsengumi.table.script import Frame, TableScript
from scenes.ui.frame.canvas import Canvas
from scenes.ui.system.worker import Job

_PAUSE = 0.22  # seconds before a computer's move
_PAUSE_FOR_TAKE_BACK = 0.9  # the same, while a person could still take theirs back
_INTERRUPTIONS = ("take_back", "stop", "menu")  # spots


class Computers:
    """Makes their moves, and those that a person has left to it, at a pace easy to follow."""

    def __init__(self, table: Frame, script: TableScript) -> None:
        self._table, self._script = table, script
        self.for_people = AutoAnswers()
        self._job: Job | None = None
        self._answer: str | None = None
        self._hurried_at: float | None = None

    @property
    def deciding(self) -> bool:
        return bool(self._job or self._answer)

    def think(self, shared: View) -> None:
        """Start on the present question, unless a person must be asked. `shared` is on show."""
        self.stop()
        if not self._script.hands_on:
            return
        self._answer = self.for_people.answer(shared)
        seat = engine.decider(shared)
        if not self._answer and seat is not None and (level := shared.seats[seat].level):
            work = partial(self._script.choose, level, self._table.session.view(seat))
            self._job = self._table.app.worker.start(work, partial(setattr, self, "_answer"))

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = self._answer = self._hurried_at = None

    def hurry(self) -> None:
        self._hurried_at = self._table.app.ui.now

    def update(self, ui: Canvas) -> None:
        timeline = self._table.timeline
        # The press that hurries may be on its way to Take back, so a computer lets it land.
        if not self._answer or timeline.busy or ui.pressed in _INTERRUPTIONS:
            return
        pause = _PAUSE_FOR_TAKE_BACK if self._job and self._table.session.can_undo else _PAUSE
        due = timeline.since + pause * timeline.pace if self._hurried_at is None else ui.now
        if ui.now >= due and ui.now != self._hurried_at:
            self._table.play([self._answer])
        ui.wake_at(max(due, ui.now))

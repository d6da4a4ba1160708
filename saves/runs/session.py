"""The game of a run's stage, which is stored in the run's own file."""

from typing import Any

from game.runs import steps
from saves.games.marks import Marks, SessionKeys
from saves.games.policy import E, H, Policy, V
from saves.games.session import Session
from saves.runs.run_file import RunFile


class RunSession(Session[H, V, E]):
    """Its last move and the run's next offers are one write, so no kill can part them.

    Its mode has the name of its kind of run, and does not count.
    """

    def __init__(self, policy: Policy[H, V, E], file: RunFile[Any, Any, Any]) -> None:
        record = file.run.current
        assert record
        marks = Marks(assisted=bool(record.get("assisted")), mode=file.course.id)
        super().__init__(policy, policy.rules.from_record(record), marks, SessionKeys.of(record))
        self.file = file
        self._try = len(file.run.played)
        file.hold()

    def save(self) -> bool:
        super().save()
        file = self.file
        if len(file.run.played) > self._try or file.run.phase != "playing":
            return True
        return file.keep(steps.play(file.course, file.run, self.history, self.record()))

    def close(self) -> bool:
        if not self._closed:
            self.file.release()
        return super().close()

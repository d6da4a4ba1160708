"""The game of a run's stage, which is stored in the run's own file."""

from collections.abc import Callable
from typing import Any

from game.runs import steps
from game.runs.run import AnyRun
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

    @property
    def is_over(self) -> bool:
        """The run has gone on from this try."""
        return len(self.file.run.played) > self._try or self.file.run.phase != "playing"

    @property
    def earliest(self) -> int:
        return self.history.cursor if self.is_over else super().earliest

    @property
    def unaided(self) -> bool:
        return not self.file.run.assisted

    def save(self) -> bool:
        super().save()
        return self._keep(steps.play)

    def resign(self) -> None:
        self._keep(steps.end_try)

    def _keep(self, step: Callable[..., AnyRun]) -> bool:
        file = self.file
        return self.is_over or file.keep(step(file.course, file.run, self.history, self.record()))

    def close(self) -> bool:
        if not self._closed:
            self.file.release()
        return super().close()

"""Par, the sage's turns on the same deal, as the table shows it from the start."""

from functools import partial

from game.jobutsu import sage
from game.jobutsu.record import JobutsuHistory
from game.reason import Reason
from scenes.manager import Manager
from scenes.ui.system.worker import Job


class ParOnTable:
    """Knowing par is not help: it tells nothing of the deck's order."""

    def __init__(self, app: Manager, history: JobutsuHistory) -> None:
        self._app, self._history = app, history
        self._job: Job | None = None
        self.words: Reason | None = None

    def ask(self) -> None:
        if not self._job:
            work = partial(sage.par, self._history.until(0))
            self._job = self._app.worker.start(work, self._take)

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def _take(self, par: int | None) -> None:
        self.words = Reason(f"jobutsu/table.par.{'shown' if par else 'shown_none'}", par=par)

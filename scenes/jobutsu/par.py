"""Par, the sage's turns on the same deal: shown from the start, and stored at the end."""

from collections.abc import Callable
from functools import partial

from game.jobutsu import sage
from game.jobutsu.record import JobutsuHistory
from game.reason import Reason
from saves.games.endings import Ending
from saves.jobutsu.policy import PAR
from scenes.manager import Manager
from scenes.ui.system.worker import Job


def work_out(
    app: Manager,
    ending: Ending[JobutsuHistory],
    then: Callable[[int | None], object] = lambda par: None,
) -> None:
    """Store it with the result, even if nobody waits for it."""

    def store(par: int | None) -> None:
        _announce_vows(app, ending, par)
        ending.done(PAR, par=par)
        then(par)

    app.worker.start(partial(sage.par, ending.history), store)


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


def _announce_vows(app: Manager, ending: Ending[JobutsuHistory], par: int | None) -> None:
    """They are noticed here because one asks for par, and so that a kill loses none."""
    from saves.jobutsu.pilgrimage import notice_vows  # a launch has no need of it

    if kept := notice_vows(ending.history, ending.marks, par, app.notices):
        names = [Reason(f"pilgrimage/vows.{vow.id}.name") for vow in kept]
        app.sound.play("bell")
        app.toast(Reason("pilgrimage/vows.kept", vows=names))

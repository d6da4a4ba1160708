"""Working out par for a game that has ended, so that it is stored even if nobody waits for it."""

from collections.abc import Callable
from functools import partial

from game.jobutsu import sage
from game.jobutsu.record import JobutsuHistory
from saves.endings import Ending
from saves.jobutsu import PAR
from scenes.manager import Manager


def work_out(
    app: Manager,
    ending: Ending[JobutsuHistory],
    then: Callable[[int | None], object] = lambda par: None,
) -> None:
    def store(par: int | None) -> None:
        ending.done(PAR, par=par)
        then(par)

    app.worker.start(partial(sage.par, ending.history), store)

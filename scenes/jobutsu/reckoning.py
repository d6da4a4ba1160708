"""What a finished game leaves to do: working out par, and then noticing vows."""

from collections.abc import Callable
from functools import partial

from game.jobutsu import sage
from game.jobutsu.record import JobutsuHistory
from game.reason import Reason
from saves.games.endings import Ending
from saves.jobutsu.policy import PAR
from scenes.manager import Manager


def work_out_par(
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


def _announce_vows(app: Manager, ending: Ending[JobutsuHistory], par: int | None) -> None:
    """They are noticed here because one asks for par, and so that a kill loses none."""
    from saves.jobutsu.pilgrimage import notice_vows  # a launch has no need of it

    if kept := notice_vows(ending.history, ending.marks, par, app.notices):
        names = [Reason(f"pilgrimage/vows.{vow.id}.name") for vow in kept]
        app.sound.play("bell")
        app.toast(Reason("pilgrimage/vows.kept", vows=names))

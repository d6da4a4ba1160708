"""What a finished game leaves to do: working out par, and then noticing vows."""

from collections.abc import Callable, Iterable
from functools import partial

from game.jobutsu import sage
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.vows import Vow
from game.reason import Reason
from saves.games.endings import Ending
from saves.jobutsu.policy import PAR
from scenes.manager import Manager


def work_out_par(
    app: Manager,
    ending: Ending[JobutsuHistory],
    show: Callable[[int | None, list[Vow]], bool] = lambda par, new: False,
) -> None:
    """Store it with the result, even if nobody waits for it.

    `show` is given par and the vows newly kept. Unless it has shown them, a toast does.
    """

    def store(par: int | None) -> None:
        from saves.jobutsu.pilgrimage import notice_vows  # a launch has no need of it

        # Vows are noticed here because one asks for par, and so that a kill loses none.
        new = notice_vows(ending.history, ending.marks, par, app.notices)
        ending.done(PAR, par=par)
        if new:
            app.sound.play("bell")
        if not show(par, new) and new:
            app.toast(Reason("pilgrimage/vows.kept", vows=vow_names(new)))

    app.worker.start(partial(sage.par, ending.history), store)


def vow_names(vows: Iterable[Vow]) -> list[Reason]:
    return [Reason(f"pilgrimage/vows.{vow.id}.name") for vow in vows]

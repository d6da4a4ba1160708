"""Which screen a run is at: beginning one, taking one up again, and going on after each step."""

from functools import partial

from game.runs import steps
from saves.disk.locks import InUseError
from saves.runs import under_way
from saves.runs.run_file import RunFile
from saves.runs.session import RunSession
from scenes.common.runs.holding import AnyRunFile
from scenes.common.runs.look import AnyLook
from scenes.common.runs.road import Road
from scenes.common.runs.starts import Starts
from scenes.common.runs.summary import Summary
from scenes.ui.widgets.dialog import Question


def show_starts(look: AnyLook, start: str | None = None) -> None:
    look.app.push(Starts(look, partial(begin, look), partial(resume, look), start))


def resume(look: AnyLook, id: str | None = None) -> bool:
    """Go on with that run or the latest, or say that another window has it.

    Return False if there is none.
    """
    app = look.app
    try:
        file = under_way.resume(look.course, app.notices, id)
    except InUseError as error:
        if not app.stack:
            app.go_home()
        app.push(Question(app, look.name, error.reason))
        return True
    if file:
        go_on(look, file)
        file.release()
    return file is not None


def go_on(look: AnyLook, file: AnyRunFile) -> None:
    """Show the table, the ending or the road, whichever the run has come to."""
    under_way.note_played(look.course.id)
    if file.run.phase == "playing":
        look.game.open_table(RunSession(look.game.policy(), file))
    elif file.run.phase == "over":
        look.app.go(look.ending(file, partial(_finish, look, file)))
    else:
        show_road(look, file)


def show_road(look: AnyLook, file: AnyRunFile) -> None:
    look.app.go(Road(look, file, partial(go_on, look, file)))


def begin(look: AnyLook, start: str, level: int, number: int) -> None:
    look.app.dim()
    run = steps.begin(look.course, number, start, level)
    file = RunFile.begin(look.course, run, look.app.notices)
    go_on(look, file)
    file.release()


def _finish(look: AnyLook, file: AnyRunFile) -> None:
    file.finish()
    look.app.go_home()
    show_starts(look, file.run.start)
    look.app.push(Summary(look, file.run))

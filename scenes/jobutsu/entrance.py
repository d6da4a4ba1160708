"""Every way to the table: continuing, dealing, starting over and the guided game."""

import secrets
from collections.abc import Callable
from functools import partial

from game.jobutsu import lesson
from game.jobutsu.record import GAME, JobutsuHistory
from game.reason import Reason
from saves.games import Shelf
from saves.jobutsu import FORMAT, Sitting
from scenes.jobutsu.table.scene import Table
from scenes.manager import Manager
from scenes.ui.dialog import Answer, Question, confirm

_RANDOM_DEALS = 999_999  # short enough to read out to a friend


def play(app: Manager) -> None:
    """The title screen's plaque."""
    if sitting := Sitting.resume(app.notices):
        app.go(Table(app, sitting))
    else:
        _offer_lesson(app, partial(deal, app, None))


def new_game(app: Manager) -> None:
    from scenes.jobutsu.screens.new_game import NewGame

    _offer_lesson(app, lambda: app.push(NewGame(app, current(app))))


def keepsakes(app: Manager) -> None:
    from scenes.jobutsu.screens.statistics import Statistics

    app.push(Statistics(app))


def straight_in(app: Manager, number: int | None, toll: int | None) -> None:
    """`fudaya play jobutsu`. A game in progress shows behind the question of replacing it."""
    if sitting := Sitting.resume(app.notices):
        app.go(Table(app, sitting))
    if number is not None or toll is not None:
        deal(app, sitting, number, toll or 2)
    elif not sitting:
        deal(app, None)


def current(app: Manager) -> Sitting | None:
    """Return the game that a new one would replace."""
    table = next((scene for scene in app.stack if isinstance(scene, Table)), None)
    return table.sitting if table else Sitting.resume(app.notices)


def deal(
    app: Manager,
    old: Sitting | None,
    number: int | None = None,
    toll: int | None = None,
    daily: str | None = None,
) -> None:
    """Start deal `number`, or a random one. A deal played before counts as assisted."""
    history = JobutsuHistory(
        1 + secrets.randbelow(_RANDOM_DEALS) if number is None else number,
        toll or app.settings.toll,
    )
    begin(app, old, history, assisted=number is not None and _played(number, old), daily=daily)


def restart(app: Manager, old: Sitting) -> None:
    history, marks = old.history.until(0), old.marks
    assisted = marks.assisted or bool(old.history.moves)
    begin(app, old, history, assisted=assisted, daily=marks.daily, guided=marks.guided)


def guided(app: Manager, old: Sitting | None) -> None:
    begin(app, old, lesson.start(), assisted=True, guided=True)


def begin(
    app: Manager,
    old: Sitting | None,
    history: JobutsuHistory,
    *,
    assisted: bool,
    daily: str | None = None,
    guided: bool = False,
) -> None:
    """Put `history` on the table, after asking if that abandons `old`."""

    def start() -> None:
        shelf = Shelf(FORMAT, app.notices)
        game = shelf.begin(history, assisted=assisted, daily=daily, guided=guided)
        if old:
            shelf.abandon(old.game)
        app.go(Table(app, Sitting(shelf, game), dealing=not history.cursor))

    if old and old.at_stake and not old.marks.guided:
        title, body, label = (Reason(f"ui.replace.{part}") for part in ("title", "body", "confirm"))
        confirm(app, title, body, label, start)
    else:
        start()


def _played(number: int, old: Sitting | None) -> bool:
    from saves import results

    if old and old.history.moves and old.history.state.deal == number and not old.marks.guided:
        return True
    return any(r and r.deal == number and not r.guided for r in results.read().values())


def _offer_lesson(app: Manager, otherwise: Callable[[], object]) -> None:
    if GAME in app.settings.offered:
        otherwise()
        return
    app.configure(offered=[*app.settings.offered, GAME])
    learn = Answer("learn", Reason("lesson.learn"), lambda: guided(app, current(app)), "vermilion")
    answers = [Answer("skip", Reason("lesson.no_thanks"), otherwise), learn]
    app.push(Question(app, Reason("lesson.offer.title"), Reason("lesson.offer.body"), answers))

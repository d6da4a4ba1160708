"""Joins Jōbutsu-kun to the app. Its rules and screens are imported only when they are wanted."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.reason import Reason
from saves.games import endings
from scenes.manager import Manager
from scenes.navigation import GameScreens, Link, Page, RunKind
from scenes.ui.widgets.dialog import Answer, Question

if TYPE_CHECKING:
    from game.jobutsu.record import JobutsuHistory
    from game.jobutsu.state import Event, View
    from saves.games.policy import Policy
    from saves.jobutsu.policy import JobutsuSession
    from scenes.jobutsu.rebirth.look import RebirthLook

GAME, REBIRTH = "jobutsu", "rebirth"


def screens(app: Manager) -> "GameScreens[JobutsuHistory, View, Event]":
    return GameScreens(
        id=GAME,
        brushed="成仏くん",
        fan=(
            ("reaction", "yurushi", "赦し"),
            ("action", "kizuki", "気づき"),
            ("desire", "zaiyoku", "財欲"),
        ),
        policy=_policy,
        play=partial(play, app),
        new_game=partial(new_game, app),
        links=[
            Link(REBIRTH, Reason("jobutsu/rebirth.name"), partial(_rebirth, app)),
            Link("pilgrimage", Reason("pilgrimage/map.name"), partial(pilgrimage, app)),
        ],
        statistics=partial(statistics, app),
        offer_lesson=partial(_offer_lesson, app),
        pages=_pages,
        open_table=partial(_open_table, app),
        replay=partial(_replay, app),
        recover=partial(_recover, app),
        runs=RunKind(REBIRTH, Reason("jobutsu/rebirth.name"), partial(_rebirth_look, app)),
    )


def play(app: Manager) -> None:
    """The title screen's plaque."""
    from scenes.common.continuing import resume_latest
    from scenes.jobutsu import dealing

    if not resume_latest(app, app.screens.jobutsu):
        _offer_lesson(app, partial(dealing.deal, app, None))


def new_game(app: Manager) -> None:
    from scenes.jobutsu.screens.new_game import NewGame

    _offer_lesson(app, lambda: app.push(NewGame(app, None)))


def statistics(app: Manager) -> None:
    app.dim()
    from scenes.jobutsu.screens.statistics import Statistics

    app.push(Statistics(app))


def pilgrimage(app: Manager) -> None:
    from scenes.jobutsu.pilgrimage.map import Map
    from scenes.title import Title

    if not isinstance(app.top, Title):
        app.go_home()
    app.push(Map(app))


def straight_in(app: Manager, number: int | None, toll: int | None) -> None:
    """`fudaya play jobutsu`. A deal asked for is started beside any game in progress."""
    from scenes.common.continuing import resume
    from scenes.jobutsu import dealing

    _recover(app)
    if number is not None or toll is not None:
        dealing.deal(app, None, number, toll or 2)
    elif not resume(app, app.screens.jobutsu):
        dealing.deal(app, None)


def _policy() -> "Policy[JobutsuHistory, View, Event]":
    from scenes.jobutsu.modes import POLICY

    return POLICY


def _rebirth_look(app: Manager) -> "RebirthLook":
    from scenes.jobutsu.rebirth.look import RebirthLook

    return RebirthLook(app, app.screens.jobutsu)


def _rebirth(app: Manager) -> None:
    from scenes.common.runs import journey

    _offer_lesson(app, partial(journey.show_starts, _rebirth_look(app)))


def _pages() -> list[Page]:
    from scenes.jobutsu import guide

    return guide.pages()


def _open_table(app: Manager, session: "JobutsuSession") -> None:
    app.dim()
    from scenes.common.modes import script_for
    from scenes.jobutsu.table.scene import Table

    if script := script_for(app, session):
        app.go(Table(app, session, script, dealing=not session.history.moves))


def _replay(app: Manager, history: "JobutsuHistory") -> None:
    app.dim()
    from scenes.common import replay
    from scenes.jobutsu.sage.review import Review
    from scenes.jobutsu.table.scene import Table

    replay.show(app, Table(app, replay.session_of(_policy(), history), Review()))


def _recover(app: Manager) -> bool:
    """Work out any par that a closed window left undone. The player is not needed."""
    if endings.any_waiting(GAME):
        from scenes.jobutsu import reckoning

        for ending in endings.waiting(_policy(), app.notices):
            reckoning.work_out_par(app, ending)
    return False


def _offer_lesson(app: Manager, otherwise: Callable[[], object]) -> None:
    from scenes.jobutsu import dealing

    if GAME in app.settings.offered:
        otherwise()
        return
    app.configure(offered=[*app.settings.offered, GAME])
    learn = Answer(
        "learn", Reason("jobutsu/lesson.learn"), partial(dealing.guided, app, None), "vermilion"
    )
    answers = [Answer("skip", Reason("jobutsu/lesson.no_thanks"), otherwise), learn]
    app.push(
        Question(
            app, Reason("jobutsu/lesson.offer.title"), Reason("jobutsu/lesson.offer.body"), answers
        )
    )

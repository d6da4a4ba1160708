"""Joins Shinsengumi to the app. Its rules and screens are imported only when they are wanted."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.reason import Reason
from saves.disk import ambiguous_text
from saves.games import endings, in_progress
from saves.runs import under_way
from scenes.manager import Manager
from scenes.navigation import GameScreens, Link, Page, RunKind
from scenes.ui.frame.spot import Action
from scenes.ui.widgets.dialog import Answer, Question

if TYPE_CHECKING:
    from game.shinsengumi.cards.model import CardSet
    from game.shinsengumi.record import ShinsengumiHistory
    from game.shinsengumi.rules.events import Event
    from game.shinsengumi.rules.state import View
    from saves.games.policy import Policy
    from saves.shinsengumi.policy import ShinsengumiSession
    from scenes.shinsengumi.campaign.look import KyotoLook

GAME, ROAD = "shinsengumi", "kyoto"


def screens(app: Manager) -> "GameScreens[ShinsengumiHistory, View, Event]":
    return GameScreens(
        id=GAME,
        brushed="行殺新撰組",
        fan=[(kind, f"_{kind}", "") for kind in ("shishi", "hime", "shinsengumi")],
        policy=_policy,
        play=partial(play, app),
        new_game=partial(new_game, app),
        links=[Link(ROAD, Reason("shinsengumi/kyoto.name"), partial(_road, app))],
        statistics=partial(_statistics, app),
        offer_lesson=partial(_offer_lesson, app),
        pages=partial(_pages, app),
        open_table=partial(_open_table, app),
        replay=partial(_replay, app),
        recover=partial(endings.any_waiting, GAME),
        runs=RunKind(ROAD, Reason("shinsengumi/kyoto.name"), partial(_road_look, app)),
    )


def play(app: Manager) -> None:
    if not _resume(app):
        new_game(app)


def new_game(app: Manager) -> None:
    from scenes.shinsengumi.set_up.screen import SetUp

    _offer_lesson(app, lambda: app.push(SetUp(app)))


def _offer_lesson(app: Manager, otherwise: Action) -> None:
    from scenes.shinsengumi import starting

    if GAME in app.settings.offered or in_progress.count(GAME) or under_way.count(ROAD):
        otherwise()
        return
    app.configure(offered=[*app.settings.offered, GAME])
    answers = [
        Answer("skip", Reason("shinsengumi/lesson.decline"), otherwise),
        Answer(
            "lesson",
            Reason("shinsengumi/lesson.accept"),
            partial(starting.guided, app),
            "vermilion",
        ),
    ]
    app.push(
        Question(app, Reason("shinsengumi/game.name"), Reason("shinsengumi/lesson.offer"), answers)
    )


def straight_in(app: Manager, cards: Path | None, encoding: str | None = None) -> None:
    """Continue, or set a game up. A card set that will not load stops the command."""
    if not cards and _resume(app):
        return
    from assets.sharing import any_file
    from scenes.shinsengumi.set_up.screen import SetUp

    decoder = (
        partial(ambiguous_text.told, encoding, app.notices) if encoding else ambiguous_text.settled
    )
    try:
        loaded = any_file.read(cards, app.notices, decoder=decoder).cards if cards else None
    except ambiguous_text.AmbiguousError:
        loaded = None  # the screen reads it again, and asks
    app.go(SetUp(app, cards, loaded))


def play_set(app: Manager, path: Path, cards: "CardSet") -> None:
    from scenes.shinsengumi.set_up.screen import SetUp

    app.push(SetUp(app, path, cards))


def take(app: Manager, paths: list[Path]) -> bool:
    """Open the set-up screen with a dropped card set, and tell whether there was one."""
    from scenes.shinsengumi.set_up.own_sets import card_file_among
    from scenes.shinsengumi.set_up.screen import SetUp

    if path := card_file_among(paths):
        if open_already := next((s for s in app.stack if isinstance(s, SetUp)), None):
            while app.top is not open_already:
                app.top.close()
            open_already.load(path)
        else:
            app.push(SetUp(app, path))
    return path is not None


def _policy() -> "Policy[ShinsengumiHistory, View, Event]":
    from scenes.shinsengumi.modes import POLICY

    return POLICY


def _road_look(app: Manager) -> "KyotoLook":
    from scenes.shinsengumi.campaign.look import KyotoLook

    return KyotoLook(app, app.screens.shinsengumi)


def _road(app: Manager) -> None:
    from scenes.common.runs import journey

    _offer_lesson(app, partial(journey.show_starts, _road_look(app)))


def _statistics(app: Manager) -> None:
    app.dim()
    from scenes.shinsengumi.screens.statistics import Statistics

    app.push(Statistics(app))


def _pages(app: Manager) -> list[Page]:
    from scenes.shinsengumi import guide

    return guide.pages(app)


def _open_table(app: Manager, session: "ShinsengumiSession") -> None:
    app.dim()
    from scenes.common.modes import script_for
    from scenes.shinsengumi.table.scene import Table

    if script := script_for(app, session):
        app.go(Table(app, session, script))


def _replay(app: Manager, history: "ShinsengumiHistory") -> None:
    app.dim()
    from scenes.common import replay
    from scenes.shinsengumi.table.replay import TableReplay
    from scenes.shinsengumi.table.scene import Table

    replay.show(app, Table(app, replay.session_of(_policy(), history), TableReplay()))


def _resume(app: Manager) -> bool:
    """A ceremony that was cut short comes before any game in progress.

    Opening a game may find that it had ended just before a crash, which leaves a new ceremony.
    """
    from scenes.common.continuing import resume_latest

    game = app.screens.shinsengumi
    return _resume_ceremony(app) or resume_latest(app, game) or _resume_ceremony(app)


def _resume_ceremony(app: Manager) -> bool:
    if not endings.any_waiting(GAME):
        return False
    from scenes.shinsengumi.ceremony.crowning import resumed

    waiting = endings.waiting(_policy(), app.notices)
    for later in waiting[1:]:
        later.close()
    if waiting:
        app.go(resumed(app, waiting[0]))
    return bool(waiting)

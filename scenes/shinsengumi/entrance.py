"""The ways into the game: from the title screen, the command line and a dropped file."""

import secrets
from dataclasses import replace
from pathlib import Path

from game.reason import Reason
from game.shinsengumi.record import GAME, ShinsengumiHistory
from game.shinsengumi.setup import Setup
from game.shuffle import MAX_DEAL
from saves import card_sets
from saves.games import Shelf
from saves.shinsengumi_games import FORMAT
from scenes.manager import Manager
from scenes.shinsengumi.table.match import Match
from scenes.shinsengumi.table.scene import Table
from scenes.shinsengumi.wording import says
from scenes.ui.dialog import Answer, Question


def play(app: Manager) -> None:
    if not _resume(app):
        new_game(app)


def new_game(app: Manager) -> None:
    if GAME in app.settings.offered:
        set_up(app)
        return
    app.configure(offered=[*app.settings.offered, GAME])
    answers = [
        Answer("skip", says("lesson.decline"), lambda: set_up(app)),
        Answer("lesson", says("lesson.accept"), lambda: lesson(app), "vermilion"),
    ]
    app.push(Question(app, Reason("shinsengumi.name"), says("lesson.offer"), answers))


def keepsakes(app: Manager) -> None:
    from scenes.shinsengumi.screens.poem_book import PoemBook

    app.push(PoemBook(app))


def straight_in(app: Manager, cards: Path | None) -> None:
    """Continue, or set a game up. A card set that will not load stops the command."""
    from scenes.shinsengumi.screens.set_up import SetUp

    if cards:
        app.go(SetUp(app, cards, card_sets.load(cards)))
    elif not _resume(app):
        app.go(SetUp(app))


def take(app: Manager, paths: list[Path]) -> bool:
    """Open the set-up screen with a dropped card set, and tell whether there was one."""
    from scenes.shinsengumi.screens.set_up import SetUp, card_file_among

    if path := card_file_among(paths):
        if open_already := next((s for s in app.stack if isinstance(s, SetUp)), None):
            while app.top is not open_already:
                app.top.close()
            open_already.load(path)
        else:
            app.push(SetUp(app, path))
    return path is not None


def lesson(app: Manager) -> None:
    from scenes.shinsengumi.table.lesson import Lesson

    app.go(Lesson(app))


def begin(app: Manager, setup: Setup) -> None:
    """Deal afresh and save, so that the ceremony can be left at any moment."""
    from scenes.shinsengumi.screens.opening import Opening

    history = ShinsengumiHistory(replace(setup, deal=secrets.randbelow(MAX_DEAL)))
    app.go(Opening(app, Shelf(FORMAT, app.notices).begin(history)))


def set_up(app: Manager) -> None:
    from scenes.shinsengumi.screens.set_up import SetUp

    app.push(SetUp(app))


def _resume(app: Manager) -> bool:
    if game := Shelf(FORMAT, app.notices).resume():
        app.go(Table(app, Match(app, game)))
    return game is not None

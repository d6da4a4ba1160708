"""Builds the manager, and tells it what the screens are.

A screen is imported when it is first asked for, since every import delays the first frame.
"""

from datetime import date
from functools import partial
from pathlib import Path

from game.reason import Reason
from saves.settings import SettingsFile
from scenes.jobutsu import entrance as jobutsu
from scenes.manager import Manager
from scenes.navigation import Screens
from scenes.shinsengumi import entrance as shinsengumi
from scenes.ui.widgets.dialog import Question, confirm
from scenes.window import Window
from scenes.workshop import entrance as workshop

_RECORD_SUFFIXES = (".json", ".jsonl", ".txt")


def build(window: Window, settings: SettingsFile, notices: list[Reason]) -> Manager:
    app = Manager(window, settings, notices)
    app.screens = Screens(
        jobutsu=jobutsu.screens(app),
        shinsengumi=shinsengumi.screens(app),
        home=partial(_home, app),
        pilgrimage=partial(jobutsu.pilgrimage, app),
        today=partial(_today, app),
        calendar=partial(_today, app),
        workshop=partial(workshop.enter, app),
        card_editor=partial(workshop.edit_cards, app),
        edit_set=partial(workshop.edit_set, app),
        play_set=partial(shinsengumi.play_set, app),
        key_list=partial(_key_list, app),
        dropped=partial(_dropped, app),
        paste_record=partial(_paste_record, app),
        ask_to_quit=partial(_ask_to_quit, app),
    )
    return app


def _home(app: Manager) -> None:
    from scenes.title import Title

    app.go(Title(app))


def _today(app: Manager, calendar: str = "", day: date | None = None) -> None:
    app.dim()
    from scenes.common.today.page import Today
    from scenes.jobutsu.pilgrimage.daily import PuzzleOfTheDay
    from scenes.jobutsu.pilgrimage.mistakes import Mistakes
    from scenes.jobutsu.screens.daily import DailyDeal
    from scenes.shinsengumi.screens.daily import DailyTry

    page = Today(app, [kind(app) for kind in (DailyDeal, PuzzleOfTheDay, DailyTry, Mistakes)])
    app.push(page)
    if calendar:
        page.open_calendar(calendar, day)


def _key_list(app: Manager) -> None:
    from scenes.common.key_list import KeyList

    KeyList.toggle(app)


def _dropped(app: Manager, paths: list[Path]) -> None:
    from scenes.common import sharing

    if shinsengumi.take(app, paths):
        return
    if len(paths) == 1 and paths[0].suffix.lower() in _RECORD_SUFFIXES:
        sharing.open_file(app, paths[0])
    elif not workshop.take(app, paths):
        app.refuse(Reason("common/ui.dropped_unknown", name=paths[0].name))


def _paste_record(app: Manager) -> None:
    from scenes.common import sharing

    sharing.paste(app)


def _ask_to_quit(app: Manager) -> None:
    title, body, anyway = (
        Reason(f"common/ui.unsaved.{part}") for part in ("title", "body", "confirm")
    )
    asking = isinstance(app.top, Question) and app.top.title == title
    if not asking:  # SDL tells of one close twice
        confirm(app, title, body, anyway, partial(app.quit, anyway=True))

"""The table's menu."""

from functools import partial

from game.jobutsu.record import GAME
from game.reason import Reason
from saves.jobutsu import Sitting
from scenes.common.how_to_play import HowToPlay
from scenes.common.settings import SettingsDialog
from scenes.jobutsu import entrance
from scenes.jobutsu.screens import sharing
from scenes.jobutsu.screens.new_game import NewGame
from scenes.manager import Manager
from scenes.ui.dialog import Answer, Menu
from scenes.ui.spot import Action


def open_menu(app: Manager, sitting: Sitting, watch: Action) -> None:
    no_watching = Reason("lesson.always_hinting") if sitting.marks.guided else None
    if sitting.view.status != "playing":
        no_watching = Reason("jobutsu.refused.over")
    answers = [
        Answer("resume", Reason("ui.resume"), style="vermilion"),
        Answer("restart", Reason("jobutsu/table.restart"), partial(entrance.restart, app, sitting)),
        Answer("new_game", Reason("title.new_game"), lambda: app.push(NewGame(app, sitting))),
        Answer("watch", Reason("jobutsu/table.sage.watch"), watch, why=no_watching),
        Answer("copy", Reason("review.copy_record"), partial(sharing.copy, app, sitting.history)),
        Answer("statistics", Reason("title.statistics"), partial(entrance.keepsakes, app)),
        Answer("how_to_play", Reason("title.how_to_play"), lambda: app.push(HowToPlay(app, GAME))),
        Answer("settings", Reason("title.settings"), lambda: app.push(SettingsDialog(app))),
        Answer("title", Reason("ui.to_title"), app.go_home),
    ]
    app.push(Menu(app, Reason("ui.menu"), answers))

"""`fudaya play`: open the window, at the title screen or at a table."""

import argparse
import gc
import os
import time
from typing import TYPE_CHECKING

from game.reason import Reason
from game.shuffle import MAX_DEAL
from saves.settings import SettingsFile
from tools.commands import decoding
from tools.commands.arguments import input_file, whole_number
from tools.commands.console import say

if TYPE_CHECKING:
    from scenes.manager import Manager


def add_arguments(parser: argparse.ArgumentParser) -> None:
    games = parser.add_subparsers(metavar="GAME", dest="game")
    jobutsu = games.add_parser("jobutsu", help=say("common/cli.play.jobutsu"))
    deal = whole_number(0, MAX_DEAL)
    jobutsu.add_argument("--deal", type=deal, metavar="N", help=say("common/cli.play.deal"))
    jobutsu.add_argument("--toll", type=int, choices=(2, 3), help=say("common/cli.play.toll"))
    shinsengumi = games.add_parser("shinsengumi", help=say("common/cli.play.shinsengumi"))
    shinsengumi.add_argument(
        "--cards", type=input_file, metavar="FILE", help=say("common/cli.play.cards")
    )
    decoding.add_argument(shinsengumi)


def run(args: argparse.Namespace) -> int:
    gc.disable()  # until the first frame: a launch makes much, and drops little
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from scenes.window import Window

    notices: list[Reason] = []
    settings = SettingsFile(notices)
    window = Window(settings.settings)  # first, so that it shows while the rest loads

    from scenes.app import build
    from scenes.loop import Loop

    app = build(window, settings, notices)
    app.ui.now = time.perf_counter()
    Loop(app).run(lambda: enter(app, args))

    from saves.disk import pdf_pages

    if pdf_pages.is_busy():
        os._exit(0)  # all is saved; unloading a library under a page that it is drawing would crash
    return 0


def enter(app: "Manager", args: argparse.Namespace) -> None:
    if args.game == "jobutsu":
        from scenes.jobutsu import entrance

        entrance.straight_in(app, args.deal, args.toll)
    elif args.game == "shinsengumi":
        from scenes.shinsengumi.entrance import straight_in

        straight_in(app, args.cards, args.encoding)
    else:
        app.go_home()

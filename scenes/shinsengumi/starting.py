"""Starting a game of Shinsengumi: a real one, or the guided round."""

import secrets
from dataclasses import replace

from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import lots
from game.shinsengumi.rules.setup import Setup
from game.shuffle import MAX_DEAL
from saves.games.marks import GUIDED, Marks
from saves.games.session import Session
from scenes.manager import Manager
from scenes.shinsengumi.ceremony.opening import Opening
from scenes.shinsengumi.table import lesson


def begin(app: Manager, setup: Setup, *, again: bool = False) -> None:
    """Deal afresh and save, so that the ceremony can be left at any moment."""
    history = ShinsengumiHistory(lots.dealt(setup, secrets.randbelow(MAX_DEAL), again=again))
    app.go(Opening(app, Session.begin(app.screens.shinsengumi.policy(), history, app.notices)))


def rematch(app: Manager, history: ShinsengumiHistory) -> None:
    """Those who finished a game play another, and draw their lots afresh."""
    begin(app, replace(history.setup, seats=history.state.seats), again=True)


def guided(app: Manager) -> None:
    """It is never stored."""
    game = app.screens.shinsengumi
    app.configure(offered=sorted({*app.settings.offered, game.id}))
    history = ShinsengumiHistory(lesson.setup(app.ui))
    game.open_table(Session(game.policy(), history, Marks(mode=GUIDED)))

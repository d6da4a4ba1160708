"""Starting a game of Shinsengumi: a real one, or the guided round."""

import secrets

from game.reason import Reason
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import lots
from game.shinsengumi.rules.match import GAMES
from game.shinsengumi.rules.setup import Setup
from game.shuffle import MAX_DEAL
from saves.disk.locks import InUseError
from saves.games import in_progress
from saves.games.endings import Ending
from saves.games.marks import GUIDED, Marks
from saves.games.session import Session
from saves.shinsengumi import match
from scenes.manager import Manager
from scenes.shinsengumi.ceremony.opening import Opening
from scenes.shinsengumi.table.lesson import course


def begin(app: Manager, setup: Setup, *, again: bool = False) -> None:
    """Deal afresh and save, so that the ceremony can be left at any moment."""
    history = ShinsengumiHistory(lots.dealt(setup, secrets.randbelow(MAX_DEAL), again=again))
    session = Session.begin(app.screens.shinsengumi.policy(), history, app.notices)
    app.go(Opening(app, session, unasked=again))


def end_ceremony(app: Manager, ending: Ending[ShinsengumiHistory]) -> None:
    """In a match, the next game is then in progress, and Continue finds it."""
    policy = app.screens.shinsengumi.policy()
    match.end_ceremony(policy, ending, secrets.randbelow(MAX_DEAL), app.notices)


def rematch_words(history: ShinsengumiHistory) -> Reason:
    if not (rules := history.setup.match):
        return Reason("shinsengumi/ceremony.rematch")
    if rules.number == GAMES:
        return Reason("shinsengumi/ceremony.match.again")
    return Reason("shinsengumi/ceremony.match.game", n=rules.number + 1)


def rematch(app: Manager, ending: Ending[ShinsengumiHistory]) -> None:
    """After `end_ceremony`, go on with the match, or else let the same players begin afresh."""
    if not (id := match.next_id(ending)):
        begin(app, ending.history.rematch(), again=True)
        return
    try:
        session = in_progress.resume(app.screens.shinsengumi.policy(), app.notices, id)
    except InUseError as error:
        app.toast(error.reason)
        return
    if not session:
        app.toast(Reason("shinsengumi/ceremony.match.gone"))
    elif session.history.moves:
        app.screens.shinsengumi.open_table(session)
    else:
        app.go(Opening(app, session, unasked=True))


def guided(app: Manager) -> None:
    """It is never stored."""
    game = app.screens.shinsengumi
    app.configure(offered=sorted({*app.settings.offered, game.id}))
    names = [app.ui.say(Reason(f"shinsengumi/set_up.names.n{n}")) for n in (1, 2, 3)]
    history = ShinsengumiHistory(course.setup(names))
    game.open_table(Session(game.policy(), history, Marks(mode=GUIDED)))

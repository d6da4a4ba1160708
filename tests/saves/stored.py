"""Games put in the user's folder as play would leave them."""

import json

from game.jobutsu.record import JobutsuHistory
from game.shinsengumi import record
from game.shinsengumi.rules.setup import Seat, Setup
from saves.games.game_file import GameFile
from saves.games.game_folders import playing_folder
from saves.games.marks import Marks
from saves.games.session import Session
from saves.past_games import index, queries
from saves.shinsengumi.company import CompanyFile, Played
from scenes.jobutsu import modes as jobutsu_modes
from scenes.shinsengumi import modes as shinsengumi_modes
from tests.paths import SAMPLES

WHOLE_GAME = SAMPLES / "shinsengumi/version-1.json"


def leave(policy, history, moves=(), **marks):
    """Store a game, make `moves` in it, and close it with any ending's tasks done."""
    session = Session.begin(policy, history, [], Marks(**marks))
    if moves:
        session.play(moves)
    return _closed(session)


def solitaire(deal, turns, **marks):
    """Six turns of doing nothing lose."""
    return leave(jobutsu_modes.POLICY, JobutsuHistory(deal), ["end"] * turns, **marks)


def company(*names):
    seats = tuple(Seat(name, crest) for crest, name in enumerate(names, 1))
    return leave(shinsengumi_modes.POLICY, record.ShinsengumiHistory(Setup(seats)), ["draw"])


def won_by_ito():
    history = record.from_record(json.loads(WHOLE_GAME.read_text("utf-8")))
    return leave(shinsengumi_modes.POLICY, history)


def finished(game="jobutsu"):
    """Return the finished games, the latest first."""
    index.check_every_file()
    return queries.find(queries.Filter(game)).entries


def crown(name, notices=None):
    CompanyFile([] if notices is None else notices).score(Played(name, name, {name: 1}))


def shelved(policy, history):
    """Store a game as if every move so far had been played at the table."""
    marks = Marks()
    path = playing_folder(policy.rules.game) / f"{marks.id}.json"
    session = Session(policy, history, marks, file=GameFile(path, []))
    session.save()
    return _closed(session)


def _closed(session):
    for task in session.mode.tasks if session.ending else ():
        session.ending.done(task)
    session.close()
    return session

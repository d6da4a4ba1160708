"""Games put in the user's folder as play would leave them."""

import json
from pathlib import Path

from game.jobutsu.record import JobutsuHistory
from game.shinsengumi import record
from game.shinsengumi.setup import Seat, Setup
from saves import jobutsu, shinsengumi_games
from saves.games import Marks
from saves.session import Session

WHOLE_GAME = Path(__file__).parents[1] / "game/shinsengumi/version-1.json"


def leave(policy, history, moves=(), **marks):
    """Store a game, make `moves` in it, and close it with any ending's tasks done."""
    session = Session.begin(policy, history, [], Marks(**marks))
    if moves:
        session.play(moves)
    for task in policy.tasks if session.ending else ():
        session.ending.done(task)
    session.close()
    return session


def solitaire(deal, turns, **marks):
    """Six turns of doing nothing lose."""
    return leave(jobutsu.POLICY, JobutsuHistory(deal), ["end"] * turns, **marks)


def company(*names):
    seats = tuple(Seat(name, crest) for crest, name in enumerate(names, 1))
    return leave(shinsengumi_games.POLICY, record.ShinsengumiHistory(Setup(seats)), ["draw"])


def won_by_ito():
    history = record.from_record(json.loads(WHOLE_GAME.read_text("utf-8")))
    return leave(shinsengumi_games.POLICY, history)

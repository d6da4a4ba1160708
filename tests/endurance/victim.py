"""Plays and saves without pause, reporting each saved move, until it is killed."""

import contextlib
import json
import random
import sys

from game.jobutsu import rules
from game.jobutsu.record import JobutsuHistory
from game.shinsengumi import bots
from game.shinsengumi import rules as kyoto_rules
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.setup import Seat, Setup
from saves import in_progress, jobutsu, shinsengumi_games
from saves.locks import InUseError
from saves.session import Session

POLICIES = {"jobutsu": jobutsu.POLICY, "shinsengumi": shinsengumi_games.POLICY}


def fresh(name):
    deal = random.randrange(10**6)
    if name == "jobutsu":
        return JobutsuHistory(deal)
    return ShinsengumiHistory(Setup((Seat("お龍"), Seat("Ito", 2)), deal, points_to_win=2))


def choose(name, state):
    if name == "jobutsu":
        return random.choice(rules.legal_moves(state))
    return bots.choose("easy", kyoto_rules.view(state, kyoto_rules.decider(state)), 1)


def take_up(name):
    with contextlib.suppress(InUseError):
        if session := in_progress.resume(POLICIES[name], []):
            return session
    return Session.begin(POLICIES[name], fresh(name), [])


def main(name):
    while True:
        session = take_up(name)
        while True:
            print(json.dumps([session.marks.id, session.history.cursor]), flush=True)
            if session.ending:
                break
            session.play([choose(name, session.history.state)])
        session.ending.close()
        session.close()


if __name__ == "__main__":
    main(sys.argv[1])

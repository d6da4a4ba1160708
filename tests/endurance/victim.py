"""Plays and saves without pause, reporting each saved move, until it is killed."""

import contextlib
import json
import random
import sys

from game.jobutsu import rules
from game.jobutsu.record import JobutsuHistory
from game.shinsengumi import bots
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine, lots, party, seating
from game.shinsengumi.rules.setup import Seat, Setup
from saves.disk.locks import InUseError
from saves.games import in_progress
from saves.games.session import Session
from scenes.jobutsu import modes
from scenes.shinsengumi import modes as shinsengumi_modes

POLICIES = {
    "jobutsu": modes.POLICY,
    "shinsengumi": shinsengumi_modes.POLICY,
    "societies": shinsengumi_modes.POLICY,  # with party rules, and seats that change hands
}


def fresh(name):
    deal = random.randrange(10**6)
    if name == "jobutsu":
        return JobutsuHistory(deal)
    seats = (Seat("お龍"), Seat("Ito", 2))
    if name == "shinsengumi":
        return ShinsengumiHistory(Setup(seats, deal, points_to_win=2))
    setup = Setup((*seats, Seat("Kuma", 3)), points_to_win=2, by_lot=(0, 1, 2), party=True)
    return ShinsengumiHistory(lots.dealt(setup, deal))


def choose(name, state):
    if name == "jobutsu":
        return random.choice(rules.legal_moves(state))
    if party.waiting(state):
        return random.choice(party.MOVES)
    if name == "societies" and random.random() < 0.3:
        seat = random.randrange(len(state.seats))
        level = None if state.seats[seat].level else "easy"
        return seating.write(seat, Seat(f"客{state.turn_number}", level=level))
    return bots.choose("easy", engine.view(state, engine.decider(state)), 1)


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

"""Plays and saves without pause, reporting each saved move, until it is killed."""

import json
import random
import sys

from game.jobutsu import rules
from game.jobutsu.record import JobutsuHistory
from game.shinsengumi import bots
from game.shinsengumi import rules as kyoto_rules
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.setup import Seat, Setup
from saves import jobutsu, shinsengumi_games
from saves.games import Shelf

FORMATS = {"jobutsu": jobutsu.FORMAT, "shinsengumi": shinsengumi_games.FORMAT}


def fresh(name):
    deal = random.randrange(10**6)
    if name == "jobutsu":
        return JobutsuHistory(deal)
    return ShinsengumiHistory(Setup((Seat("お龍"), Seat("Ito", 2)), deal, points_to_win=2))


def choose(name, state):
    if name == "jobutsu":
        return random.choice(rules.legal_moves(state))
    return bots.choose("easy", kyoto_rules.view(state, kyoto_rules.decider(state)), 1)


def main(name):
    shelf = Shelf(FORMATS[name], [])
    while True:
        game = shelf.resume() or shelf.begin(fresh(name))
        while True:
            print(json.dumps([game.marks.id, game.history.cursor]), flush=True)
            if FORMATS[name].result(game.history.state)[0] != "playing":
                break
            game.history.play(choose(name, game.history.state))
            shelf.save(game)


if __name__ == "__main__":
    main(sys.argv[1])

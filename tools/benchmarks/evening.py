"""How long party games last, and what the King's handicap costs: `python tools/bench.py evening`.

It prints a line of JSON for each table, and fails if one misses its target. Every seat is a person
who plays as `normal` does, and performs every act.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from statistics import fmean
from typing import Any

from game.shinsengumi import bots
from game.shinsengumi.cards.model import SEAT_COUNTS
from game.shinsengumi.rules import engine, length, lots, party
from game.shinsengumi.rules.match import Match, Result
from game.shinsengumi.rules.setup import Seat, Setup
from game.shinsengumi.rules.state import State
from game.shuffle import MAX_DEAL, Dice
from tools import intervals
from tools.benchmarks.shinsengumi import SEED
from tools.commands import console
from tools.commands.arguments import MOST_GAMES, whole_number

Figures = dict[str, Any]


def shorter(table: Setup, games: int = 300) -> Figures:
    """Party rules must not make the shortest game any shorter."""
    plain, ends = (list(_ends(replace(table, party=on), games, "short")) for on in (False, True))
    before, turns = ([end.turn_number / len(end.seats) for end in run] for run in (plain, ends))
    brief = fmean(one <= 2 for one in turns)
    return {
        "goal": ends[0].goal,
        "turns_a_seat": fmean(turns),
        "without_party": fmean(before),
        "two_turns_or_fewer": brief,
        "winners_points_from_acts": fmean(map(_from_acts, ends)),
        "met": fmean(turns) >= 0.9 * fmean(before) and brief < 0.05,
    }


def handicap(table: Setup, games: int = 600) -> Figures:
    """The King must win less than a fair share, and more than half of one."""
    seats = len(table.seats)
    match = Match(handicap=True, earlier=(Result(0, (0,) * seats),))
    wins = sum(end.winner == 0 for end in _ends(replace(table, match=match), games, "usual"))
    share, interval = wins / games, intervals.of_share(wins, games)
    return {"king_wins": share, "interval": interval, "met": 0.5 < share * seats < 0.9}


def _ends(table: Setup, games: int, how_long: length.Length) -> Iterator[State]:
    for number in range(games):
        setup = lots.dealt(table, Dice(SEED, number).below(MAX_DEAL))
        decks = [setup.cards_of(seat) for seat in range(len(setup.seats))]
        goal = length.goal(decks, how_long, acts=setup.party)
        state = engine.start(replace(setup, points_to_win=goal))
        while question := state.question:
            view = engine.view(state, question.seat)
            move = party.DONE if party.waiting(view) else bots.choose("normal", view, setup.deal)
            state = engine.apply(state, move)[0]
        console.progress(number + 1, games)
        yield state


def _from_acts(end: State) -> float:
    assert end.party and end.winner is not None
    return end.party.done.count(end.winner) / max(1, end.societies[end.winner].points)


PARTS = {part.__name__: part for part in (shorter, handicap)}


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--games", type=whole_number(1, MOST_GAMES), help="for every measurement")
    parser.add_argument("--seats", nargs="+", type=int, choices=SEAT_COUNTS, default=(2, 4, 6))
    args = parser.parse_args(argv)
    missed = False
    for name, decks, n in product(args.only, ("societies", "classic"), args.seats):
        people = tuple(Seat(str(seat), seat + 1) for seat in range(n))
        table = Setup(people, by_lot=tuple(range(n)) if decks == "societies" else ())
        figures = PARTS[name](table, *([args.games] if args.games else []))
        console.tell_json({"part": name, "decks": decks, "seats": n} | figures)
        missed |= not figures["met"]
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())

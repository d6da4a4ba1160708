"""`fudaya simulate rebirth`: the sage lives through Rebirth many times."""

import argparse
from functools import partial

from game.jobutsu.puzzles.puzzle import REALMS
from game.jobutsu.rebirth import stand_in
from game.jobutsu.rebirth.course import REBIRTH
from game.reason import Reason
from game.runs import simulation
from tools.commands import simulate_runs
from tools.commands.console import say
from tools.commands.simulate_runs import Names


def add_arguments(parser: argparse.ArgumentParser) -> None:
    simulate_runs.add_arguments(parser, REBIRTH)
    parser.add_argument("--birth", choices=REBIRTH.starts, help=say("jobutsu/rebirth.simulate"))


def run(args: argparse.Namespace) -> int:
    starts = [args.birth] if args.birth else REBIRTH.starts
    worth = partial(stand_in.worth, args.level) if args.picks == "well" else None
    runs = simulation.runs(
        REBIRTH, starts, args.level, args.runs, args.seed, stand_in.play_out, worth, stand_in.ease
    )
    births = {one: Reason(f"jobutsu/rebirth.birth.{one}.name") for one in starts}
    realms = {one: Reason(f"pilgrimage/map.realm.{one}.name") for one in REALMS}
    return simulate_runs.report(args, runs, Names("births", births), Names("realms", realms))

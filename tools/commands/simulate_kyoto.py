"""`fudaya simulate kyoto`: a computer player travels the Road to Kyoto many times."""

import argparse
from functools import partial

from game.reason import Reason
from game.runs import simulation
from game.shinsengumi.campaign import stand_in
from game.shinsengumi.campaign.course import KYOTO
from game.shinsengumi.campaign.road import road
from game.shinsengumi.cards import societies
from game.shinsengumi.rules.setup import LEVELS
from tools.commands import simulate_runs
from tools.commands.console import say
from tools.commands.simulate_runs import Names


def add_arguments(parser: argparse.ArgumentParser) -> None:
    simulate_runs.add_arguments(parser, KYOTO)
    add = parser.add_argument
    add("--bot", choices=LEVELS, default="normal", help=say("shinsengumi/kyoto.simulate.bot"))
    add("--society", choices=KYOTO.starts, help=say("shinsengumi/kyoto.simulate.society"))


def run(args: argparse.Namespace) -> int:
    starts = [args.society] if args.society else KYOTO.starts
    worth = stand_in.worth if args.picks == "well" else None
    play_out = partial(stand_in.play_out, args.bot)
    runs = simulation.runs(KYOTO, starts, args.level, args.runs, args.seed, play_out, worth)
    named = Names("societies", {one: societies.load(one).name for one in starts})
    places = {str(one.id): Reason(f"shinsengumi/kyoto.place.{one.id}") for one in road().places}
    return simulate_runs.report(args, runs, named, Names("places", places), bot=args.bot)

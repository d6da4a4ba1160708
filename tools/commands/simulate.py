"""`fudaya simulate`: let computer players play many games, and report how they went."""

import argparse

from tools.commands import simulate_jobutsu, simulate_kyoto, simulate_rebirth, simulate_shinsengumi
from tools.commands.console import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    games = parser.add_subparsers(metavar="GAME", required=True)
    for name, module in (
        ("jobutsu", simulate_jobutsu),
        ("shinsengumi", simulate_shinsengumi),
        ("kyoto", simulate_kyoto),
        ("rebirth", simulate_rebirth),
    ):
        game = games.add_parser(name, help=say(f"common/cli.simulate.{name}"))
        module.add_arguments(game)
        game.set_defaults(simulate=module.run)


def run(args: argparse.Namespace) -> int:
    return int(args.simulate(args))

"""`fudaya simulate jobutsu`: the sage plays numbered deals."""

import argparse
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from game.jobutsu import rules, sage
from game.jobutsu.variant import BY_TOLL
from game.reason import Reason
from game.shuffle import MAX_DEAL
from tools import intervals
from tools.commands import console
from tools.commands.arguments import MOST_GAMES, whole_number
from tools.commands.console import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    games, deal = whole_number(1, MOST_GAMES), whole_number(0, MAX_DEAL - MOST_GAMES)
    parser.add_argument(
        "--games", type=games, default=100, metavar="N", help=say("jobutsu/sage.simulate.games")
    )
    parser.add_argument(
        "--toll", type=int, choices=BY_TOLL, default=2, help=say("common/cli.play.toll")
    )
    parser.add_argument(
        "--deal", type=deal, default=1, metavar="N", help=say("jobutsu/sage.simulate.deal")
    )
    parser.add_argument("--json", action="store_true", help=say("jobutsu/sage.simulate.json"))


def run(args: argparse.Namespace) -> int:
    turns = []
    for done, deal in enumerate(range(args.deal, args.deal + args.games), 1):
        last = sage.play_out(rules.start(deal, BY_TOLL[args.toll]))
        if last.status == "won":
            turns.append(last.turn)
        console.progress(done, args.games)
    result = summary(args.toll, args.games, turns)
    console.report(result, _describe(result), as_json=args.json)
    return 0


def summary(toll: int, games: int, turns: Sequence[int]) -> dict[str, Any]:
    """Sum up `games`, given the turns of each one that was won."""
    return {
        "toll": toll,
        "games": games,
        "wins": len(turns),
        "win_rate": len(turns) / games,
        "win_interval": intervals.of_share(len(turns), games),
        "mean_turns": fmean(turns) if turns else None,
        "turns_interval": intervals.of_mean(turns),
        "fewest_turns": min(turns, default=None),
        "most_turns": max(turns, default=None),
    }


def _describe(result: dict[str, Any]) -> list[Reason]:
    rate, low, high = (f"{share:.2%}" for share in (result["win_rate"], *result["win_interval"]))
    counts = {key: result[key] for key in ("toll", "games", "wins")}
    lines = [Reason("jobutsu/sage.simulate.wins", rate=rate, low=low, high=high, **counts)]
    if result["wins"]:
        extremes = {"least": result["fewest_turns"], "most": result["most_turns"]}
        lines.append(
            Reason("jobutsu/sage.simulate.turns", mean=f"{result['mean_turns']:.2f}", **extremes)
        )
    return lines

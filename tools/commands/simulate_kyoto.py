"""`fudaya simulate kyoto`: a computer player travels the Road to Kyoto many times."""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from game.reason import Reason
from game.runs import simulation
from game.shinsengumi.campaign import stand_in
from game.shinsengumi.campaign.course import KYOTO, Campaign
from game.shinsengumi.campaign.road import road
from game.shinsengumi.cards import societies
from game.shinsengumi.rules.setup import LEVELS
from game.shuffle import MAX_DEAL
from tools import intervals
from tools.commands import console
from tools.commands.arguments import MOST_GAMES, whole_number
from tools.commands.console import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    runs, seed = whole_number(1, MOST_GAMES), whole_number(0, MAX_DEAL)
    level = whole_number(1, KYOTO.levels)
    add = parser.add_argument
    add("--runs", type=runs, default=60, metavar="N", help=say("common/runs.simulate.runs"))
    add("--level", type=level, default=1, metavar="L", help=say("common/runs.simulate.level"))
    add("--seed", type=seed, default=1, metavar="S", help=say("common/runs.simulate.seed"))
    add("--bot", choices=LEVELS, default="normal", help=say("shinsengumi/kyoto.simulate.bot"))
    add("--society", choices=KYOTO.starts, help=say("shinsengumi/kyoto.simulate.society"))
    add(
        "--picks",
        choices=("well", "random"),
        default="well",
        help=say("common/runs.simulate.picks"),
    )
    add("--json", action="store_true", help=say("jobutsu/sage.simulate.json"))


def run(args: argparse.Namespace) -> int:
    starts = [args.society] if args.society else KYOTO.starts
    worth = stand_in.worth if args.picks == "well" else None
    play_out = partial(stand_in.play_out, args.bot)
    runs = simulation.runs(KYOTO, starts, args.level, args.runs, args.seed, play_out, worth)
    asked = {name: getattr(args, name) for name in ("level", "seed", "bot", "picks")}
    result = _summary(runs, args.runs) | asked
    console.report(result, _describe(result), as_json=args.json)
    return 0


def _summary(runs: Iterable[Campaign], count: int) -> dict[str, Any]:
    played, won, turns = Counter[str](), Counter[str](), 0
    for done, one in enumerate(runs, 1):
        tries = [(game.stage.place, game.won) for game in one.played]
        for name, is_won in [(one.start, one.status == "won"), *tries]:
            played[name] += 1
            won[name] += is_won
        turns += one.turns
        console.progress(done, count)

    def tallies(names: Iterable[str]) -> dict[str, dict[str, int]]:
        return {one: {"won": won[one], "played": played[one]} for one in names if played[one]}

    places = [place.id for place in road().places]
    return {
        "runs": count,
        "won": sum(won[one] for one in KYOTO.starts),
        "mean_turns": turns / count,
        "mean_games": sum(played[one] for one in places) / count,
        "societies": tallies(KYOTO.starts),
        "places": tallies(places),
    }


def _describe(result: dict[str, Any]) -> Iterator[Reason]:
    def share(name: object, won: int, played: int) -> Reason:
        low, high = (f"{end:.1%}" for end in intervals.of_share(won, played))
        rate = f"{won / played:.1%}"
        return Reason(
            "common/runs.simulate.share",
            name=name,
            won=won,
            n=played,
            rate=rate,
            low=low,
            high=high,
        )

    yield share(Reason("common/runs.level", n=result["level"]), result["won"], result["runs"])
    games, turns = (f"{result[name]:.1f}" for name in ("mean_games", "mean_turns"))
    yield Reason("common/runs.simulate.length", games=games, turns=turns)
    for one, tally in result["societies"].items():
        yield share(societies.load(one).name, **tally)
    for one, tally in result["places"].items():
        yield share(Reason(f"shinsengumi/kyoto.place.{one}"), **tally)

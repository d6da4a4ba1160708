"""What `fudaya simulate kyoto` and `fudaya simulate rebirth` share."""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from game.reason import Reason
from game.runs.course import AnyCourse
from game.runs.run import AnyRun
from game.shuffle import MAX_DEAL
from tools import intervals
from tools.commands import console
from tools.commands.arguments import MOST_GAMES, whole_number
from tools.commands.console import say


class Names(NamedTuple):
    """A key of the answer, and the name of each id that is tallied under it, in order."""

    key: str
    of: Mapping[str, object]


def add_arguments(parser: argparse.ArgumentParser, course: AnyCourse) -> None:
    runs, seed = whole_number(1, MOST_GAMES), whole_number(0, MAX_DEAL)
    level = whole_number(1, course.levels)
    add = parser.add_argument
    add("--runs", type=runs, default=60, metavar="N", help=say("common/runs.simulate.runs"))
    add("--level", type=level, default=1, metavar="L", help=say("common/runs.simulate.level"))
    add("--seed", type=seed, default=1, metavar="S", help=say("common/runs.simulate.seed"))
    ways = ("well", "random")
    add("--picks", choices=ways, default="well", help=say("common/runs.simulate.picks"))
    add("--json", action="store_true", help=say("jobutsu/sage.simulate.json"))


def report(
    args: argparse.Namespace, runs: Iterable[AnyRun], starts: Names, stops: Names, **more: object
) -> int:
    played, won, turns = Counter[str](), Counter[str](), 0
    for done, run in enumerate(runs, 1):
        for name, is_won in [(run.start, run.status == "won"), *_tries(run, list(stops.of))]:
            played[name] += 1
            won[name] += is_won
        turns += run.turns
        console.progress(done, args.runs)
    result: dict[str, Any] = {
        "runs": args.runs,
        "won": sum(won[one] for one in starts.of),
        "mean_turns": turns / args.runs,
        "mean_games": sum(played[one] for one in stops.of) / args.runs,
    }
    for key, ids in (starts, stops):
        result[key] = {one: {"won": won[one], "played": played[one]} for one in ids if played[one]}
    result |= {name: getattr(args, name) for name in ("level", "seed", "picks")} | more
    console.report(result, _describe(result, starts, stops), as_json=args.json)
    return 0


def _tries(run: AnyRun, stops: list[str]) -> Iterator[tuple[str, bool]]:
    wins = 0
    for game in run.played:
        yield stops[wins], game.won
        wins += game.won


def _describe(result: dict[str, Any], *tallied: Names) -> Iterator[Reason]:
    yield _share(Reason("common/runs.level", n=result["level"]), result["won"], result["runs"])
    games, turns = (f"{result[name]:.1f}" for name in ("mean_games", "mean_turns"))
    yield Reason("common/runs.simulate.length", games=games, turns=turns)
    for key, names in tallied:
        yield from (_share(names[one], **tally) for one, tally in result[key].items())


def _share(name: object, won: int, played: int) -> Reason:
    low, high = (f"{end:.1%}" for end in intervals.of_share(won, played))
    rate = f"{won / played:.1%}"
    return Reason(
        "common/runs.simulate.share", name=name, won=won, n=played, rate=rate, low=low, high=high
    )

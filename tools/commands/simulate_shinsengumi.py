"""`fudaya simulate shinsengumi`: computer players meet, and show a card set's balance."""

import argparse
from collections.abc import Iterator, Sequence
from typing import Any

from game.reason import Reason
from game.shinsengumi import matches
from game.shinsengumi.card_file import built_in
from game.shinsengumi.cards import SEAT_COUNTS
from game.shinsengumi.entry import folded, unknown
from game.shinsengumi.setup import LEVELS, Level
from game.shuffle import MAX_DEAL
from saves import card_sets
from tools import intervals
from tools.commands import console
from tools.commands.arguments import MOST_GAMES, input_file, whole_number
from tools.commands.console import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    games, seed = whole_number(1, MOST_GAMES), whole_number(0, MAX_DEAL)
    bots = say("cardset.simulate.bots", words=LEVELS)
    parser.add_argument("--bots", type=_levels, default="normal,normal", metavar="A,B", help=bots)
    parser.add_argument(
        "--games", type=games, default=100, metavar="N", help=say("sage.simulate.games")
    )
    parser.add_argument(
        "--seed", type=seed, default=1, metavar="S", help=say("cardset.simulate.seed")
    )
    parser.add_argument("--cards", type=input_file, metavar="FILE", help=say("cli.play.cards"))
    parser.add_argument("--json", action="store_true", help=say("sage.simulate.json"))


def run(args: argparse.Namespace) -> int:
    cards = card_sets.load(args.cards, keep=False) if args.cards else built_in()
    tally = matches.series(args.bots, args.games, args.seed, cards, console.progress)
    result = summary(args.bots, tally) | {"seed": args.seed}
    if args.json:
        console.tell_json(result)
    else:
        for line in _describe(result):
            console.tell(line)
    return 0


def summary(levels: Sequence[Level], tally: matches.Tally) -> dict[str, Any]:
    return {
        "bots": list(levels),
        "games": tally.games,
        "wins": tally.wins,
        "wins_by_place": tally.places,
        "turns_per_seat": tally.turns_per_seat,
        "turns_10th_90th": [tally.turns_at(0.1), tally.turns_at(0.9)],
        "short_games": tally.short,
        "dawn_games": tally.at_dawn,
        "per_game": {name: tally.counts[name] / tally.games for name in matches.COUNTED},
    }


def _levels(text: str) -> list[Level]:
    names = folded(text).replace("、", ",").replace(",", " ").split()
    for name in names:
        if name not in LEVELS:
            why = unknown(name, LEVELS)
            raise argparse.ArgumentTypeError(say(why.key, **why.values))
    if len(names) not in SEAT_COUNTS:
        raise argparse.ArgumentTypeError(say("shinsengumi.refused.seats", n=len(names)))
    return [level for name in names for level in LEVELS if level == name]


def _describe(result: dict[str, Any]) -> Iterator[Reason]:
    games = result["games"]

    def share(count: int) -> str:
        return f"{count / games:.1%}"

    for number, (level, wins) in enumerate(zip(result["bots"], result["wins"], strict=True), 1):
        low, high = (f"{end:.1%}" for end in intervals.of_share(wins, games))
        rates = {"rate": share(wins), "low": low, "high": high}
        yield Reason(
            "cardset.simulate.wins", number=number, level=level, wins=wins, games=games, **rates
        )
    yield Reason("cardset.simulate.places", shares=list(map(share, result["wins_by_place"])))
    low, high = (f"{turns:.0f}" for turns in result["turns_10th_90th"])
    yield Reason(
        "cardset.simulate.turns", mean=f"{result['turns_per_seat']:.1f}", low=low, high=high
    )
    short, dawn = share(result["short_games"]), share(result["dawn_games"])
    yield Reason("cardset.simulate.endings", short=short, turns=matches.SHORT, dawn=dawn)
    means = {name: f"{mean:.1f}" for name, mean in result["per_game"].items()}
    yield Reason("cardset.simulate.events", **means)

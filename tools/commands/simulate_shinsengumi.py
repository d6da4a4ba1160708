"""`fudaya simulate shinsengumi`: computer players meet, and show a card set's balance."""

import argparse
import contextlib
import json
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from game.reason import FudayaError, Reason
from game.shinsengumi import record
from game.shinsengumi.bots import matches
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.card_file import built_in
from game.shinsengumi.cards.file_fields import folded, unknown
from game.shinsengumi.cards.model import SEAT_COUNTS, CardSet
from game.shinsengumi.rules.setup import LEVELS, Level
from game.shuffle import MAX_DEAL
from saves.disk import files
from tools import intervals
from tools.commands import console, decoding, own_set
from tools.commands.arguments import MOST_GAMES, input_file, whole_number
from tools.commands.console import say

_BY_LOT = "random"
_DECKS = (*societies.IDS, societies.CLASSIC, _BY_LOT)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    games, seed = whole_number(1, MOST_GAMES), whole_number(0, MAX_DEAL)
    bots = say("shinsengumi/card_set.simulate.bots", words=LEVELS)
    parser.add_argument("--bots", type=_levels, metavar="A,B", help=bots)
    parser.add_argument(
        "--games", type=games, default=100, metavar="N", help=say("jobutsu/sage.simulate.games")
    )
    parser.add_argument(
        "--seed", type=seed, default=1, metavar="S", help=say("shinsengumi/card_set.simulate.seed")
    )
    parser.add_argument(
        "--cards", type=input_file, metavar="FILE", help=say("common/cli.play.cards")
    )
    decoding.add_argument(parser)
    decks = say("shinsengumi/card_set.simulate.societies", words=_DECKS)
    parser.add_argument("--societies", type=_societies, default=[], metavar="A,B", help=decks)
    parser.add_argument(
        "--records", type=Path, metavar="FILE", help=say("shinsengumi/card_set.simulate.records")
    )
    parser.add_argument("--json", action="store_true", help=say("jobutsu/sage.simulate.json"))


def run(args: argparse.Namespace) -> int:
    cards = built_in()
    if args.cards:
        cards = own_set.read(args.cards, args, keep=False).cards
    levels, decks = _players(args, cards)
    with _recorder(args.records, args.cards) as keep:
        tally = matches.series(
            levels, args.games, args.seed, cards, console.progress, decks=decks, finished=keep
        )
    result = summary(levels, tally) | {"seed": args.seed}
    lines = chain(_describe(result), _describe_societies(result["societies"]) if decks else ())
    console.report(result, lines, as_json=args.json)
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
        "societies": {
            one: {"won": tally.won[one], "played": n} for one, n in sorted(tally.played.items())
        },
    }


def _players(args: argparse.Namespace, cards: CardSet) -> tuple[list[Level], list[CardSet | None]]:
    """Return each player's level and deck. With `--cards` too, the first player brings that set."""
    named: list[CardSet | None] = [
        None if one == _BY_LOT else societies.load(one) for one in args.societies
    ]
    own: list[CardSet | None] = [cards] if named and args.cards else []
    usual: list[Level] = ["normal"] * max(SEAT_COUNTS.start, len(own + named))
    levels: list[Level] = args.bots or usual
    if len(levels) not in SEAT_COUNTS:
        raise FudayaError(Reason("shinsengumi/game.refused.seats", n=len(levels)))
    seats = len(levels) - len(own)
    if len(named) not in (0, 1, seats):
        raise FudayaError(
            Reason("shinsengumi/card_set.simulate.miscount", given=len(named), n=seats)
        )
    return levels, own + (named * seats if len(named) == 1 else named)


@contextlib.contextmanager
def _recorder(
    path: Path | None, cards: Path | None
) -> Iterator[Callable[[record.ShinsengumiHistory], None] | None]:
    """Yield what writes each game as a line, so that an interrupted run keeps its games."""
    if path is None:
        yield None
        return

    def keep(history: record.ShinsengumiHistory) -> None:
        file.write(json.dumps(record.to_record(history), ensure_ascii=False) + "\n")

    try:
        if cards and path.exists() and path.samefile(cards):
            raise FudayaError(Reason("shinsengumi/card_set.simulate.same_file", path=path))
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w", encoding="utf-8", newline="\n") as file:
            yield keep
    except OSError as error:
        raise files.FileError(
            Reason("common/files.unwritable", path=path, why=files.why(error))
        ) from error


def _words(text: str, known: Sequence[str]) -> list[str]:
    names = folded(text).replace("、", ",").replace("-", "_").replace(",", " ").split()
    for name in names or [text]:
        if name not in known:
            why = unknown(name, known)
            raise argparse.ArgumentTypeError(say(why.key, **why.values))
    return names


def _societies(text: str) -> list[str]:
    return _words(text, _DECKS)


def _levels(text: str) -> list[Level]:
    names = _words(text, LEVELS)
    if len(names) not in SEAT_COUNTS:
        raise argparse.ArgumentTypeError(say("shinsengumi/game.refused.seats", n=len(names)))
    return [level for name in names for level in LEVELS if level == name]


def _describe(result: dict[str, Any]) -> Iterator[Reason]:
    games = result["games"]

    def share(count: int) -> str:
        return f"{count / games:.1%}"

    for number, (level, wins) in enumerate(zip(result["bots"], result["wins"], strict=True), 1):
        low, high = (f"{end:.1%}" for end in intervals.of_share(wins, games))
        rates = {"rate": share(wins), "low": low, "high": high}
        yield Reason(
            "shinsengumi/card_set.simulate.wins",
            number=number,
            level=level,
            wins=wins,
            games=games,
            **rates,
        )
    yield Reason(
        "shinsengumi/card_set.simulate.places", shares=list(map(share, result["wins_by_place"]))
    )
    low, high = (f"{turns:.0f}" for turns in result["turns_10th_90th"])
    yield Reason(
        "shinsengumi/card_set.simulate.turns",
        mean=f"{result['turns_per_seat']:.1f}",
        low=low,
        high=high,
    )
    short, dawn = share(result["short_games"]), share(result["dawn_games"])
    yield Reason(
        "shinsengumi/card_set.simulate.endings", short=short, turns=matches.SHORT, dawn=dawn
    )
    means = {name: f"{mean:.1f}" for name, mean in result["per_game"].items()}
    yield Reason("shinsengumi/card_set.simulate.events", **means)


def _describe_societies(tallies: dict[str, dict[str, int]]) -> Iterator[Reason]:
    for one, tally in tallies.items():
        wins, games = tally["won"], tally["played"]
        low, high = (f"{end:.1%}" for end in intervals.of_share(wins, games))
        name = societies.load(one).name if one in societies.IDS else one
        rates = {"rate": f"{wins / games:.1%}", "low": low, "high": high}
        yield Reason(
            "shinsengumi/card_set.simulate.society", name=name, wins=wins, games=games, **rates
        )

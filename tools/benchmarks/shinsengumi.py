"""Shinsengumi's computer players and balance: `python -m tools.benchmarks.shinsengumi`.

It prints a line of JSON for each measurement, and fails if one misses its target. Times are
CPU time, so that a busy machine changes them little.
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from game.shinsengumi import bots
from game.shinsengumi.bots import matches
from game.shinsengumi.bots.sensible import rated
from game.shinsengumi.cards.card_file import built_in
from game.shinsengumi.cards.model import SEAT_COUNTS, CardSet
from game.shinsengumi.rules.setup import Level
from game.shinsengumi.rules.state import View
from saves.card_sets import set_file
from tools import intervals
from tools.commands import console, decoding
from tools.commands.arguments import MOST_GAMES, whole_number
from tools.commands.simulate_shinsengumi import summary

SEED = 2000  # neither tuning nor fitting used it
DUELS: tuple[tuple[Level, Level, float], ...] = (
    ("normal", "random", 0.95),
    ("normal", "easy", 0.70),
    ("hard", "normal", 0.60),
)
Figures = Iterator[dict[str, Any]]


def speed(cards: CardSet, seats: Sequence[int], games: int = 40) -> Figures:
    start = time.process_time()
    matches.series(["normal"] * 6, games, SEED, cards, console.progress)
    seconds = time.process_time() - start
    yield {"six_seat_games": games, "seconds": seconds, "met": seconds <= games / 4}


def strength(
    cards: CardSet, seats: Sequence[int], games: int = 400, decks: Sequence[None] = ()
) -> Figures:
    thought: dict[Level, list[float]] = {}

    def timed(level: Level, view: View, seed: int) -> str:
        start = time.process_time()
        move = bots.choose(level, view, seed)
        thought.setdefault(level, []).append(time.process_time() - start)
        return move

    for better, worse, target in DUELS:
        thought.clear()
        wins = matches.series(
            (better, worse), games, SEED, cards, console.progress, timed, decks
        ).wins[0]
        mean, longest = fmean(thought[better]), max(thought[better])
        yield {
            "bots": [better, worse],
            **_share(wins, games),
            "mean_seconds": mean,
            "longest_seconds": longest,
            "met": wins / games >= target and mean <= 0.1 and longest <= 1,
        }


def fairness(cards: CardSet, seats: Sequence[int], games: int = 2000) -> Figures:
    for n in seats:
        levels: list[Level] = ["normal"] * n
        tally = matches.series(levels, games, SEED, cards, console.progress)
        worst = max(abs(wins / games - 1 / n) for wins in tally.places) * 100
        yield summary(levels, tally) | {"worst_place_points": worst, "met": worst <= 4}


def raids(cards: CardSet, seats: Sequence[int], games: int = 1000) -> Figures:
    """Raids pay if the players who forswear them, every second one, win less than their share."""
    for n in seats:
        levels: list[Level] = ["normal"] * n
        wins = matches.series(levels, games, SEED, cards, console.progress, _half_peaceful).wins
        yield {"seats": n, "fair_share": len(wins[::2]) / n, **_share(sum(wins[::2]), games)}


def _half_peaceful(level: Level, view: View, seed: int) -> str:
    move = bots.choose(level, view, seed)
    if move.startswith("raid") and int(view.seats[view.turn].name) % 2 == 0:
        others = (choice for choice in rated(view) if not choice[1].startswith("raid"))
        return max(others, default=(0, move))[1]
    return move


def _share(wins: int, games: int) -> dict[str, Any]:
    return {"games": games, "share": wins / games, "interval": intervals.of_share(wins, games)}


PARTS = {part.__name__: part for part in (speed, strength, fairness, raids)}


def main(argv: Sequence[str] | None = None) -> int:
    console.prepare()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--games", type=whole_number(1, MOST_GAMES), help="for every measurement")
    parser.add_argument("--seats", nargs="+", type=int, choices=SEAT_COUNTS, default=SEAT_COUNTS)
    parser.add_argument("--cards", type=Path, metavar="FILE")
    decoding.add_argument(parser)
    args = parser.parse_args(argv)
    cards = built_in()
    if args.cards:
        cards = set_file.read(args.cards, decoder=decoding.decoder(args)).cards
    missed = False
    for name in args.only:
        for figures in PARTS[name](cards, args.seats, *([args.games] if args.games else [])):
            console.tell_json({"part": name} | figures)
            missed |= not figures.get("met", True)
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())

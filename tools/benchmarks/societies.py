"""The societies' pace and balance: `python -m tools.benchmarks.societies`.

It prints a line of JSON for each measurement, and fails if one misses its target. Societies are
drawn by lot for every game, and the players take turns to go first.
"""

import argparse
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations
from typing import Any

from game.shinsengumi import bots
from game.shinsengumi.bots import matches
from game.shinsengumi.bots.sensible import rated
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.card_file import built_in
from game.shinsengumi.cards.model import SEAT_COUNTS
from game.shinsengumi.rules.setup import Level
from game.shinsengumi.rules.state import View
from tools import intervals
from tools.benchmarks import shinsengumi as classic
from tools.benchmarks.society_survey import Survey
from tools.commands import console
from tools.commands.arguments import MOST_GAMES, whole_number

SEED = classic.SEED
BARRED = {
    "never_raids": "raid",
    "never_blocks": "block",
    "always_blocks": "decline",
    "never_uses": "use",
}
Figures = Iterator[dict[str, Any]]


def table(seats: Sequence[int], games: int = 2000) -> Figures:
    """The pace of a game, the societies' shares, and the turn order."""
    for n in seats:
        survey = Survey()
        tally = _series(["normal"] * n, games, finished=survey.add)
        pace, shares = survey.pace(), _shares(tally)
        worst_place = max(abs(wins / games - 1 / n) for wins in tally.places)
        met = (
            pace["draws"] <= 0.55
            and tally.turns_per_seat <= (15 if n == 2 else 12)
            and tally.short < 0.05 * games
            and tally.at_dawn < 0.08 * games
            and 0.40 <= pace["blocked"] <= 0.75
            and pace["troops_sent"] >= 2.5
            and pace["long_fights"] >= 0.5
            and all(abs(share - 1 / n) <= 0.05 for share in shares.values())
            and worst_place < 0.04
        )
        yield {
            "seats": n,
            "games": games,
            **pace,
            "turns_per_seat": tally.turns_per_seat,
            "short": tally.short / games,
            "at_dawn": tally.at_dawn / games,
            "worst_place": worst_place,
            "shares": shares,
            "style": survey.style(),
            "cards": survey.cards(),
            "met": met and all(survey.cards().values()),
        }


def pairings(seats: Sequence[int], games: int = 6000) -> Figures:
    """Each heads-up pairing has a fifteenth of the games. Then those with the Boss poached."""
    survey = Survey()
    _series(["normal"] * 2, games, finished=survey.add)
    for first, second in combinations(societies.IDS, 2):
        wins = survey.beat[first, second]
        if met := wins + survey.beat[second, first]:
            fair = abs(wins / met - 0.5) <= 0.12
            yield {"pair": [first, second], **_share(wins, met), "met": fair}
    if poached := survey.counts["boss_poached"]:
        wins = survey.counts["won_without_boss"]
        yield {"boss": "poached", **_share(wins, poached), "met": wins / poached >= 0.3}


def restricted(seats: Sequence[int], games: int = 2000) -> Figures:
    """One player does without a kind of move, but is otherwise `normal` (Jaffe et al. 2012)."""
    for n in (n for n in seats if n in (2, 4)):
        for name, verb in BARRED.items():
            wins = _series(["normal"] * n, games, player=partial(_without, verb)).wins[0]
            fair = wins * n / games
            yield {
                "seats": n,
                "player": name,
                **_share(wins, games),
                "of_fair": fair,
                "met": fair <= 0.9,
            }


def hard(seats: Sequence[int], games: int = 600) -> Figures:
    """Do the shares hold between two players who look further ahead?"""
    yield {"games": games, "shares": _shares(_series(["hard"] * 2, games))}


def strength(seats: Sequence[int], games: int = 400) -> Figures:
    yield from classic.strength(built_in(), seats, games, decks=[None, None])


def speed(seats: Sequence[int], games: int = 40) -> Figures:
    start = time.process_time()
    _series(["normal"] * 6, games)
    seconds = time.process_time() - start
    yield {"six_seat_games": games, "seconds": seconds, "met": seconds <= games / 4}


def _series(levels: list[Level], games: int, **more: Any) -> matches.Tally:
    decks = [None] * len(levels)
    return matches.series(levels, games, SEED, built_in(), console.progress, decks=decks, **more)


def _without(verb: str, level: Level, view: View, seed: int) -> str:
    """Play as usual, but the first player makes its best move of any other kind."""
    move = bots.choose(level, view, seed)
    assert view.question
    restricted = view.seats[view.question.seat].name == "0" and view.question.kind != "fine"
    if not restricted or not move.startswith(verb):
        return move
    others = [choice for choice in rated(view) if not choice[1].startswith(verb)]
    if not others and verb == "decline":  # the allies are enough, so no block was rated
        return f"block {view.question.troops[-1].id}"
    return max(others, default=(0, move))[1]


def _shares(tally: matches.Tally) -> dict[str, float]:
    return {one: tally.won[one] / tally.played[one] for one in societies.IDS if tally.played[one]}


def _share(wins: int, games: int) -> dict[str, Any]:
    return {"games": games, "share": wins / games, "interval": intervals.of_share(wins, games)}


_PARTS: tuple[Callable[..., Figures], ...] = (speed, table, pairings, restricted, strength, hard)
PARTS = {part.__name__: part for part in _PARTS}


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--games", type=whole_number(1, MOST_GAMES), help="for every measurement")
    parser.add_argument("--seats", nargs="+", type=int, choices=SEAT_COUNTS, default=SEAT_COUNTS)
    args = parser.parse_args(argv)
    missed = False
    for name in args.only:
        for figures in PARTS[name](args.seats, *([args.games] if args.games else [])):
            console.tell_json({"part": name} | figures)
            missed |= not figures.get("met", True)
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())

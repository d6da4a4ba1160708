"""Whether a review can be believed: `python tools/bench.py review`. It needs the `train` group.

Times are CPU time, so that a busy machine does not change them.
"""

import argparse
import time
from collections.abc import Sequence
from itertools import islice
from statistics import fmean, median

from game.jobutsu import rules, sage
from game.jobutsu.variant import BY_TOLL
from game.shuffle import Dice
from tools import intervals
from tools.benchmarks.rebirth import lives
from tools.benchmarks.review import checks
from tools.benchmarks.review.checks import Game
from tools.benchmarks.review.players import PLAYERS, weak_game
from tools.benchmarks.review.referee import Referee
from tools.commands import console
from tools.commands.arguments import whole_number

FIRST_DEAL = 2 * 10**9  # the judge's thresholds were set on deals from 1


def reviewed(first_deal: int, count: int, *, in_lives: bool) -> list[Game]:
    """Review games by each kind of player in turn. Of the author's, a third are Ascetic."""
    games, kinds = [], list(PLAYERS)
    for number in range(count):
        kind, toll = kinds[number % len(kinds)], 3 if number // len(kinds) % 3 == 2 else 2
        deal = first_deal + number
        variant = lives.offered(deal).variant() if in_lives else BY_TOLL[toll]
        history = weak_game(kind, deal, variant)
        start = time.process_time()
        review = sage.review(history)
        games.append(Game(kind, history, review, time.process_time() - start))
        console.progress(number + 1, count)
    return games


def print_luck(games: Sequence[Game]) -> None:
    print("| Play | Games | Won | Mean luck, in points | Seconds: median, 95th, slowest |")
    print("|---|---|---|---|---|")
    for kind in (*PLAYERS, "all"):
        if these := [game for game in games if kind in (game.kind, "all")]:
            luck = [100 * game.review.win_luck for game in these]
            low, high = intervals.of_mean(luck) or (luck[0], luck[0])
            won = sum(game.history.state.status == "won" for game in these)
            seconds = sorted(game.seconds for game in these)
            times = ", ".join(f"{seconds[int(at * (len(these) - 1))]:.2f}" for at in (0.5, 0.95, 1))
            mean = f"{fmean(luck):+.1f} ({low:+.1f} to {high:+.1f})"
            print(f"| {kind} | {len(these)} | {won} | {mean} | {times} |")
    reviews = [game.review for game in games]
    rest = [
        100 * (one.points[-1].win - one.points[0].win + one.win_lost - one.win_luck)
        for one in reviews
    ]
    print(f"\nNeither cost nor luck: {fmean(rest):+.1f} points a game, ", end="")
    print(f"{fmean(map(abs, rest)):.1f} either way", flush=True)


def print_mistakes(games: Sequence[Game], referee: Referee, most: int, *, risky: bool) -> None:
    check, near = (
        (checks.chance_lost, checks.NEAR_CHANCE)
        if risky
        else (checks.turns_lost, checks.NEAR_TURNS)
    )
    confirmed, both, errors, played = 0, 0, [], 0
    for state, mistake in islice(checks.named(games, Dice(most), risky=risky), most):
        found = check(referee, state, mistake)
        errors.append(abs((mistake.win_lost if risky else mistake.turns_lost) - found.size))
        confirmed += (sure := found.size > 2 * found.error)
        both += sure and errors[-1] <= near
        played += 2 * found.games
        console.progress(len(errors), most)
    if errors:
        print(f"\n{len(errors)} mistakes that cost {'chance' if risky else 'time'}, {played} games")
        print(f"  confirmed by two standard errors: {confirmed}")
        print(f"  cost within {near}: {sum(error <= near for error in errors)}; both: {both}")
        print(f"  median error: {median(errors):.3f}", flush=True)


def main(argv: Sequence[str] | None = None) -> int:
    console.prepare()
    number = whole_number(0, 10**6)
    parser = argparse.ArgumentParser(prog="review", description=__doc__)
    parser.add_argument("--games", type=whole_number(1, 10**6), default=500, help="of weak play")
    parser.add_argument("--mistakes", type=number, default=200, help="that cost chance")
    parser.add_argument("--slow", type=number, default=30, help="mistakes that cost only time")
    parser.add_argument("--planted", type=number, default=50, help="blunders of each sort")
    parser.add_argument("--deal", type=whole_number(0, 2**40), default=FIRST_DEAL, help="the first")
    parser.add_argument("--lives", action="store_true", help="under the rules of Rebirth's lives")
    args = parser.parse_args(argv)
    sage.advise(rules.view(rules.start(0)))  # loads NumPy
    games, referee = reviewed(args.deal, args.games, in_lives=args.lives), Referee(args.deal)
    print_luck(games)
    print_mistakes(games, referee, args.mistakes, risky=True)
    for sort, found in checks.planted(games, referee, Dice(args.deal), args.planted).items():
        print(f"Planted blunders, {sort}: {sum(found)} found of {len(found)}", flush=True)
    print_mistakes(games, referee, args.slow, risky=False)
    return 0

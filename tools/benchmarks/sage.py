"""The sage's strength, speed and calibration: `python tools/bench.py sage`.

Training never sees a numbered deal, since it draws cards with a generator of its own.
Times are CPU time for one call of `advise`, so that a busy machine does not change them.
"""

import argparse
import json
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import count
from statistics import fmean
from typing import Any

from game.jobutsu import rules, sage
from game.jobutsu.state import State
from game.jobutsu.variant import BY_TOLL, Variant
from game.shuffle import Dice
from tools import intervals
from tools.commands import console
from tools.commands.arguments import whole_number
from tools.commands.simulate_jobutsu import summary

FIFTHS = 5
WEAK_DEALS = 10**9  # far from the deals that measure strength
LOW_CHANCE_FOLLOWED = 0.25  # share of weak games that go on to the end, to time proofs of doom


class Trial:
    """The hints of one kind of play: how long they took, and whether their chances came true."""

    def __init__(self) -> None:
        self.seconds: list[float] = []
        self.claims: list[list[tuple[float, bool]]] = [[] for _ in range(FIFTHS)]

    def ask(self, state: State) -> sage.Advice:
        view = rules.view(state)
        start = time.process_time()
        advice = sage.advise(view)
        self.seconds.append(time.process_time() - start)
        return advice

    def report(self) -> dict[str, Any]:
        seconds = sorted(self.seconds)
        ranks = {"median": 0.5, "p95": 0.95, "p99": 0.99, "slowest": 1.0}
        return {
            "hints": len(seconds),
            "ms": {
                name: 1000 * seconds[int(at * (len(seconds) - 1))] for name, at in ranks.items()
            },
            "fifths": [_fifth_report(claims) for claims in self.claims],
        }


def _fifth_report(claims: list[tuple[float, bool]]) -> dict[str, Any] | None:
    if not claims:
        return None
    wins = sum(won for _, won in claims)
    return {
        "positions": len(claims),
        "stated": fmean(chance for chance, _ in claims),
        "achieved": wins / len(claims),
        "interval": intervals.of_share(wins, len(claims)),
    }


def _fifth(chance: float) -> int:
    return min(int(chance * FIFTHS), FIFTHS - 1)


def strong_play(toll: int, games: int, first_deal: int) -> dict[str, Any]:
    """Let the sage play. A game lends each fifth one position at most, so they are independent."""
    trial, turns = Trial(), []
    for done, deal in enumerate(range(first_deal, first_deal + games), 1):
        state = rules.start(deal, BY_TOLL[toll])
        stated: dict[int, float] = {}
        while state.status == "playing":
            advice = trial.ask(state)
            stated.setdefault(_fifth(advice.win), advice.win)
            for move in advice.moves:
                state, _ = rules.apply(state, move)
        if won := state.status == "won":
            turns.append(state.turn)
        for fifth, chance in stated.items():
            trial.claims[fifth].append((chance, won))
        console.progress(done, games)
    return summary(toll, games, turns) | trial.report()


def weak_play(toll: int, positions: int, first_deal: int) -> dict[str, Any]:
    """Fill each fifth with `positions` from weak games, and let the sage play on from each."""
    trial = Trial()
    for deal in count(WEAK_DEALS + first_deal):
        wanted = {fifth for fifth in range(FIFTHS) if len(trial.claims[fifth]) < positions}
        if not wanted:
            break
        for state, chance in weak_game(trial, deal, BY_TOLL[toll]):
            if (fifth := _fifth(chance)) in wanted:
                wanted.remove(fifth)
                trial.claims[fifth].append((chance, sage.play_out(state).status == "won"))
                console.progress(sum(map(len, trial.claims)), FIFTHS * positions)
    return {"toll": toll} | trial.report()


def weak_game(trial: Trial, deal: int, variant: Variant) -> Iterator[tuple[State, float]]:
    """Yield positions and their stated chances, from the first slip on, in mid-turn too.

    The player follows the sage until a turn picked at random. From then on, a share of its
    moves are a beginner's.
    """
    dice, state = Dice(deal, variant.toll), rules.start(deal, variant)
    careful_turns, slips = dice.below(12), 25 * (1 + dice.below(4))
    gives_up = dice.below(100) >= 100 * LOW_CHANCE_FOLLOWED
    slipped = False
    while state.status == "playing":
        advice = trial.ask(state)
        if slipped:
            yield state, advice.win
        if advice.doomed or (gives_up and _fifth(advice.win) == 0):
            return
        for move in advice.moves:
            if state.turn > careful_turns and dice.below(100) < slips:
                slip = beginner_move(state, dice)
                if slip != move:
                    state, slipped = rules.apply(state, slip)[0], True
                    break
            state, _ = rules.apply(state, move)


def beginner_move(state: State, dice: Dice) -> str:
    """Use everything and trash the dearest card; one time in four, do anything at all."""
    moves = rules.legal_moves(state)
    if not dice.below(4):
        return dice.choice(moves)
    if uses := [move for move in moves if move.startswith("use")]:
        return dice.choice(uses)
    on_cards = [move for move in moves if " " in move]
    return max(
        on_cards, key=lambda move: state.variant.cards[move.split()[1]].cost, default=moves[0]
    )


def _print(kind: str, result: dict[str, Any]) -> None:
    print(f"Toll {result['toll']}, {kind} play")
    if "games" in result:
        low, high = result["win_interval"]
        print(f"  won {result['wins']} of {result['games']}: ", end="")
        print(f"{result['win_rate']:.2%} ({low:.2%} to {high:.2%})")
    if interval := result.get("turns_interval"):
        print(f"  turns a win: {result['mean_turns']:.2f} ({interval[0]:.2f} to {interval[1]:.2f})")
    times = ", ".join(f"{name} {ms:.1f} ms" for name, ms in result["ms"].items())
    print(f"  {result['hints']} hints: {times}")
    for fifth, row in enumerate(result["fifths"]):
        if row:
            low, high = row["interval"]
            print(
                f"  {fifth / FIFTHS:.1f} to {(fifth + 1) / FIFTHS:.1f}:"
                f" {row['positions']} positions, stated {row['stated']:.1%},"
                f" achieved {row['achieved']:.1%} ({low:.1%} to {high:.1%})",
                flush=True,
            )


def main(argv: Sequence[str] | None = None) -> int:
    console.prepare()
    number = whole_number(0, 10**6)
    parser = argparse.ArgumentParser(prog="sage", description=__doc__)
    parser.add_argument("--toll", type=int, choices=BY_TOLL, help="default: both")
    parser.add_argument("--games", type=number, default=2000, help="deals that the sage plays")
    parser.add_argument("--positions", type=number, default=500, help="of weak play, a fifth")
    parser.add_argument("--deal", type=number, default=1, help="the first deal")
    parser.add_argument("--json", action="store_true", help="print one line for each result")
    args = parser.parse_args(argv)
    parts = (("strong", strong_play, args.games), ("weak", weak_play, args.positions))
    for toll in [args.toll] if args.toll else BY_TOLL:
        sage.advise(rules.view(rules.start(0, BY_TOLL[toll])))  # loads NumPy and the weights
        for kind, measure, amount in parts:
            if amount:
                result = measure(toll, amount, args.deal)
                if args.json:
                    print(json.dumps({"play": kind} | result), flush=True)
                else:
                    _print(kind, result)
    return 0


if __name__ == "__main__":
    sys.exit(main())

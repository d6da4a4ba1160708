"""Whether Shinsengumi's review can be believed: `python tools/bench.py adviser`.

The referee owes nothing to the network. It plays both moves out to the end of the game, with
`normal` in every seat, in fresh re-deals of what the decider could not see. Times are CPU time.
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from statistics import fmean, median, stdev
from typing import NamedTuple

from game.shinsengumi import bots
from game.shinsengumi.adviser.review import ReviewedDecision, decisions_of, luck, mistakes, review
from game.shinsengumi.bots import search
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine, legal
from game.shinsengumi.rules.setup import Level, Seat, Setup, host
from game.shinsengumi.rules.state import State
from game.shuffle import Dice
from tools import intervals
from tools.commands import console
from tools.commands.arguments import whole_number

FIRST_DEAL = 2 * 10**9  # the review was tuned on deals from 1, and from 10**9
NEAR, BLUNDER = 0.10, 0.20
_TABLES = (2, 2, 3, 2, 4)  # seats; every fourth game is Classic
_SLIPS = (0, 10, 25)  # per cent of the person's moves that are `random`'s, the rest being `easy`'s
_BATCH = 30  # pairs of play-outs between two looks at the result


class Verdict(NamedTuple):
    """What play-outs make of the gap between two moves."""

    gap: float
    error: float
    pairs: int


def table(deal: int) -> Setup:
    """Seat 0 is the person's."""
    n = _TABLES[deal % len(_TABLES)]
    seats = tuple(Seat(str(seat), seat + 1, "normal" if seat else None) for seat in range(n))
    if deal % 4 == 0:
        return Setup(seats, deal)
    decks = tuple(map(societies.load, societies.by_lot(deal, [])[:n]))
    return Setup(seats, deal, cards=host(decks), decks=decks)


def weak_game(deal: int) -> ShinsengumiHistory:
    history, dice = ShinsengumiHistory(table(deal)), Dice(deal, 1)
    while question := history.state.question:
        own: Level = "random" if dice.below(100) < _SLIPS[deal % len(_SLIPS)] else "easy"
        history.play(_move(history.state, "normal" if question.seat else own))
    return history


def referee(state: State, worse: str, better: str, error: float, most: int) -> Verdict:
    """Play pairs of games until the gap's standard error is down to `error`."""
    seat = engine.decider(state)
    view, dice = engine.view(state, seat), Dice(state.deal, state.turn_number, 2)
    gaps: list[float] = []
    while True:
        for _ in range(_BATCH):
            world = search.redeal(view, dice)
            gaps.append((_winner(world, better) == seat) - (_winner(world, worse) == seat))
        found = Verdict(fmean(gaps), stdev(gaps) / len(gaps) ** 0.5, len(gaps))
        if found.pairs >= most or (found.error <= error and found.pairs > _BATCH):
            return found


def planted(deal: int) -> Iterator[tuple[ShinsengumiHistory, int, str]]:
    """Yield a sensible game with one wild move, its cursor, and the move that it ousted."""
    history, dice = ShinsengumiHistory(table(deal)), Dice(deal, 3)
    _play_on(history)
    asked = [(at, state) for at, state in enumerate(history.states) if engine.decider(state) == 0]
    for at, state in dice.shuffled(asked):
        sound, wild = history.moves[at], _move(state, "random")
        verbs = {legal.parse(move)[0] for move in (sound, wild)}
        if len(verbs) > 1 and verbs & {"operate", "block", "play"} and not verbs & {"on", "off"}:
            history.seek(at)
            history.play(wild)
            _play_on(history)
            yield history, at, sound
            return


def print_games(games: Sequence[tuple[ShinsengumiHistory, list[ReviewedDecision], float]]) -> None:
    seconds = sorted(spent for *_, spent in games)
    made = sum(len(decisions) for _, decisions, _ in games)
    named = sum(len(mistakes(decisions)) for _, decisions, _ in games)
    print(f"{len(games)} games of weak play: {made} decisions, {named} mistakes")
    print(f"  seconds: median {median(seconds):.2f}, slowest {seconds[-1]:.2f}", flush=True)


def print_luck(first_deal: int, count: int) -> None:
    sums = []
    for history in map(weak_game, range(first_deal, first_deal + count)):
        made = decisions_of(history)
        sums.append(100 * sum(luck(history.states[cursor], move) for cursor, move in made))
        console.progress(len(sums), count)
    if interval := intervals.of_mean(sums):
        print(f"Luck in each of {count} games, in points: {fmean(sums):+.1f}", end=" ")
        print("({:+.1f} to {:+.1f})".format(*interval), flush=True)


def print_mistakes(named: Sequence[tuple[State, ReviewedDecision]], pairs: int, each: bool) -> None:
    verdicts = []
    for state, mistake in named:
        found = referee(state, mistake.played, mistake.advised, NEAR / 3, pairs)
        verdicts.append((mistake.cost, found))
        if each:
            print(
                f"  {state.deal} {mistake.played} / {mistake.advised}: {mistake.cost:.2f},", end=""
            )
            print(f" played out {found.gap:.2f} ± {found.error:.2f}", flush=True)
        console.progress(len(verdicts), len(named))
    if not verdicts:
        return
    print(f"{len(verdicts)} mistakes, {2 * sum(one.pairs for _, one in verdicts)} play-outs")
    print(f"  worse in the play-outs too: {sum(one.gap > 0 for _, one in verdicts)}")
    print(f"  by two standard errors: {sum(one.gap > 2 * one.error for _, one in verdicts)}")
    print(f"  cost within {NEAR}: {sum(abs(cost - one.gap) <= NEAR for cost, one in verdicts)}")
    print(f"  mean cost: {fmean(cost for cost, _ in verdicts):.3f} named,", end=" ")
    print(f"{fmean(one.gap for _, one in verdicts):.3f} played out;", end=" ")
    print(f"standard error {fmean(one.error for _, one in verdicts):.3f}", flush=True)


def print_planted(first_deal: int, count: int, pairs: int) -> None:
    """A wild move counts as a blunder if the play-outs, and not the review, say that it is."""
    found: list[bool] = []
    games = (game for deal in range(first_deal, 2 * first_deal + 10**6) for game in planted(deal))
    for history, at, sound in games if count else ():
        state, wild = history.states[at], history.moves[at]
        if referee(state, wild, sound, 1, _BATCH).gap < BLUNDER:
            continue
        if referee(state, wild, sound, NEAR / 2, pairs).gap >= BLUNDER:
            found.append(any(one.cursor == at for one in mistakes(review(history))))
            console.progress(len(found), count)
        if len(found) == count:
            print(f"Planted blunders of {BLUNDER} or more: {sum(found)} found of {count}")
            return


def main(argv: Sequence[str] | None = None) -> int:
    console.prepare()
    number = whole_number(0, 10**6)
    parser = argparse.ArgumentParser(prog="adviser", description=__doc__)
    parser.add_argument("--games", type=number, default=200, help="of weak play, to review")
    parser.add_argument("--luck", type=number, default=500, help="games in which to sum it")
    parser.add_argument("--mistakes", type=number, default=200, help="to play out")
    parser.add_argument("--planted", type=number, default=50, help="blunders")
    parser.add_argument("--pairs", type=number, default=600, help="of play-outs, at most")
    parser.add_argument("--each", action="store_true", help="list the mistakes")
    parser.add_argument("--deal", type=whole_number(0, 2**40), default=FIRST_DEAL, help="the first")
    args = parser.parse_args(argv)
    _move(engine.start(table(0)), "hard")  # loads NumPy
    games = []
    for deal in range(args.deal, args.deal + args.games):
        history, start = weak_game(deal), time.process_time()
        games.append((history, review(history), time.process_time() - start))
        console.progress(len(games), args.games)
    if games:
        print_games(games)
    print_luck(args.deal, args.luck)
    named = [(game.states[one.cursor], one) for game, found, _ in games for one in mistakes(found)]
    print_mistakes(Dice(0).shuffled(named)[: args.mistakes], args.pairs, args.each)
    print_planted(args.deal, args.planted, args.pairs)
    return 0


def _move(state: State, level: Level) -> str:
    return bots.choose(level, engine.view(state, engine.decider(state)), state.deal)


def _play_on(history: ShinsengumiHistory) -> None:
    while history.state.question:
        history.play(_move(history.state, "normal"))


def _winner(world: State, move: str) -> int | None:
    state = engine.apply(world, move)[0]
    while state.question:
        state = engine.apply(state, _move(state, "normal"))[0]
    return state.winner

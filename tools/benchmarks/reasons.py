"""The truth of the sage's reasons: `python tools/bench.py reasons`.

Half of the hints come from the sage's own games and half from weak play, at both tolls and in
mid-turn too. Every sentence is checked by the plain rules, which is slow.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, count, islice

from assets.wording.words import word
from game.jobutsu import rules, sage
from game.jobutsu.cards import TOLLS
from game.jobutsu.sage.reasons.teaching import Explanation
from game.jobutsu.state import State
from game.reason import LANGUAGES, Reason
from game.shuffle import Dice
from tools.benchmarks.claims.by_rules import TooLargeError
from tools.benchmarks.claims.sentences import GENERIC, falsehoods
from tools.benchmarks.sage import Trial, weak_game
from tools.commands import console
from tools.commands.arguments import whole_number

MID_TURN = 4  # one hint in this many is asked again after the plan's first click


@dataclass
class Tally:
    """What the hints said, and which were not borne out."""

    hints: int = 0
    kinds: Counter[str] = field(default_factory=Counter)  # by each hint's first reason
    false: list[tuple[State, Reason]] = field(default_factory=list)
    unchecked: int = 0  # proofs of doom too large to repeat by the plain rules

    @property
    def generic(self) -> int:
        return sum(self.kinds[key] for key in GENERIC)

    def add(self, state: State) -> Explanation:
        view = rules.view(state)
        advice = sage.advise(view)
        told = sage.explanation(view, advice)
        first = told.claims[0].words
        fact = first.values.get("fact")
        self.hints += 1
        self.kinds[fact.key if isinstance(fact, Reason) else first.key] += 1
        try:
            self.false += [(state, words) for words in falsehoods(state, advice, told)]
        except TooLargeError:
            self.unchecked += 1
        return told


def positions(hints: int, first_deal: int = 1) -> Iterator[State]:
    strong = (state for deal in count(first_deal) for state in _strong_game(deal, TOLLS[deal % 2]))
    weak = (
        state
        for deal in count(first_deal)
        for state, _ in weak_game(Trial(), deal, TOLLS[deal % 2])
    )
    return chain(islice(strong, hints // 2), islice(weak, hints - hints // 2))


def _strong_game(deal: int, toll: int) -> Iterator[State]:
    dice, state = Dice(deal), rules.start(deal, toll)
    while state.status == "playing":
        yield state
        view = rules.view(state)
        plan = sage.clicks(view, sage.advise(view).moves)
        for click in plan if dice.below(MID_TURN) else plan[:1]:
            for move in click.moves:
                state = rules.apply(state, move)[0]


def main(argv: Sequence[str] | None = None) -> int:
    console.prepare()
    parser = argparse.ArgumentParser(prog="reasons", description=__doc__)
    parser.add_argument("--hints", type=whole_number(1, 10**6), default=10_000)
    parser.add_argument("--deal", type=whole_number(0, 10**6), default=1, help="the first deal")
    parser.add_argument("--show", type=whole_number(1, 10**6), help="print one hint in this many")
    args = parser.parse_args(argv)
    tally = Tally()
    for state in positions(args.hints, args.deal):
        told = tally.add(state)
        console.progress(tally.hints, args.hints)
        if args.show and tally.hints % args.show == 0:
            print(" ".join(state.hand), *(word(told.words, each) for each in LANGUAGES), sep="\n  ")
    for state, words in tally.false:
        print(f"FALSE: {word(words, 'en')}\n  {rules.view(state)}")
    for key, hints in tally.kinds.most_common():
        print(f"{hints:6} {key}")
    print(f"{tally.hints} hints: {len(tally.false)} false claims, {tally.unchecked} unchecked,")
    print(f"{tally.generic / tally.hints:.1%} generic")
    return bool(tally.false)


if __name__ == "__main__":
    sys.exit(main())

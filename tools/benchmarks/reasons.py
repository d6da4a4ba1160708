"""The truth of the sage's reasons: `python tools/bench.py reasons`.

Half of the hints come from the sage's own games and half from weak play, at both tolls and in
mid-turn too. Every sentence is checked by the plain rules, which is slow. `--sheet` prints
the hints for a reader to label, who can judge what no check can: whether they help.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from importlib.util import find_spec
from itertools import chain, count, islice

from assets.wording.words import word
from game.jobutsu import rules, sage
from game.jobutsu.sage.reasons.teaching import Explanation
from game.jobutsu.state import State
from game.jobutsu.variant import BY_TOLL, Variant
from game.reason import LANGUAGES, Reason
from game.shuffle import Dice
from tools.benchmarks.claims.by_rules import TooLargeError
from tools.benchmarks.claims.sentences import GENERIC, falsehoods
from tools.benchmarks.hint_sheet import INSTRUCTIONS, Sheet
from tools.benchmarks.rebirth import lives
from tools.benchmarks.sage import Trial, weak_game
from tools.commands import console
from tools.commands.arguments import whole_number

SPREAD = 7  # a sheet takes one position in this many, since neighbours are much alike
MID_TURN = 4  # one hint in this many is asked again after the plan's first click
Rules = Callable[[int], Variant]  # by deal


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
        first = next(one.words for one in told.claims if not one.words.key.endswith("slim"))
        fact = first.values.get("fact")
        self.hints += 1
        self.kinds[fact.key if isinstance(fact, Reason) else first.key] += 1
        try:
            self.false += [(state, words) for words in falsehoods(state, advice, told)]
        except TooLargeError:
            self.unchecked += 1
        return told


def either_toll(deal: int) -> Variant:
    return BY_TOLL[2 + deal % 2]


def a_life(deal: int) -> Variant:
    return lives.offered(deal).variant()


def positions(hints: int, first_deal: int = 1, rules_of: Rules = either_toll) -> Iterator[State]:
    strong, weak = _plays(first_deal, rules_of)
    return chain(islice(strong, hints // 2), islice(weak, hints - hints // 2))


def _plays(first_deal: int, rules_of: Rules) -> tuple[Iterator[State], Iterator[State]]:
    strong = (state for deal in count(first_deal) for state in _strong_game(deal, rules_of(deal)))
    weak = (
        state for deal in count(first_deal) for state, _ in weak_game(Trial(), deal, rules_of(deal))
    )
    return strong, weak


def _strong_game(deal: int, variant: Variant) -> Iterator[State]:
    dice, state = Dice(deal), rules.start(deal, variant)
    while state.status == "playing":
        yield state
        view = rules.view(state)
        plan = sage.clicks(view, sage.advise(view).moves)
        for click in plan if dice.below(MID_TURN) else plan[:1]:
            for move in click.moves:
                state = rules.apply(state, move)[0]


def _print_sheet(hints: int, first_deal: int, rules_of: Rules, play_outs: int) -> int:
    sheet = Sheet(play_outs)
    print(INSTRUCTIONS)
    spread = islice(_spread(hints, first_deal, rules_of), hints)
    for number, (state, advice) in enumerate(spread, 1):
        told = sage.explanation(rules.view(state), advice)
        print(sheet.entry(number, state, advice, told), flush=True)
    return 0


def _spread(hints: int, first_deal: int, rules_of: Rules) -> Iterator[tuple[State, sage.Advice]]:
    """Yield positions some way apart. A hopeless game gives one, as the table says it once."""
    for games in _plays(first_deal, rules_of):
        taken, given_up = 0, False
        for state in islice(games, 0, None, SPREAD):
            advice = sage.advise(rules.view(state))
            if not (given_up and advice.hopeless):
                yield state, advice
                taken += 1
            given_up = advice.hopeless
            if taken >= hints / 2:
                break


def main(argv: Sequence[str] | None = None) -> int:
    console.prepare()
    parser = argparse.ArgumentParser(prog="reasons", description=__doc__)
    parser.add_argument("--hints", type=whole_number(1, 10**6), default=2000)
    parser.add_argument("--deal", type=whole_number(0, 10**6), default=1, help="the first deal")
    parser.add_argument("--show", type=whole_number(1, 10**6), help="print one hint in this many")
    parser.add_argument("--sheet", action="store_true", help="print the hints for labelling")
    parser.add_argument(
        "--play-outs", type=whole_number(2, 10**6), default=400, help="of each line on the sheet"
    )
    parser.add_argument("--lives", action="store_true", help="under the rules of Rebirth's lives")
    args = parser.parse_args(argv)
    rules_of = a_life if args.lives else either_toll
    if args.sheet:
        if not find_spec("numba"):
            parser.error("--sheet needs numba: uv sync --group train")
        return _print_sheet(args.hints, args.deal, rules_of, args.play_outs)
    tally = Tally()
    for state in positions(args.hints, args.deal, rules_of):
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

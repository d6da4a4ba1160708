"""Whether Rebirth is fair and deep: `python tools/bench.py rebirth`.

It prints a line of JSON for each measurement, and fails if one misses its target. The part
`fair` needs the `train` group.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import count, islice
from statistics import fmean
from typing import Any, NamedTuple

from game.jobutsu import rules, sage
from game.jobutsu.rebirth import stand_in
from game.jobutsu.rebirth.course import REBIRTH, Rebirth
from game.jobutsu.rebirth.life import Life
from game.jobutsu.rebirth.wheel import wheel
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.sage.search.opening import opening
from game.jobutsu.variant import Variant
from game.runs import simulation, steps
from tools.benchmarks.rebirth import habit, lives
from tools.commands import console
from tools.commands.arguments import MOST_GAMES, whole_number

SEED = 7000  # Rebirth was tuned on others
LEVELS = range(1, REBIRTH.levels + 1)
HABIT_FROM, MOST_TAKEN, NOTICED = 4, 0.7, 0.1
SIEVES = ((6, 1), (30, 0.75), (200, 0.56))  # games, and the share of wins that is asked no further
Figures = Iterator[dict[str, Any]]


class Asked(NamedTuple):
    """How much to measure."""

    runs: int
    seed: int
    levels: Sequence[int]


def _runs(level: int, runs: int, seed: int, play: Callable[[Any], None]) -> list[Rebirth]:
    worth, found = partial(stand_in.worth, level), []
    for run in simulation.runs(
        REBIRTH, REBIRTH.starts, level, runs, seed, play, worth, stand_in.ease
    ):
        found.append(run)
        console.progress(len(found), runs)
    return found


@cache
def _sages(level: int, runs: int, seed: int) -> list[Rebirth]:
    """The last level has a target for each birth, and so has more runs."""
    return _runs(level, runs * (6 if level == LEVELS[-1] else 1), seed, stand_in.play_out)


def _share(runs: Sequence[Rebirth]) -> float:
    return fmean(run.status == "won" for run in runs)


def levels(asked: Asked) -> Figures:
    """The sage's runs, and those of one that chooses the same offers but plays by habit."""
    runs, seed, _ = asked
    for level in asked.levels:
        played = _sages(level, runs, seed)
        won, by_habit = _share(played), _share(_runs(level, runs, seed, habit.play_out))
        births = {one: _share([r for r in played if r.start == one]) for one in REBIRTH.starts}
        met = level < HABIT_FROM or by_habit < won / 2
        met &= level > 1 or won >= 0.9
        met &= level < LEVELS[-1] or all(0.5 <= share <= 0.8 for share in births.values())
        turns = fmean(life.turns for run in played for life in run.played if life.won)
        figures = {"level": level, "runs": len(played), "won": won, "by_habit": by_habit}
        yield figures | {"births": births, "turns_a_life": turns, "met": met}


def charms(asked: Asked) -> Figures:
    """Each level counts alike."""
    offered, taken, (runs, seed, _) = Counter[str](), Counter[str](), asked
    for run in (run for level in asked.levels for run in _sages(level, runs, seed)[:runs]):
        taken.update(charm.id for charm in run.taken)
        offered.update(charm.id for step in _steps(run) for charm in step.picks)
    for charm in wheel().charms:
        share = taken[charm] / max(1, offered[charm])
        met = 0 < share <= MOST_TAKEN
        yield {"charm": charm, "offered": offered[charm], "taken": share, "met": met}


def _steps(run: Rebirth) -> Iterator[Rebirth]:
    """Yield a finished run as it stood at each win, with the charms then on offer."""
    again, games = steps.begin(REBIRTH, run.seed, run.start, run.level), iter(run.played)
    for verb, _, which in (step.partition(" ") for step in run.steps):
        if verb == "stage":
            record = next(games).record
            again = steps.choose(REBIRTH, again, int(which))
            again = steps.play(REBIRTH, again, REBIRTH.rules.from_record(record), record)
            yield again
        elif verb == "pick":
            again = steps.pick(REBIRTH, again, int(which))


def fair(asked: Asked) -> Figures:
    """Play out every life that can be a run's first, and many later offers.

    The network alone is quick. Where it does badly, the whole sage plays in its place.
    """
    from tools.sage_training.play_outs import Finisher

    runs, seed, _ = asked
    finisher = Finisher(seed)

    def won(variant: Variant) -> float:
        for games, enough in SIEVES:
            if (share := fmean(finisher.turns(variant, opening(variant), games) > 0)) >= enough:
                return share
        ends = (sage.play_out(rules.start(seed + n, variant)) for n in range(games))
        return fmean(end.status == "won" for end in ends)

    later = islice((one for one in map(lives.offered, count(seed)) if one.realm), 30 * runs)
    for name, some in (("first", lives.firsts()), ("later", later)):
        shares = sorted(won(life.variant()) for life in some)
        yield {"lives": name, "played": len(shares), "lowest": shares[:5], "met": shares[0] >= 0.5}


def burdens(asked: Asked) -> Figures:
    """How many of the sage's turns would begin otherwise, if one burden were lifted."""
    offered, (runs, seed, _) = cache(lives.offered), asked
    for name in wheel().burdens:
        under = (one for one in map(offered, count(seed)) if name in (b.id for b in one.burdens))
        deals = enumerate(islice(under, runs // 2), seed)
        turns = [one for deal, life in deals for one in _changed_turns(life, name, deal)]
        share = fmean(turns)
        yield {"burden": name, "turns": len(turns), "changed": share, "met": share >= NOTICED}


def _changed_turns(life: Life, name: str, deal: int) -> Iterator[bool]:
    history = JobutsuHistory(deal, life.variant())
    stand_in.play_out(history)
    burden = next(one for one in life.burdens if one.id == name)
    for start in {state.turn: state for state in reversed(history.states)}.values():
        if start.status == "playing":
            yield habit.turns_on(life, burden, rules.view(start))


PARTS = {part.__name__: part for part in (levels, charms, fair, burdens)}


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="rebirth", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--runs", type=whole_number(6, MOST_GAMES), default=60, help="a level")
    parser.add_argument("--seed", type=whole_number(0, 2**32), default=SEED)
    parser.add_argument("--levels", nargs="+", type=int, choices=LEVELS, default=LEVELS)
    args = parser.parse_args(argv)
    missed = False
    for name in args.only:
        for figures in PARTS[name](Asked(args.runs, args.seed, args.levels)):
            console.tell_json({"part": name} | figures)
            missed |= not figures["met"]
    return int(missed)

"""Measure how hard the map's puzzles are, and how far a failed attempt gets before it is stuck.

python -m tools.benchmarks.puzzles [--tries 10] [--each]
"""

import argparse
from collections.abc import Sequence
from random import Random
from statistics import mean

from assets import puzzle_files
from game.jobutsu.puzzles.prover import Prover, solution
from game.jobutsu.puzzles.puzzle import (
    HARD_FROM,
    PER_REALM,
    REALMS,
    WARM_UPS,
    PositionHistory,
    Puzzle,
)
from game.jobutsu.puzzles.refutation import first_fault
from tools.puzzle_mining.short_sighted import attempt

_SIGHTS = (1, 2, 3)
_GROUPS = {
    "warm-ups": range(1, WARM_UPS + 1),
    "middle": range(WARM_UPS + 1, HARD_FROM),
    "hard": range(HARD_FROM, PER_REALM + 1),
}


def failures(puzzle: Puzzle, sight: int, tries: int) -> list[tuple[int, int]]:
    """Return, for each try that the table would refute, its trashes and the solution's."""
    start, goal = puzzle.start, puzzle.goal
    solved, prover, chance = PositionHistory(start), Prover(), Random(0)
    solved.replay(solution(start, goal))
    attempts = [attempt(start, goal, sight, chance) for _ in range(tries)]
    return [
        (tried.state.trashed - start.trashed, solved.state.trashed - start.trashed)
        for tried in attempts
        if first_fault(prover, tried.states, tried.moves, goal)
    ]


def _report(name: str, tries: int, failed: list[list[tuple[int, int]]]) -> None:
    solved = ", ".join(f"{1 - len(some) / tries:.0%}" for some in failed)
    line = f"{name}: solved {solved}"
    if every := [one for some in failed for one in some]:
        late = mean(made >= needed - 1 for made, needed in every)
        line += f"; a failure trashes {mean(made for made, _ in every):.1f} cards,"
        line += f" and {late:.0%} get to the last"
    print(line, flush=True)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Measure how hard the map's puzzles are.")
    parser.add_argument("--tries", type=int, default=10, help="for each puzzle and sight")
    parser.add_argument("--each", action="store_true", help="report each puzzle too")
    args = parser.parse_args(argv)
    print(f"First tries by a player who looks {_SIGHTS} trashes ahead")
    for name, places in _GROUPS.items():
        puzzles = [puzzle_files.on_map(n + 1, at) for n in range(len(REALMS)) for at in places]
        total: list[list[tuple[int, int]]] = [[] for _ in _SIGHTS]
        for puzzle in puzzles:
            failed = [failures(puzzle, sight, args.tries) for sight in _SIGHTS]
            total = [before + more for before, more in zip(total, failed, strict=True)]
            if args.each:
                _report(f"  {puzzle.id}", args.tries, failed)
        _report(name, args.tries * len(puzzles), total)


if __name__ == "__main__":
    main()

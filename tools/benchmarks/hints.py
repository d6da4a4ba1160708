"""A hint's time in a fresh process, and the memory that hints hold: `python tools/bench.py hints`.

A hint is `advise` and `explain`, in processor time, at every decision of the sage's first games.
`--against` names a checkout of another version, which takes turns with this one.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parents[2]
_RANKS = {"median": 0.5, "p95": 0.95, "p99": 0.99}


def measure(games: int) -> dict[str, float]:
    """Play in this process, by calls that every version has. Memory counts from the first hint."""
    from game.jobutsu import rules, sage

    seconds: list[float] = []
    loaded = 0.0
    for deal in range(1, games + 1):
        state = rules.start(deal)
        while state.status == "playing":
            view, start = rules.view(state), time.process_time()
            advice = sage.advise(view)
            sage.explain(view, advice)
            seconds.append(time.process_time() - start)
            loaded = loaded or _resident()
            for move in advice.moves:
                state = rules.apply(state, move)[0]
    seconds.sort()
    times = {f"{name} ms": 1000 * seconds[int(at * len(seconds))] for name, at in _RANKS.items()}
    return times | {"MiB grown": _resident() - loaded}


def _resident() -> float:
    """Return this process's memory in MiB, as Linux reports it."""
    status = Path("/proc/self/status").read_text(encoding="utf-8")
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


def _fresh(root: Path, games: int) -> dict[str, float]:
    run = f"runpy.run_path(sys.argv[1])['measure']({games})"
    code = f"import json, runpy, sys; print(json.dumps({run}))"
    env = os.environ | {"PYTHONPATH": str(root), "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-c", code, __file__]
    done = subprocess.run(command, cwd=root, env=env, stdout=subprocess.PIPE, check=True)
    return dict(json.loads(done.stdout))


def main(argv: Sequence[str] | None = None) -> int:
    from tools.commands.arguments import whole_number

    parser = argparse.ArgumentParser(prog="hints", description=__doc__)
    parser.add_argument("--against", type=Path, metavar="FOLDER")
    parser.add_argument("--games", type=whole_number(1, 10**4), default=25)
    parser.add_argument("--runs", type=whole_number(1, 100), default=3)
    args = parser.parse_args(argv)
    if args.against and not (args.against / "game/jobutsu/sage").is_dir():
        parser.error(f"{args.against} is not a checkout of Fudaya")
    roots = [ROOT, *([args.against.resolve()] if args.against else [])]
    runs = [[_fresh(root, args.games) for root in roots] for _ in range(args.runs)]
    for root, results in zip(roots, zip(*runs, strict=True), strict=True):
        figures = (f"{name} {median(each[name] for each in results):.1f}" for name in results[0])
        print(f"{root}: {', '.join(figures)}")
    return 0

"""Frame times, the answer to a click, and memory in play."""

import json
import subprocess
import sys
from collections.abc import Sequence
from statistics import median
from typing import Any

from game import GAMES, RUNS
from tools.benchmarks.display import Environment, desktop

SIZES = {"1920x1080": 12, "3840x2160": 6}  # and the most floors that a frame may take


def frames(argv: Sequence[str]) -> int:
    print("| Window | | Floor, ms | Busiest frames: 99th percentile, in floors (aim) | Clicks "
          "| Answered: median, 95th, worst, ms | Shown whole: median, 95th, ms |")  # fmt: skip
    print("|---" * 7 + "|")
    for size in argv or SIZES:
        found = {}
        for name in (*GAMES, "screens"):
            with desktop(size) as env:
                found[name] = _live(env, "live", name, *size.split("x"))
        found["all"] = {
            "floor": median(one["floor"] for one in found.values()),
            **{
                key: [t for one in found.values() for t in one[key]]
                for key in ("answers", "wholes")
            },
        }
        for name, one in found.items():
            floor, busiest = one["floor"], ""
            if "busiest" in one:
                busiest = f"{_percentile(one['busiest'], 0.99) / floor:.1f} ({SIZES[size]})"
            print(
                f"| {size} | {name} | {1000 * floor:.2f} | {busiest} | {len(one['answers'])} "
                f"| {_times(one['answers'], 0.5, 0.95, 1)} | {_times(one['wholes'], 0.5, 0.95)} |",
                flush=True,
            )
    return 0


def memory(argv: Sequence[str]) -> int:
    print("| Resident, MiB | Window | Median | Most | Peak |")
    print("|---" * 5 + "|")
    for size in argv or ("1280x800",):
        for words in (("live", "memory"), *(("whole_runs", kind) for kind in RUNS)):
            with desktop(size) as env:
                found = _live(env, *words, *size.split("x"))
            sizes = found["mib"]
            name = words[1] if words[1] in RUNS else f"{len(sizes)} games of Jōbutsu-kun"
            figures = " | ".join(f"{n:.0f}" for n in (median(sizes), max(sizes), found["peak"]))
            print(f"| {name} | {size} | {figures} |", flush=True)
    return 0


def _times(seconds: Sequence[float], *shares: float) -> str:
    return ", ".join(f"{1000 * _percentile(seconds, share):.0f}" for share in shares)


def _live(env: Environment, module: str, *words: str) -> Any:
    command = [sys.executable, "-m", f"tools.benchmarks.{module}", *words]
    output = subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE).stdout
    return json.loads(output.splitlines()[-1])


def _percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]

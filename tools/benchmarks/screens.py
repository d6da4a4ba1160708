"""Frame times, the answer to a click, and memory over many games."""

import json
import subprocess
import sys
from collections.abc import Sequence
from typing import Any

from game import GAMES
from tools.benchmarks.display import Environment, desktop

SIZES = {"1920x1080": 12, "3840x2160": 6}  # and the most floors that a frame may take


def frames(argv: Sequence[str]) -> int:
    print("| Table | Window | Floor, ms | Busiest: p99, ms | In floors (aim) | All frames: p99, ms "
          "| Click: median / p95 / worst, ms |")  # fmt: skip
    print("|---|---|---|---|---|---|---|")
    for size, aim in SIZES.items():
        with desktop(size) as env:
            for game in GAMES:
                found = _live(env, game, *size.split("x"))
                floor, busiest = found["floor"], _percentile(found["busiest"], 0.99)
                clicks = (f"{1000 * _percentile(found['answers'], p):.0f}" for p in (0.5, 0.95, 1))
                every = _percentile(found["all"], 0.99)
                print(
                    f"| {game} | {size} | {1000 * floor:.2f} | {1000 * busiest:.1f} "
                    f"| {busiest / floor:.1f} ({aim}) | {1000 * every:.1f} "
                    f"| {' / '.join(clicks)} |",
                    flush=True,
                )
    return 0


def memory(argv: Sequence[str]) -> int:
    with desktop("1280x800") as env:
        sizes = _live(env, "memory")["mib"]
    games = (1, *range(10, len(sizes) + 1, 10))
    print("| After game | " + " | ".join(map(str, games)) + " |")
    print("|---" * (len(games) + 1) + "|")
    print("| Resident, MiB | " + " | ".join(f"{sizes[n - 1]:.0f}" for n in games) + " |")
    return 0


def _live(env: Environment, *words: str) -> Any:
    command = [sys.executable, "-m", "tools.benchmarks.live", *words]
    output = subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE).stdout
    return json.loads(output.splitlines()[-1])


def _percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]

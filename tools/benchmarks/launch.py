"""Launch time, memory and idle CPU at each table, beside KPatience."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from tools.benchmarks.display import (
    Environment,
    Screen,
    cpu_seconds,
    desktop,
    resident_mib,
    started,
)

RUNS = 5
SETTLING, IDLING = 3, 8  # seconds; the deal takes the first one
_PLAY = [sys.executable, "-m", "tools.cli", "play"]


class Cost(NamedTuple):
    window: float
    cpu: float
    memory: float
    idle: float
    minimised: float


def main(argv: Sequence[str]) -> int:
    programs = {
        "Jōbutsu-kun": [*_PLAY, "jobutsu"],
        "Shinsengumi, six seats": [*_PLAY, "shinsengumi"],
    }
    if peer := shutil.which("kpat", path=f"{os.environ['PATH']}:/usr/games"):
        programs["KPatience"] = [peer, "--gametype", "klondike"]
    print(
        "| | Window, s | CPU until ready, s | Resident, MiB | Idle CPU | Minimised | First launch |"
    )
    print("|---|---|---|---|---|---|---|")
    with desktop("1280x800") as env:
        screen = Screen(env["DISPLAY"])
        subprocess.run([sys.executable, "-m", "tools.benchmarks.live", "seat"], env=env, check=True)
        rounds = [
            [_measure(command, screen, env) for command in programs.values()]
            for _ in range(RUNS + 1)
        ]
    for name, (first, *runs) in zip(programs, zip(*rounds, strict=True), strict=True):
        cost = Cost(*map(median, zip(*runs, strict=True)))
        print(
            f"| {name} | {cost.window:.2f} | {cost.cpu:.2f} | {cost.memory:.0f} | {cost.idle:.1%} "
            f"| {cost.minimised:.1%} | {first.cpu:.1f} s of CPU, {first.memory:.0f} MiB |"
        )
    if not peer:
        print("KPatience (Debian's kpat) is not installed, so there is nothing to compare with.")
    return 0


def _measure(command: Sequence[str], screen: Screen, env: Environment) -> Cost:
    start = time.perf_counter()
    with started(command, env) as program:
        while not (windows := screen.windows()):
            if program.poll() is not None:
                raise SystemExit(f"{command} ended without showing a window.")
            time.sleep(0.005)
        window = time.perf_counter() - start
        time.sleep(SETTLING)
        cpu = cpu_seconds(program.pid)
        idle = _idle(program.pid)
        screen.hide(windows[0])
        return Cost(window, cpu, resident_mib(program.pid), idle, _idle(program.pid))


def _idle(pid: int) -> float:
    before = cpu_seconds(pid)
    time.sleep(IDLING)
    return (cpu_seconds(pid) - before) / IDLING

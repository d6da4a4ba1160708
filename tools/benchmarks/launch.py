"""Launch time, memory and idle CPU at each table, beside KPatience and AisleRiot."""

import argparse
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from game import GAMES
from tools.benchmarks.display import (
    Environment,
    Screen,
    cpu_seconds,
    desktop,
    resident_mib,
    started,
)

RUNS = 5
IDLING = 8  # seconds
_QUIET_FOR, _QUIET_CPU = 2, 0.03  # seconds: work has stopped once so long has used so little
_PATIENCE = 60
_PLAY = [sys.executable, "-m", "tools.cli", "play"]
_PEERS = {  # Debian's package, and the command
    "KPatience": ("kpat", ["kpat", "--gametype", "klondike"]),
    "AisleRiot": ("aisleriot", ["sol", "--variation", "klondike"]),
}


class Cost(NamedTuple):
    """What one launch took: seconds, processor seconds, MiB, and shares of a core."""

    window: float
    cpu: float
    memory: float
    idle: float
    minimised: float


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="bench.py launch", description=__doc__)
    parser.add_argument("--runs", type=int, default=RUNS, help="empty home folders for each")
    parser.add_argument("--idling", type=float, default=IDLING, help="seconds to watch at rest")
    args = parser.parse_args(argv)
    programs = {
        "Jōbutsu-kun": [*_PLAY, "jobutsu"],
        "Shinsengumi, six seats": [*_PLAY, "shinsengumi"],
    }
    for name, (package, (command, *words)) in _PEERS.items():
        if found := shutil.which(command, path=f"{os.environ['PATH']}:/usr/games"):
            programs[name] = [found, *words]
        else:
            print(f"{name} (Debian's {package}) is not installed, so it is left out.")
    rounds = [
        [_first_and_later(command, args.idling) for command in programs.values()]
        for _ in range(args.runs)
    ]
    print("| | Window, s | CPU, s | Resident, MiB | Idle CPU | Minimised | First launch |")
    print("|---|---|---|---|---|---|---|")
    for name, runs in zip(programs, zip(*rounds, strict=True), strict=True):
        first, cost = map(_median, zip(*runs, strict=True))
        print(
            f"| {name} | {cost.window:.2f} | {cost.cpu:.2f} | {cost.memory:.0f} | {cost.idle:.1%} "
            f"| {cost.minimised:.1%} | {first.cpu:.2f} s of CPU, {first.memory:.0f} MiB |"
        )
    return 0


def idle_motion(argv: Sequence[str]) -> int:
    """What quiet motion and ambience cost after input, and that they stop."""
    print("| Screen | Window | 4 to 24 s after input | From 31 s |")
    print("|---|---|---|---|")
    for size in argv or ("1920x1080",):
        for name, words in (("Title", []), *((game, [game]) for game in GAMES)):
            with desktop(size) as env:
                _seat(words, env)
                with started([*_PLAY, *words], env) as program:
                    screen = Screen(env["DISPLAY"])
                    _cpu_until_quiet(program.pid)
                    screen.nudge()
                    time.sleep(4)
                    awake = _idle(program.pid, 20)
                    time.sleep(7)
                    print(f"| {name} | {size} | {awake:.1%} | {_idle(program.pid, 6):.1%} |")
    return 0


def _seat(command: Sequence[str], env: Environment) -> None:
    if "shinsengumi" in command:
        seat = [sys.executable, "-m", "tools.benchmarks.live", "seat"]
        subprocess.run(seat, env=env, check=True, stdout=subprocess.DEVNULL)


def _median(costs: Sequence[Cost]) -> Cost:
    return Cost(*map(median, zip(*costs, strict=True)))


def _first_and_later(command: Sequence[str], idling: float) -> tuple[Cost, Cost]:
    with desktop("1280x800") as env:
        screen = Screen(env["DISPLAY"])
        _seat(command, env)
        return _measure(command, screen, env, 0), _measure(command, screen, env, idling)


def _measure(command: Sequence[str], screen: Screen, env: Environment, idling: float) -> Cost:
    start = time.perf_counter()
    with started(command, env) as program:
        while not (windows := screen.windows()):
            if program.poll() is not None:
                raise SystemExit(f"{command} ended without showing a window.")
            time.sleep(0.005)
        window = time.perf_counter() - start
        cpu = _cpu_until_quiet(program.pid)
        idle = _idle(program.pid, idling)
        screen.hide(windows[0])
        return Cost(window, cpu, resident_mib(program.pid), idle, _idle(program.pid, idling))


def _cpu_until_quiet(pid: int) -> float:
    used = cpu_seconds(pid)
    for _ in range(_PATIENCE // _QUIET_FOR):
        time.sleep(_QUIET_FOR)
        before, used = used, cpu_seconds(pid)
        if used - before < _QUIET_CPU:
            return used
    raise SystemExit(f"A program was still at work after {_PATIENCE} s.")


def _idle(pid: int, seconds: float) -> float:
    before = cpu_seconds(pid)
    time.sleep(seconds)
    return (cpu_seconds(pid) - before) / seconds if seconds else 0

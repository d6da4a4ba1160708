"""How long Past games, the statistics and a numbered deal take over a great many stored games."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from game.jobutsu.record import JobutsuHistory, to_record
from game.shinsengumi.cards import card_file, societies
from saves.disk.documents import encode
from saves.games.game_folders import finished_folder
from saves.past_games.solo import RIVALS
from tools.benchmarks.display import desktop

STORED = 100_000
_TRIES = 5
_RECORD = to_record(JobutsuHistory())
_MOVES = ["use toku1", "trash yurushi", "end"] * 40  # as long as a real game; lists never replay
_DECKS = [card_file.to_data(societies.load(one)) for one in societies.IDS]


def main(argv: Sequence[str]) -> int:
    """The arguments are the number of games, and `shinsengumi` for games of that kind."""
    with desktop("1920x1080") as env:
        command = [sys.executable, "-m", "tools.benchmarks.past_games", *(argv or [str(STORED)])]
        env["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        return subprocess.run(command, env=env, check=False).returncode


def _store(folder: Path, number: int) -> None:
    when = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(minutes=20 * number)
    result = {"status": "won" if number % 3 else "lost", "turns": 15 + number % 9, "par": 16}
    keys = {"deal": number, "moves": _MOVES, "finished": when.isoformat(), "result": result}
    path = folder / f"{when:%Y%m%d-%H%M%S}-{number:08x}-00000000.json"
    path.write_text(json.dumps(_RECORD | keys), encoding="utf-8")


def _store_table(folder: Path, number: int) -> None:
    """One person's game against computers. A real record is larger by the rivals' decks."""
    when = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(minutes=20 * number)
    rivals = [{"name": "B", "level": RIVALS[number // 6 % 3]}] * (1 + number % 5)
    seats = [{"name": "A", "level": None}, *rivals]
    result = {"status": "won", "turns": 30, "winner": number // 18 % 2, "points": [5] * len(seats)}
    keys = {"seats": seats, "moves": _MOVES, "finished": when.isoformat(), "result": result}
    path = folder / f"{when:%Y%m%d-%H%M%S}-{number:08x}-00000000.json"
    path.write_bytes(encode(keys | {"cards": _DECKS[number % 6]}))


def _measure(stored: int, game: str = "jobutsu") -> None:
    from scenes.common.past_games import PastGames
    from scenes.jobutsu import dealing
    from scenes.jobutsu.screens.statistics import Statistics
    from scenes.jobutsu.table.scene import Table
    from scenes.shinsengumi.screens import statistics
    from tools.benchmarks.rig import Rig

    folder, store = finished_folder(game), _store if game == "jobutsu" else _store_table
    folder.mkdir(parents=True)
    for number in range(stored):
        store(folder, number)
    rig = Rig((1920, 1080))
    app = rig.app

    def ready() -> object:
        if isinstance(app.top, Table):
            return app.top.session.marks.assisted
        return app.top.page if isinstance(app.top, PastGames) else getattr(app.top, "tallies", None)

    def timed(enter: Callable[[], object]) -> tuple[float, float, float]:
        """Return the seconds until the answer shows, the processor time and the longest stall."""
        app.go_home()
        rig.settle()
        began, used = time.perf_counter(), time.process_time()
        turns = [began]
        enter()

        def shown() -> bool:
            turns.append(time.perf_counter())
            return bool(ready()) and rig.window.flipped > turns[-2]

        rig.run_until(shown)
        stall = max(later - earlier for earlier, later in pairwise(turns))
        return turns[-1] - began, time.process_time() - used, stall

    def report(name: str, runs: list[tuple[float, float, float]]) -> None:
        seconds, processor, stalls = zip(*runs, strict=True)
        figures = f"{median(seconds):.2f} | {median(processor):.2f} | {1000 * max(stalls):.0f}"
        print(f"| {name} | {figures} |", flush=True)

    screens: dict[str, Callable[[], object]] = {
        "Past games": lambda: app.push(PastGames(app)),
        "Statistics": lambda: app.push(Statistics(app)),
        "A numbered deal, marked as played": partial(dealing.deal, app, None, 1),
    }
    if game != "jobutsu":
        screens = {
            "Past games": screens["Past games"],
            "Statistics": lambda: app.push(statistics.Statistics(app)),
        }
    print(f"| With {stored:,} games | Shown after, s | Processor, s | Longest stall, ms |")
    print("|---|---|---|---|")
    report("Past games, building the index", [timed(screens["Past games"])])
    dealing.deal(app, None)  # a table's first opening is slow for reasons of its own
    rig.settle()
    for name, enter in screens.items():
        report(name, [timed(enter) for _ in range(_TRIES)])
    for name in ("Past games", "Statistics"):
        runs = []
        for _ in range(_TRIES):
            store(folder, stored := stored + 1)
            runs.append(timed(screens[name]))
        report(f"{name}, just after a game", runs)


if __name__ == "__main__":
    _measure(int(sys.argv[1]), *sys.argv[2:])

"""How long `fudaya print` takes from launch to exit, and how large its PDF is."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from saves.disk.files import MB
from tools.commands.arguments import whole_number

SECONDS, MEGABYTES = 5, 10  # what one deck may take
JOBS = (  # the command's words, and how many decks they print
    ("jobutsu", 1),
    ("shinsengumi", 1),
    ("shinsengumi --backs long-edge --rules --lang ja", 1),
    ("shinsengumi --ink-saver", 1),
    ("shinsengumi --players 6", 6),
)
_SCRIPT = Path(__file__).parents[1] / "print_cards.py"


def main(argv: Sequence[str]) -> int:
    """Print a table, and fail if any job is over its limits."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=whole_number(1, 99), default=3)
    runs = parser.parse_args(argv).runs
    print(
        "| `fudaya print` | Seconds | Processor seconds | MB | Within limits |\n" + "|---" * 5 + "|"
    )
    failed = False
    for words, decks in JOBS:
        samples = zip(*(_measure(words) for _ in range(runs)), strict=True)
        seconds, busy, size = map(statistics.median, samples)
        within = seconds < SECONDS * decks and size < MEGABYTES * decks
        failed |= not within
        print(
            f"| `{words}` | {seconds:.1f} | {busy:.1f} | {size:.1f} | {'yes' if within else 'NO'} |"
        )
    return int(failed)


def _measure(words: str) -> tuple[float, float, float]:
    """Each run has an empty user folder, so nothing is cached and no pack is in use."""
    with tempfile.TemporaryDirectory() as home:
        pdf = Path(home, "cards.pdf")
        command = [sys.executable, str(_SCRIPT), *words.split(), "--out", str(pdf)]
        environment = os.environ | {"FUDAYA_HOME": home}
        start, before = time.perf_counter(), os.times()
        subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
        busy = sum(os.times()[2:4]) - sum(before[2:4])  # the child's; Windows reports none
        return time.perf_counter() - start, busy, pdf.stat().st_size / MB


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

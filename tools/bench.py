"""Run the benchmarks, and print the tables of docs/dev/figures.md.

python tools/bench.py                 launch, life, frames, memory and statistics, in one run
python tools/bench.py PART [ARG ...]  one of those, or sage, hints, reasons, review, shinsengumi,
                                      rebirth, adviser, societies, evening, printing, tables
"""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

WINDOW = {
    "launch": ("launch", "main"),
    "life": ("launch", "idle_motion"),
    "frames": ("screens", "frames"),
    "memory": ("screens", "memory"),
    "statistics": ("past_games", "main"),
}
_OTHERS = ("sage", "hints", "reasons", "shinsengumi", "societies", "evening", "printing", "tables")
PARTS = WINDOW | {name: (name, "main") for name in _OTHERS} | {"review": ("review.report", "main")}
PARTS |= {"adviser": ("adviser", "main"), "rebirth": ("rebirth.report", "main")}


def main(words: Sequence[str]) -> int:
    if words and words[0] not in PARTS:
        print(__doc__)
        return 0 if words[0] in ("-h", "--help") else 2
    status = 0
    for name in words[:1] or WINDOW:
        module, function = PARTS[name]
        if "--json" not in words:
            print(f"\n## {name}\n", flush=True)
        status |= getattr(import_module(f"tools.benchmarks.{module}"), function)(words[1:]) or 0
    return status


if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    sys.exit(main(sys.argv[1:]))

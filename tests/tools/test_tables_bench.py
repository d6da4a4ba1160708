"""The benchmark of the tables."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules.setup import Setup
from tests.scenes.shinsengumi.playing import people
from tools.benchmarks.person import unmeant

BENCH = Path(__file__).parents[2] / "tools/bench.py"


def test_a_move_that_was_not_the_chosen_one_is_found_out():
    history = ShinsengumiHistory(Setup(people(2)))
    history.replay(["draw", f"raid {history.state.first}"])
    assert unmeant(history, lambda _: "draw") == [1]


@pytest.mark.long
def test_it_prints_one_object_and_the_text_is_large_enough():
    command = [sys.executable, BENCH, "tables", "--json", "--games", "1"]
    figures = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    assert (figures["least_px"], figures["least_large_px"]) == (14, 18)
    assert figures["inputs_a_turn"] == round(figures["inputs"] / figures["turns"], 2) > 1

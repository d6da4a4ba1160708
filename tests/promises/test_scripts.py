"""The scripts that a release's docs have shown, with their flags. Add, and never take out."""

import json
import runpy
import subprocess
import sys
from importlib.util import find_spec

import pytest

from tests.paths import ROOT
from tools import run

LINES = (
    "tools/bench.py sage",
    "tools/bench.py hints --against folder",
    "tools/bench.py reasons --hints 5 --show 1",
    "-m tools.train_sage --seed 2 --rounds 1 --toll 2 --out folder",
    "-m tools.train_sage --toll 3",
    "-m tools.mine_puzzles --seed 1 --games 200 --realms ghosts heaven --prove --tardy --easy",
    "-m tools.fit_shinsengumi",
    "-m tools.benchmarks.societies",
)
# Other tests have imported these modules already, which is harmless.
pytestmark = pytest.mark.filterwarnings("ignore:.* found in sys.modules:RuntimeWarning")


@pytest.fixture
def python(monkeypatch):
    """Return a function that does what `python LINE` would, in this process."""

    def start(line):
        name, *words = line.removeprefix("-m ").split()
        monkeypatch.setattr(sys, "argv", [name, *words])
        monkeypatch.setattr(sys, "path", list(sys.path))
        if line.startswith("-m "):
            runpy.run_module(name, run_name="__main__")
        else:
            runpy.run_path(str(ROOT / name), run_name="__main__")

    return start


@pytest.mark.parametrize(
    ("script", "shown"),
    [
        ("tools/print_cards.py", b"usage: fudaya print"),
        ("tools/import_art.py", b"usage: fudaya import-art"),
        ("tools/bench.py", b"python tools/bench.py PART"),
    ],
)
def test_a_script_starts_from_any_folder(script, shown):
    assert shown in subprocess.check_output([sys.executable, ROOT / script, "--help"])


@pytest.mark.parametrize("line", LINES)
def test_a_script_takes_its_flags(accepts, python, line):
    assert accepts(python, line)


def test_the_vow_finder_prints_a_record(python, capsys):
    python("-m tools.find_vow_records release")
    assert json.loads(capsys.readouterr().out).keys() >= {"id", "game", "moves"}


def test_run_py_starts_fudaya_the_tests_and_the_bundler(monkeypatch):
    """This environment stands for the `.venv` that it would install."""
    commands = []
    monkeypatch.setattr(run, "PYTHON", sys.executable)
    monkeypatch.setattr(run, "_install", lambda purpose: None)
    monkeypatch.setattr(run, "_call", lambda command, folder: commands.append(command))
    for word in ("--help", "test", "bundle"):
        run.main([word])
    fudaya, tests, bundle = commands
    assert subprocess.check_output(fudaya).startswith(b"usage: fudaya")
    assert tests[1:3] == ["-m", "pytest"]
    assert bundle[1] == "-m" and find_spec(bundle[2])

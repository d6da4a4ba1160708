"""The commands, flags and JSON keys that a release's docs have shown. Add, and never take out."""

import io
import json
import tomllib
from pathlib import Path
from pkgutil import resolve_name

import pytest

from tests.paths import ROOT, SAMPLES
from tools import cli

SOCIETIES = ("headlong", "clockwork", "traders", "tea_circle", "ninja", "octopus")
PRINT_OPTIONS = (
    "--out cards.pdf --paper a4 --lang ja --art default --cards set.toml --players 6 --seat 3",
    "--paper letter --lang en --only 因=1,toku1 --extra en=2,in --bleed 5 --cut-lines --split",
    "--back-offset -10,10 --ink-saver --rules --calibrate --png folder --square --bleed 0",
    *(f"--society {ids}" for ids in ("all", "ninja", ",".join(SOCIETIES))),
    *(f"--crests {which}" for which in ("auto", "all", "none")),
    *(f"--size {size}" for size in ("63x88", "25x200", "japanese", "poker")),
    *(f"--backs {way}" for way in ("none", "long-edge", "short-edge", "fold")),
)
LINES = (
    "",
    "play jobutsu",
    "play jobutsu --deal 7 --toll 3",
    "play shinsengumi",
    "play shinsengumi --cards set.toml",
    *(f"{name} {file}" for name in ("replay", "hint") for file in ("game.json", "- --json")),
    "puzzles",
    "puzzles --json --daily",
    "simulate jobutsu",
    "simulate jobutsu --games 5 --toll 3 --deal 7 --json",
    "simulate shinsengumi --bots random,easy,normal,hard --games 5 --seed 2 --json",
    "simulate shinsengumi --bots normal,normal --cards set.toml",
    "simulate shinsengumi --societies classic,random --records games.jsonl",
    f"simulate shinsengumi --societies {','.join(SOCIETIES)}",
    "cards export new.toml",
    *(f"cards export set.toml --force --society {society}" for society in SOCIETIES),
    "cards check set.toml",
    "import-art jobutsu cards.zip more.png",
    "import-art jobutsu --download",
    "import-art shinsengumi pictures/ --cards set.toml",
    *(f"import-art jobutsu cards.zip --trim 3 --turn {angle}" for angle in (90, 180, 270)),
    "print jobutsu",
    *(f"print shinsengumi {options}" for options in PRINT_OPTIONS),
    "menu-entry",
    "menu-entry --remove",
)
RECORD = {"game": "jobutsu", "version": 1, "deal": 7, "moves": ["trash toku1"]}


@pytest.fixture
def printed(capsys, monkeypatch):
    """Return a function that runs a command with records as its input, and reads its lines."""

    def run(line, *records, status=0):
        given = "\n".join(map(json.dumps, records)).encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(given))))
        assert cli.main([*line.split(), "--json"]) == status
        return [json.loads(answer) for answer in capsys.readouterr().out.splitlines()]

    return run


def missing(keys, answer):
    return set(keys.split()) - answer.keys()


def test_the_installed_command_is_fudaya():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert resolve_name(project["scripts"]["fudaya"]) is cli.main


def test_every_command_line_is_accepted(accepts):
    assert not [line for line in LINES if not accepts(cli.main, line.split())]


@pytest.mark.parametrize("line", ["shuffle", "print jobutsu --glossy", "puzzles extra"])
def test_a_line_that_was_never_promised_is_refused(accepts, line):
    assert not accepts(cli.main, line.split())


def test_replay_keys(printed):
    shinsengumi = json.loads((SAMPLES / "shinsengumi/version-1.json").read_bytes())
    playing, other, bad = printed("replay -", RECORD, shinsengumi, {}, status=1)
    assert not missing(
        "status turn higan beyond merit rights deck hand used discard legal", playing
    )
    assert not missing("status turn winner points", other)
    assert not missing("error", bad)


def test_hint_keys(printed):
    hint, bad = printed("hint -", RECORD, {}, status=1)
    assert not missing("moves win turns doomed why", hint)
    assert not missing("error", bad)


@pytest.mark.parametrize(
    ("line", "an_id"),
    [("puzzles", "hell-3"), pytest.param("puzzles --daily", "daily-17", marks=pytest.mark.long)],
)
def test_puzzle_keys(printed, line, an_id):
    puzzles = {puzzle["id"]: puzzle for puzzle in printed(line)}
    assert not missing("realm record goal face_up", puzzles[an_id])
    assert not missing("game version deal shuffles moves", puzzles[an_id]["record"])
    goals = {goal for puzzle in puzzles.values() for goal in puzzle["goal"]}
    assert goals >= {"win_within", "trash_count", "trash_card"}


def test_simulate_keys_and_those_of_its_records(printed):
    (report,) = printed(
        "simulate shinsengumi --bots easy,easy --societies ninja,classic --games 1 --records games"
    )
    assert not missing("bots games seed wins societies wins_by_place per_game", report)
    assert not missing("turns_per_seat turns_10th_90th short_games dawn_games", report)
    assert not missing("ninja classic", report["societies"])
    assert not missing("won played", report["societies"]["ninja"])
    assert not missing("operations blocked coalitions big_pots raids retreats", report["per_game"])
    record = json.loads(Path("games").read_bytes())
    assert not missing("game version deal seats points_to_win open_hands cards decks moves", record)
    assert not missing("name crest level", record["seats"][0])

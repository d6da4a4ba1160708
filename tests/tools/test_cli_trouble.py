"""Whatever the shell does to a command, it answers in one line."""

import json
import os
import subprocess
import sys

import pytest

from game.shinsengumi import record
from tests.paths import ROOT
from tools import cli

SHINSENGUMI = ROOT / "tests/samples/shinsengumi/version-1.json"
RECORD = {"game": "jobutsu", "version": 1, "deal": 7, "moves": []}


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's devices")
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fudaya replay game.json >/dev/full", "the disk is full"),
        ("fudaya --help >/dev/full", "the disk is full"),
        ("fudaya replay - <&-", "input is closed"),
        ("fudaya replay - </dev/zero", "limit is 32 MB"),
        ("FUDAYA_HOME='~nobody-here/x' fudaya play", "~nobody-here/x"),
        ("mkdir gone; cd gone; rmdir ../gone; fudaya print jobutsu", "has been deleted"),
    ],
)
def test_trouble_outside_gets_one_line_that_names_it(tmp_path, line, cause):
    (tmp_path / "game.json").write_text(json.dumps(RECORD), "utf-8")
    script = f'fudaya() {{ "$PYTHON" -m tools.cli "$@"; }}; {line}'
    env = os.environ | {"PYTHON": sys.executable, "PYTHONPATH": str(ROOT)}
    env.pop("PYTHONUNBUFFERED", None)
    ran = subprocess.run(["bash", "-c", script], cwd=tmp_path, env=env, capture_output=True)
    (said,) = ran.stderr.decode().splitlines()
    assert (ran.returncode, said[:8]) == (1, "fudaya: ")
    assert cause in said


def test_ctrl_c_while_our_modules_load_gets_one_line():
    code = """
import sys
class Interrupting:
    def find_spec(name, *_):
        if name == "game":
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupting)
from tools.cli import main
sys.exit(main(["play"]))
"""
    ran = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True)
    (said,) = ran.stderr.splitlines()
    assert (ran.returncode, b"Interrupted" in said) == (130, True)


def test_escape_sequences_in_a_move_a_name_or_an_argument_are_shown_as_text(tmp_path, capsys):
    named = json.loads(SHINSENGUMI.read_text("utf-8"))
    named["seats"][0]["name"] = "\x1b]0;title\x07\x9b"
    path = tmp_path / "games.jsonl"
    lines = [RECORD | {"moves": ["\x1b[2J"]}, named]
    path.write_text("\n".join(map(json.dumps, lines)), "utf-8")
    cli.main(["replay", str(path)])
    with pytest.raises(SystemExit):
        cli.main(["replay", str(path), "\x1b[5m"])
    shown = "".join(capsys.readouterr())
    assert all(text in shown for text in (r"\x1b[2J", r"\x1b]0;title\x07\x9b", r"\x1b[5m"))
    assert "\x1b]" not in shown


def test_replay_reads_both_games_from_one_file(tmp_path, capsys):
    whole = json.loads(SHINSENGUMI.read_text("utf-8"))
    end = record.from_record(whole).state
    path = tmp_path / "games.jsonl"
    lines = [whole, whole | {"moves": []}, RECORD]
    path.write_text("\n".join(map(json.dumps, lines)), "utf-8")
    assert cli.main(["replay", str(path), "--json"]) == 0
    won, begun, jobutsu = map(json.loads, capsys.readouterr().out.splitlines())
    points = [society.points for society in end.societies]
    assert won == {"status": "won", "turn": end.turn_number, "winner": end.winner, "points": points}
    assert begun == {"status": "playing", "turn": 1, "winner": None, "points": [0] * len(points)}
    assert jobutsu["higan"] == 0

import json
import os
import re
import subprocess
import sys

import pytest

from game import __version__
from tests.paths import ROOT
from tools import cli

CASES = ROOT / "tests/game/jobutsu/cases.jsonl"
RECORD = '{"game": "jobutsu", "version": 1, "deal": 7, "moves": ["trash toku1"]}'


def fudaya(folder, *words, before="", **variables):
    """Start the command in a process of its own, away from the checkout."""
    code = f"import sys\n{before}\nfrom tools.cli import main\nsys.exit(main())"
    return subprocess.Popen(
        [sys.executable, "-c", code, *words],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT)} | variables,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("words", ["", "play jobutsu", "simulate shinsengumi", *cli.COMMANDS])
def test_every_command_has_help(capsys, monkeypatch, words, language):
    monkeypatch.setenv("LANGUAGE", language)
    with pytest.raises(SystemExit) as stop:
        cli.main([*words.split(), "--help"])
    assert stop.value.code == 0
    shown = capsys.readouterr().out
    assert shown.startswith(f"usage: fudaya {words}")
    assert bool(re.search("[ぁ-ん]", shown)) == (language == "ja")


def test_version(capsys):
    with pytest.raises(SystemExit):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"fudaya {__version__}\n"


def test_replay_answers_every_case_and_goes_on_after_a_bad_one(tmp_path, capsys):
    cases = [json.loads(line) for line in CASES.read_text(encoding="utf-8").splitlines()]
    file = tmp_path / "記録.jsonl"
    file.write_text("\n".join(json.dumps(case["record"]) for case in cases))
    assert cli.main(["replay", str(file), "--json"]) == 1
    answers = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert ["error" if "error" in a else a for a in answers] == [case["expect"] for case in cases]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_replay_reads_one_record_over_many_lines(tmp_path, capsys, encoding):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(json.loads(RECORD), indent=2), encoding=encoding, newline="\r\n")
    assert cli.main(["replay", str(file), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["higan"] == 1


def test_a_missing_file_is_named(tmp_path, capsys):
    assert cli.main(["replay", str(tmp_path / "nowhere.json")]) == 1
    assert "nowhere.json" in capsys.readouterr().err


def test_replay_answers_each_line_as_it_arrives_without_pygame(tmp_path):
    with fudaya(
        tmp_path, "replay", "-", "--json", before="sys.modules['pygame'] = None"
    ) as process:
        for line, key in ((RECORD, "status"), ("{", "error"), (RECORD, "legal")):
            process.stdin.write(line.encode() + b"\n")
            process.stdin.flush()
            assert key in json.loads(process.stdout.readline())
        process.stdin.close()
        assert process.wait() == 1


def test_a_cp932_console_under_a_non_ascii_folder_stops_nothing(home):
    home.mkdir()
    (home / "棋譜♥.json").write_text(RECORD)
    console = {"PYTHONIOENCODING": "cp932", "LANGUAGE": "ja"}
    out, _ = fudaya(home, "replay", "棋譜♥.json", **console).communicate()
    assert "気づき" in out.decode("cp932")
    _, error = fudaya(home, "replay", "無いō♥.json", **console).communicate()
    assert "無いo?.json" in error.decode("cp932")


def test_without_a_screen_play_says_so(tmp_path):
    process = fudaya(tmp_path, "play", SDL_VIDEODRIVER="no-such-driver")
    error = process.communicate()[1].decode()
    assert process.returncode == 1
    assert error.startswith("fudaya: ")
    assert "window" in error

import json
import shutil

from assets import puzzle_files
from tools.cli import main


def test_each_line_is_a_puzzle_whose_record_replays(capsys, tmp_path):
    assert main(["puzzles", "--json"]) == 0
    puzzles = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [list(one) for one in puzzles] == [["id", "realm", "record", "goal", "face_up"]] * 60
    assert [one["realm"] for one in puzzles] == sorted([1, 2, 3, 4, 5, 6] * 10)
    records = tmp_path / "records.jsonl"
    records.write_text("\n".join(json.dumps(one["record"]) for one in puzzles), encoding="utf-8")
    assert main(["replay", str(records), "--json"]) == 0
    answers = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [answer["status"] for answer in answers] == ["playing"] * 60


def test_a_damaged_puzzle_is_named_and_the_rest_are_listed(capsys, tmp_path, monkeypatch):
    folder = shutil.copytree(puzzle_files.FOLDER, tmp_path / "puzzles")
    monkeypatch.setattr(puzzle_files, "FOLDER", folder)
    lines = (folder / "pilgrimage.jsonl").read_bytes().splitlines()
    lines[2] = lines[2][:90] + b"\xff"
    (folder / "pilgrimage.jsonl").write_bytes(b"\r\n".join(lines))
    assert main(["puzzles"]) == 1
    out, err = capsys.readouterr()
    assert len(out.splitlines()) == 59
    assert "The First Gate: Trash 2 cards this turn" in out
    assert "'hell-3'" in err
    assert "not valid JSON" in err

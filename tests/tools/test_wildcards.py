"""Windows' shells hand `*` and `?` to the program as they are."""

import json

import pytest

from assets.packs import store
from tests.assets.packs.samples import whole_deck, written
from tools import cli

RECORD = b'{"game": "jobutsu", "version": 1, "deal": 7, "moves": ["trash toku1"]}'


def test_import_art_takes_every_match_under_a_name_with_brackets(tmp_path):
    folder = written(tmp_path / "画像 [1]", whole_deck() | {"notes.txt": b"x"})
    assert cli.main(["import-art", "jobutsu", str(folder / "*.png")]) == 0
    (pack,) = store.packs("jobutsu")
    assert len(pack.manifest.cards) == 12


def test_a_pattern_that_matches_nothing_is_named(tmp_path, capsys):
    assert cli.main(["import-art", "jobutsu", str(tmp_path / "*.png")]) == 1
    assert "*.png" in capsys.readouterr().err


def test_a_command_for_one_file_takes_one_match_and_refuses_two(tmp_path, capsys):
    written(tmp_path / "a.json", RECORD)
    words = ["replay", str(tmp_path / "?.json"), "--json"]
    assert cli.main(words) == 0
    assert json.loads(capsys.readouterr().out)["higan"] == 1
    written(tmp_path / "b.json", RECORD)
    with pytest.raises(SystemExit):
        cli.main(words)
    assert "matches 2 files" in capsys.readouterr().err

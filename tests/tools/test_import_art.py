import os
import subprocess
import sys

import pytest

from assets.packs import store
from game.jobutsu.cards import CARDS
from tests.assets.packs.author.mock_site import serving, usual_files
from tests.assets.packs.samples import picture, whole_deck, written, zipped
from tools import cli, run


def test_the_script_imports_and_reports_from_anywhere_on_a_japanese_console(tmp_path):
    files = whole_deck() | {"readme.txt": b"hello", "謎♥.png": picture(0)}
    del files["縁.png"]
    written(tmp_path / "成仏.zip", zipped(files))
    command = [sys.executable, run.ROOT / "tools/import_art.py", "jobutsu", "成仏.zip"]
    environment = os.environ | {"PYTHONIOENCODING": "cp932"}
    told = subprocess.check_output(command, cwd=tmp_path, env=environment, encoding="cp932")
    for expected in ("'readme.txt'", "11 of the 12", "own art: Bond", "card: 謎?.png", "Workshop"):
        assert expected in told
    pack = store.active_pack("jobutsu")
    assert (pack.name, pack.image("in").read_bytes()) == ("成仏", picture("in"))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("jobutsu", "Give a zip"),
        ("jobutsu a.zip --download", "Give a zip"),
        ("shinsengumi --download", "only for Jōbutsu-kun"),
        ("jobutsu none.zip", "no file 'none.zip'"),
    ],
)
def test_mistakes_are_named(capsys, words, cause):
    assert cli.main(["import-art", *words.split()]) == 1
    assert cause in capsys.readouterr().err


def test_the_download_and_its_failure(capsys, monkeypatch, browser):
    with serving(monkeypatch) as site:
        assert cli.main(["import-art", "jobutsu", "--download"]) == 1
        told = capsys.readouterr().err
        assert "error 404" in told
        assert told.endswith(f"{site.page}\n")
        assert (store.packs("jobutsu"), browser) == ([], [])
        site.files = usual_files()
        assert cli.main(["import-art", "jobutsu", "--download"]) == 0
    assert set(store.active_pack("jobutsu").manifest.cards) == set(CARDS)

import errno
import json
import os
import shutil
from pathlib import Path

import pytest

from assets.words import word
from game.jobutsu.record import JobutsuHistory
from saves import results
from saves.games import Shelf, finished_folder, in_progress
from saves.jobutsu import FORMAT, Sitting

LOSING = ["end"] * 6


def sit(deal=7, notices=None):
    shelf = Shelf(FORMAT, [] if notices is None else notices)
    return Sitting(shelf, shelf.begin(JobutsuHistory(deal)))


def outcomes():
    return sorted((r.result.status, r.assisted) for r in results.read().values())


def test_a_game_resumes_with_its_marks_and_its_undone_moves():
    sitting = sit()
    sitting.play(["trash toku1"])
    sitting.play(["end"])
    sitting.undo()
    again = Sitting.resume([])
    assert (again.view, again.marks) == (sitting.view, sitting.marks)
    assert again.history.undone == ["end"]


def test_only_undoing_a_draw_is_assistance():
    sitting = sit()
    sitting.play(["use toku1", "trash yurushi"])
    sitting.undo()
    assert (sitting.history.cursor, sitting.marks.assisted) == (0, False)
    sitting.redo()
    assert sitting.history.cursor == 2
    sitting.play(["end"])
    sitting.undo()
    assert sitting.marks.assisted


def test_a_finished_game_is_kept_with_its_date_and_is_no_longer_in_progress():
    sit().play(LOSING)
    (path,) = finished_folder("jobutsu").iterdir()
    record = json.loads(path.read_text())
    assert record["result"] == {"status": "lost", "turns": 7}
    assert record["finished"] >= record["started"]
    assert not in_progress("jobutsu")


def test_an_abandoned_game_is_kept_but_an_untouched_deal_is_not():
    touched, untouched = sit(), sit()
    touched.play(["end"])
    for sitting in (touched, untouched):
        sitting.shelf.abandon(sitting.game)
    assert outcomes() == [("abandoned", False)]
    assert not in_progress("jobutsu")


def test_the_same_ending_counts_once_however_often_it_is_redone():
    sitting = sit()
    sitting.play(LOSING)
    sitting.undo()
    sitting.redo()
    sitting.undo()
    sitting.shelf.abandon(sitting.game)
    assert outcomes() == [("lost", False)]


@pytest.mark.parametrize("dies_in", ["_archive", "_forget"])
def test_a_crash_just_after_the_end_counts_the_game_once(monkeypatch, dies_in):
    def die(*_):
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Shelf, dies_in, die)
        sit().play(LOSING)
    assert Sitting.resume([]) is None
    assert outcomes() == [("lost", False)]
    assert not in_progress("jobutsu")


def test_two_copies_on_one_game_lose_neither_ending():
    first = sit()
    second = Sitting.resume([])
    first.play(LOSING)
    second.play(["trash toku1", *LOSING])
    assert outcomes() == [("lost", False)] * 2


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: b"\0" * len(data),
        lambda data: b"[1, 2]",
        lambda data: data.replace(b'"moves":[]', b'"moves":7'),
        lambda data: data.replace(b'"assisted":false', b'"assisted":"no"'),
        lambda data: data.replace(b'"id":"', b'"id":"../'),
    ],
)
def test_a_damaged_save_is_set_aside_and_explained(damage):
    path = sit().game.path
    path.write_bytes(damaged := damage(path.read_bytes()))
    notices = []
    assert Sitting.resume(notices) is None
    (aside,) = path.parent.iterdir()
    assert aside.read_bytes() == damaged
    assert aside.name in word(notices[0], "en")
    assert not in_progress("jobutsu")


def test_a_save_from_a_newer_version_is_left_untouched():
    path = sit().game.path
    path.write_bytes(newer := path.read_bytes().replace(b'"version":1', b'"version":2'))
    notices = []
    assert Sitting.resume(notices) is None
    sit().play(LOSING)
    assert path.read_bytes() == newer
    assert notices[0].key == "files.left_alone"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp932"])
def test_a_save_survives_an_editor(encoding):
    sitting = sit()
    sitting.play(["end"])
    path = sitting.game.path
    text = json.dumps(
        json.loads(path.read_text()) | {"note": "覚え書き"}, indent=2, ensure_ascii=False
    )
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert Sitting.resume([]).view == sitting.view


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_bad_disk_gives_a_notice_keeps_the_last_save_and_lets_play_go_on(
    monkeypatch, code, cause
):
    notices = []
    sitting = sit(notices=notices)
    sitting.play(["end"])

    def fail(_):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        sitting.play(["end"])
    assert sitting.view.turn == 3
    assert cause in word(notices[0], "en")
    assert list(sitting.game.path.parent.iterdir()) == [sitting.game.path]
    assert Sitting.resume([]).view.turn == 2
    sitting.play(["end"])
    assert Sitting.resume([]).view.turn == 4


def test_the_stored_files_of_version_1_still_open(home):
    shutil.copytree(Path(__file__).with_name("version-1") / "jobutsu", home / "jobutsu")
    notices = []
    sitting = Sitting.resume(notices)
    assert sitting.view.question.kind == "put_back"
    assert (sitting.view.known, sitting.history.undone) == (("toku1",), ["done"])
    assert (sitting.marks.assisted, sitting.marks.daily) == (True, "2026-12-25")
    assert outcomes() == [("abandoned", False), ("lost", False), ("won", False)]
    assert not notices

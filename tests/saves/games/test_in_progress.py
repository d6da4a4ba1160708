import errno
import json
import os
import shutil

import pytest

from assets.wording.words import word
from game.jobutsu.record import JobutsuHistory
from saves.disk import store
from saves.games import in_progress
from saves.games.endings import Ending
from saves.games.game_folders import finished_folder
from saves.games.session import Session
from scenes.jobutsu.modes import POLICY
from tests.paths import SAMPLES
from tests.saves.mishaps import full_disk
from tests.saves.stored import finished, solitaire

LOSING = ["end"] * 6


def begin(notices=None):
    return Session.begin(POLICY, JobutsuHistory(7), [] if notices is None else notices)


def resume(notices=None):
    return in_progress.resume(POLICY, [] if notices is None else notices)


def outcomes():
    return sorted((game.result.status, game.assisted) for game in finished())


def test_a_game_resumes_with_its_marks_and_its_undone_moves():
    session = begin()
    session.play(["trash toku1"])
    session.play(["end"])
    session.undo()
    session.close()
    again = resume()
    assert (again.view(), again.marks) == (session.view(), session.marks)
    assert again.history.undone == ["end"]


def test_only_undoing_a_draw_is_assistance():
    session = begin()
    session.play(["use toku1", "trash yurushi"])
    session.undo()
    assert (session.history.cursor, session.marks.assisted) == (0, False)
    session.redo()
    assert session.history.cursor == 2
    session.play(["end"])
    session.undo()
    assert session.marks.assisted


def test_a_finished_game_is_kept_with_its_date_and_is_no_longer_in_progress():
    begin().play(LOSING)
    (path,) = finished_folder("jobutsu").iterdir()
    record = json.loads(path.read_text())
    assert record["result"] == {"status": "lost", "turns": 7}
    assert record["finished"] >= record["started"]
    assert not in_progress.count("jobutsu")


def test_an_abandoned_game_is_kept_but_an_untouched_deal_is_not():
    touched, untouched = begin(), begin()
    touched.play(["end"])
    for session in (touched, untouched):
        session.discard()
    assert outcomes() == [("abandoned", False)]
    assert not in_progress.count("jobutsu")


def test_the_same_ending_counts_once_however_often_it_is_redone():
    session = begin()
    session.play(LOSING)
    session.undo()
    session.redo()
    session.undo()
    session.discard()
    assert outcomes() == [("lost", False)]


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
    path = solitaire(7, 0).path
    path.write_bytes(damaged := damage(path.read_bytes()))
    notices = []
    assert resume(notices) is None
    (aside,) = path.parent.iterdir()
    assert aside.read_bytes() == damaged
    assert aside.name in word(notices[0], "en")
    assert not in_progress.count("jobutsu")


def test_a_save_from_a_newer_version_is_left_untouched():
    path = solitaire(7, 0).path
    path.write_bytes(newer := path.read_bytes().replace(b'"version":1', b'"version":3'))
    notices = []
    assert resume(notices) is None
    begin().play(LOSING)
    assert path.read_bytes() == newer
    assert notices[0].key == "common/files.left_alone"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp932"])
def test_a_save_survives_an_editor(encoding):
    session = begin()
    session.play(["end"])
    session.close()
    path = session.path
    text = json.dumps(
        json.loads(path.read_text()) | {"note": "覚え書き"}, indent=2, ensure_ascii=False
    )
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert resume().view() == session.view()


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_bad_disk_gives_a_notice_keeps_the_last_save_and_lets_play_go_on(
    monkeypatch, code, cause
):
    notices = []
    session = begin(notices)
    session.play(["end"])

    def fail(_):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        session.play(["end"])
    assert session.view().turn == 3
    assert cause in word(notices[0], "en")
    assert list(session.path.parent.iterdir()) == [session.path]
    assert json.loads(session.path.read_bytes())["moves"] == ["end"]
    session.play(["end"])
    assert session.close()
    assert resume().view().turn == 4


def test_the_stored_files_of_version_1_still_open(home):
    shutil.copytree(SAMPLES / "home-1" / "jobutsu", home / "jobutsu")
    notices = []
    session = resume(notices)
    assert session.view().question.kind == "put_back"
    assert (session.view().known, session.history.undone) == (("toku1",), ["done"])
    assert (session.marks.assisted, session.marks.mode, session.marks.subject) == (
        True,
        "daily",
        "2026-12-25",
    )
    assert outcomes() == [("abandoned", False), ("lost", False), ("won", False)]
    assert not notices


@pytest.mark.parametrize(("owner", "step"), [(Ending, "write"), (store, "remove")])
def test_a_crash_just_after_the_end_counts_the_game_once(monkeypatch, owner, step):
    def die(*_):
        raise SystemExit

    session = begin()
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(owner, step, die)
        session.play(LOSING)
    session.close()
    session.ending.close()
    assert resume() is None
    assert outcomes() == [("lost", False)]
    assert not in_progress.count("jobutsu")


@pytest.mark.parametrize("marks", [{"assisted": True}, {"mode": "daily", "subject": "2026-12-25"}])
def test_a_resumed_game_ends_with_the_marks_that_it_was_left_with(marks):
    solitaire(7, 2, **marks)
    resume().play(["end"] * 4)
    (game,) = finished()
    assert (game.assisted, game.daily) == (marks.get("assisted", False), marks.get("subject"))


def test_a_save_of_a_mode_that_only_a_later_version_has_is_left_untouched():
    path = solitaire(7, 2).path
    path.write_bytes(newer := path.read_bytes().replace(b'"ordinary"', b'"relay"'))
    assert resume(notices := []) is None
    assert "'relay'" in word(notices[0], "en")
    assert path.read_bytes() == newer


def test_a_guided_game_is_known_by_its_own_key_and_leaves_no_result():
    path = solitaire(7, 2).path
    record = json.loads(path.read_bytes()) | {"guided": True}
    del record["mode"]
    path.write_text(json.dumps(record), "utf-8")
    session = resume()
    assert session.marks.mode == "guided"
    session.play(["end"] * 4)
    assert not (finished() or in_progress.count("jobutsu"))


def test_games_that_wait_for_the_disk_are_found_by_mode_and_subject_too():
    with full_disk():
        for day in ("2026-12-25", "2026-12-26"):
            solitaire(7, 1, mode="daily", subject=day)
        solitaire(7, 1)
        (game,) = in_progress.find(POLICY, "daily", "2026-12-26")
        assert game.marks.subject == "2026-12-26"
        assert in_progress.subjects(POLICY, "daily") == {"2026-12-25", "2026-12-26"}

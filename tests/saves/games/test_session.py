import json
import shutil

import pytest

from game.jobutsu.record import JobutsuHistory
from game.reason import IllegalMoveError
from saves.disk import unsaved
from saves.games import endings, in_progress
from saves.games.game_folders import finished_folder, unfinished_folder
from saves.games.session import Session
from saves.jobutsu.policy import PAR
from scenes.jobutsu.modes import POLICY
from tests.paths import SAMPLES
from tests.saves.mishaps import full_disk
from tests.saves.stored import finished

LOSING = ["end"] * 6
PAID_TRASH = ["use toku1", "trash yurushi"]


def begin(notices=None, deal=7):
    return Session.begin(POLICY, JobutsuHistory(deal), [] if notices is None else notices)


def outcomes():
    return sorted(result.result.status for result in finished())


def keys(notices):
    return [notice.key.rpartition(".")[2] for notice in notices]


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(unsaved, "monotonic", lambda: now[0])
    return now


def test_one_click_is_one_undo_and_one_redo_after_a_restart():
    session = begin()
    session.play(PAID_TRASH)
    session.close()
    again = in_progress.resume(POLICY, [])
    again.undo()
    assert (again.history.cursor, again.can_undo) == (0, False)
    again.close()
    again = in_progress.resume(POLICY, [])
    again.redo()
    assert again.history.played == PAID_TRASH


def test_redoing_one_click_keeps_the_later_ones_whole():
    session = begin()
    session.play(["end"])
    session.play(["end", "end"])
    session.go_back(0)
    session.redo()
    session.redo()
    assert session.history.cursor == 3


def test_a_click_with_an_illegal_move_changes_nothing():
    session = begin()
    with pytest.raises(IllegalMoveError):
        session.play(["use toku1", "done"])
    assert session.history.moves == []


def test_a_session_without_a_file_stores_nothing(home):
    session = Session(POLICY, JobutsuHistory(7))
    session.play(LOSING)
    session.ending.done(PAR, par=3)
    assert session.close()
    assert not home.exists()


def test_several_games_wait_and_any_can_be_resumed_or_discarded():
    first, second, untouched = (begin(deal=deal) for deal in (1, 2, 3))
    for session in (first, second):
        session.play(["end"])
    waiting = in_progress.listed(POLICY, [])
    assert {game.history.state.deal for game in waiting} == {1, 2, 3}
    assert in_progress.resume(POLICY, [], first.marks.id).history.state.deal == 1
    for session in (first, untouched):
        in_progress.discard(POLICY, [], session.marks.id)
    assert [game.id for game in in_progress.listed(POLICY, [])] == [second.marks.id]
    assert outcomes() == ["abandoned"]


def test_a_failed_save_is_tried_again_quietly_and_warned_about_afresh(clock):
    notices = []
    session = begin(notices)
    with full_disk():
        session.play(["end"])
        session.play(["end"])
        clock[0] += unsaved.RETRY_SECONDS
        assert unsaved.retry() == unsaved.RETRY_SECONDS
        assert keys(notices) == ["not_saved"]
        clock[0] += unsaved.WARN_SECONDS
        session.play(["end"])
    assert keys(notices) == ["not_saved"] * 2
    clock[0] += unsaved.RETRY_SECONDS
    assert unsaved.retry() is None
    assert keys(notices)[2:] == ["saved_again"]
    assert json.loads(session.path.read_bytes())["moves"] == ["end"] * 3


def test_closing_saves_what_a_full_disk_refused():
    session = begin()
    with full_disk():
        session.play(["end"])
    assert session.close()
    assert json.loads(session.path.read_bytes())["moves"] == ["end"]


def test_a_game_left_while_the_disk_is_full_is_continued_from_memory():
    notices = []
    session = begin(notices)
    with full_disk():
        session.play(["end"])
        assert not session.close()
        assert keys(notices) == ["not_saved"] * 2
        assert [game.history.played for game in in_progress.listed(POLICY, [])] == [["end"]]
        assert in_progress.resume(POLICY, []).history.played == ["end"]


def test_an_ending_reached_while_the_disk_is_full_is_stored_with_its_par():
    session = begin()
    with full_disk():
        session.play(LOSING)
        session.ending.done(PAR, par=9)
        session.close()
        assert in_progress.listed(POLICY, []) == []
    assert unsaved.retry(now=True) is None
    assert [(r.result.turns, r.result.par) for r in finished()] == [(6, 9)]
    assert not in_progress.count("jobutsu")


def test_an_endings_task_and_its_draft_wait_until_it_is_done():
    session = begin()
    session.play(LOSING)
    session.ending.keep(PAR, {"lines": ["古池や"]})
    session.undo()
    (ending,) = endings.waiting(POLICY, [])
    assert (ending.tasks, ending.history.played) == ({PAR: {"lines": ["古池や"]}}, LOSING)
    ending.done(PAR, par=12)
    session.redo()
    assert endings.waiting(POLICY, []) == []
    (path,) = finished_folder("jobutsu").iterdir()
    assert json.loads(path.read_bytes())["result"] == {"status": "lost", "turns": 7, "par": 12}


def test_a_game_that_ended_just_before_a_crash_is_stored_and_still_owes_its_par():
    session = begin()
    session.path.write_text(
        json.dumps(json.loads(session.path.read_bytes()) | {"moves": LOSING}), "utf-8"
    )
    assert in_progress.resume(POLICY, []) is None
    assert outcomes() == ["lost"]
    assert [ending.tasks for ending in endings.waiting(POLICY, [])] == [{PAR: None}]


def test_moves_that_a_script_wrote_meanwhile_are_kept_as_a_game_of_their_own():
    session = begin()
    record = json.loads(session.path.read_bytes()) | {"moves": ["end", "end"]}
    session.path.write_text(json.dumps(record), "utf-8")
    session.play(["trash toku1"])
    lines = sorted(game.history.played for game in in_progress.listed(POLICY, []))
    assert lines == [["end", "end"], ["trash toku1"]]


def test_moves_that_a_game_began_with_are_not_at_stake_after_a_restart():
    history = JobutsuHistory(7)
    history.replay(["end"])
    Session.begin(POLICY, history, []).close()
    assert not in_progress.resume(POLICY, []).at_stake


def test_an_answer_that_comes_after_the_table_closed_does_not_split_the_game():
    session = begin()
    session.close()
    in_progress.resume(POLICY, []).play(["end"])
    session.assist()
    assert [game.history.played for game in in_progress.listed(POLICY, [])] == [["end"]]


@pytest.mark.parametrize("damage", [{"moves": []}, {"session": {"version": 1}}, {"id": 7}])
def test_a_damaged_unfinished_file_is_set_aside_and_the_result_stays(damage):
    begin().play(LOSING)
    (path,) = unfinished_folder("jobutsu").iterdir()
    path.write_text(json.dumps(json.loads(path.read_bytes()) | damage), "utf-8")
    notices = []
    assert endings.waiting(POLICY, notices) == []
    assert (keys(notices), outcomes()) == (["set_aside"], ["lost"])


def test_an_unfinished_file_whose_id_has_changed_is_no_copy_and_still_owes_its_par():
    begin().play(LOSING)
    (path,) = unfinished_folder("jobutsu").iterdir()
    record = json.loads(path.read_bytes())
    path.write_text(json.dumps(record | {"id": record["id"][:-1]}), "utf-8")
    assert [ending.tasks for ending in endings.waiting(POLICY, [])] == [{PAR: None}]


def test_the_stored_files_of_session_version_1_still_open(home):
    shutil.copytree(SAMPLES / "session-1", home)
    notices = []
    session = in_progress.resume(POLICY, notices)
    session.undo()
    assert (session.history.played, session.history.undone) == ([], PAID_TRASH)
    assert [ending.tasks for ending in endings.waiting(POLICY, notices)] == [{PAR: None}]
    assert not notices

"""One game of which a sync tool has left two files."""

import json
import shutil
from datetime import date, timedelta

import pytest

from game.jobutsu.record import JobutsuHistory, to_record
from game.shinsengumi import record
from saves.games import endings, in_progress
from saves.games.session import Session
from saves.jobutsu import practice
from saves.jobutsu.pilgrimage import Pilgrim
from saves.jobutsu.policy import DAILY_PUZZLE, PRACTICE, PUZZLE
from saves.shinsengumi import poems
from saves.shinsengumi.policy import CEREMONY
from scenes.jobutsu.modes import POLICY
from scenes.shinsengumi import modes
from tests.saves.stored import WHOLE_GAME, finished, leave, solitaire


def copied(path, **changes):
    copy = path.with_stem(f"{path.stem} (conflicted copy)")
    copy.write_text(json.dumps(json.loads(path.read_bytes()) | changes), "utf-8")
    return copy


def lines():
    return sorted(game.history.played for game in in_progress.listed(POLICY, []))


@pytest.mark.parametrize("turns", [1, 3])
def test_of_two_files_on_one_line_the_further_stays_and_help_is_remembered(turns):
    copied(solitaire(7, 2).path, moves=["end"] * turns, assisted=True)
    assert lines() == [["end"] * max(2, turns)]
    assert in_progress.resume(POLICY, []).marks.assisted


def test_two_lines_become_two_games_that_both_count():
    copied(solitaire(7, 2).path, moves=["trash toku1", "end", "end"])
    assert lines() == [["end", "end"], ["trash toku1", "end", "end"]]
    for _ in range(2):
        in_progress.resume(POLICY, []).play(["end"] * 4)
    assert len({game.id for game in finished()}) == 2


def test_a_copy_of_a_game_that_has_since_ended_does_not_come_back(tmp_path):
    path = solitaire(7, 2).path
    copy = shutil.move(copied(path), tmp_path)
    in_progress.resume(POLICY, []).play(["end"] * 4)
    shutil.move(copy, path.parent)
    assert (lines(), len(finished())) == ([], 1)


def test_a_finished_games_copy_counts_once_with_or_without_the_original():
    solitaire(7, 6)
    (game,) = finished()
    copied(copied(game.path))
    assert len(finished()) == 1
    game.path.unlink()
    assert len(finished()) == 1


def test_two_drafts_of_one_ceremony_are_each_offered_once_and_both_reach_the_book(home):
    history = record.from_record(json.loads(WHOLE_GAME.read_bytes()))
    ending = Session.begin(modes.POLICY, history, []).ending
    ending.keep(CEREMONY, {"lines": ["ours"]})
    ending.close()
    (path,) = home.glob("shinsengumi/unfinished/*")
    copied(path, session={"version": 1, "tasks": {CEREMONY: {"lines": ["theirs"]}}})
    for ending in endings.waiting(modes.POLICY, []):
        poem = poems.Poem("Ito", 2, ending.tasks[CEREMONY]["lines"])
        poems.write(ending.file_name, poems.Page("龍馬", 1, "月", [poem]), [])
        ending.done(CEREMONY)
    assert not endings.waiting(modes.POLICY, [])
    book = [poems.read(path, []).poems[0].lines for path in poems.pages()]
    assert (sorted(book), len(finished("shinsengumi"))) == ([["ours"], ["theirs"]], 1)


def left_only_as_a_copy(**marks):
    path = leave(POLICY, JobutsuHistory(7), ["end"], **marks).path
    copied(path)
    path.unlink()


@pytest.mark.parametrize("done", [False, True])
@pytest.mark.parametrize("mode", [PUZZLE, DAILY_PUZZLE, PRACTICE])
def test_a_copy_of_a_challenge_comes_back_only_while_it_is_unanswered(mode, done):
    today = date.today()
    mistake = practice.Mistake(to_record(JobutsuHistory(7)), ["end"], 0.5, today)
    practice.keep({"game": [mistake]}, [])
    (name,) = practice.waiting([])
    subject, answer = {
        PUZZLE: ("hell-1", lambda: Pilgrim([]).solve("hell-1", [])),
        DAILY_PUZZLE: (today.isoformat(), lambda: Pilgrim([]).solve_daily(today, [])),
        PRACTICE: (name, lambda: practice.mark(name, mistake, [], right=False)),
    }[mode]
    left_only_as_a_copy(mode=mode, subject=subject)
    if done:
        answer()
    assert in_progress.subjects(POLICY, mode) == (set() if done else {subject})


def test_a_copy_of_a_later_go_at_a_solved_puzzle_is_kept():
    Pilgrim([]).solve("hell-1", [])
    left_only_as_a_copy(mode=PUZZLE, subject="hell-1", started=f"{date.today() + timedelta(1)}T09")
    assert lines() == [["end"]]


def test_counting_takes_a_game_and_its_copy_as_one_and_replays_neither(monkeypatch):
    copy = copied(solitaire(7, 2).path)
    with monkeypatch.context() as patch:
        patch.setattr(JobutsuHistory, "__init__", None)
        assert in_progress.count("jobutsu") == 1
    assert copy.exists()

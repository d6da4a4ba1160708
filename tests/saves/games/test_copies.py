"""One game of which a sync tool has left two files."""

import json
import shutil

import pytest

from game.shinsengumi import record
from saves.games import endings, in_progress
from saves.games.session import Session
from saves.shinsengumi import poems
from saves.shinsengumi.policy import CEREMONY
from scenes.jobutsu.modes import POLICY
from scenes.shinsengumi import modes
from tests.saves.stored import WHOLE_GAME, finished, solitaire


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

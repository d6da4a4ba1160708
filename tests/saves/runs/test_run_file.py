"""A run on the disk: kills around the end of a game, two windows, and damage."""

import itertools
import json
import shutil
from functools import cache

import pytest

from game.jobutsu.rebirth.course import REBIRTH
from game.runs import steps
from game.shinsengumi.campaign import stand_in
from game.shinsengumi.campaign.course import KYOTO
from saves.disk import store
from saves.games import in_progress
from saves.past_games import queries
from saves.runs import under_way
from saves.runs.cleared import Cleared
from saves.runs.run_file import RunFile
from saves.runs.session import RunSession
from scenes.shinsengumi.modes import POLICY
from tests.game.shinsengumi.campaign.travelling import TO_MIBU, travelled
from tests.paths import SAMPLES
from tests.saves.mishaps import KilledError, full_disk, killed_at, restart


@cache
def about_to_win(story):
    """Return a run whose game lacks only its winning move, and that move."""
    for seed in range(100):
        run = steps.choose(KYOTO, travelled(story, seed=seed), 0)
        history = KYOTO.rules.from_record(run.current)
        stand_in.play_out("normal", history)
        if KYOTO.outcome(history).won:
            last = history.moves[-1]
            history.seek(history.cursor - 1)
            return steps.play(KYOTO, run, history, KYOTO.rules.to_record(history)), last
    raise AssertionError("no game was won")


def make_the_move(move):
    file = under_way.resume(KYOTO, [])
    session = RunSession(POLICY, file)
    file.release()
    session.play([move])
    session.close()
    return file


def test_a_kill_as_the_last_game_ends_never_loses_the_win_or_counts_it_twice(home):
    run, move = about_to_win(TO_MIBU)
    for step in itertools.count():
        shutil.rmtree(home, ignore_errors=True)
        RunFile.begin(KYOTO, run, []).release()
        try:
            with killed_at(step):
                make_the_move(move).finish()
        except KilledError:
            restart()
        else:
            break
        if file := under_way.resume(KYOTO, []):
            file.release()
            (make_the_move(move) if file.run == run else file).finish()
        assert Cleared(KYOTO, []).open_to("ninja") == 2
        assert len(list(home.glob("kyoto/finished/*.json"))) == 1
        assert not under_way.count("kyoto")
    assert step > 2


def test_a_games_end_and_its_offers_are_stored_together_and_it_is_no_ordinary_game(home):
    run, move = about_to_win("")
    RunFile.begin(KYOTO, run, []).release()
    offered = make_the_move(move).run.picks
    restart()
    again = under_way.resume(KYOTO, [])
    assert (again.run.wins, again.run.picks) == (1, offered) and len(offered) == 3
    again.release()
    assert not in_progress.count("shinsengumi") and not queries.find(queries.Filter()).total
    assert not (home / "shinsengumi/company.json").exists()


def test_a_run_goes_on_while_the_disk_is_full():
    run, move = about_to_win("")
    RunFile.begin(KYOTO, run, []).release()
    with full_disk():
        make_the_move(move)
        assert [one.run.wins for one in under_way.listed(KYOTO, [])] == [1]
    restart()


def test_two_lines_of_one_run_are_both_kept():
    file = RunFile.begin(KYOTO, travelled("W"), [])
    mine = file.path.read_bytes()
    file.keep(travelled("W1"))
    theirs = file.path.read_bytes()
    file.path.write_bytes(mine)
    file.keep(travelled("W0"))
    file.path.with_stem(f"{json.loads(theirs)['id']} (copy)").write_bytes(theirs)
    file.release()
    assert sorted(one.run.steps[-1] for one in under_way.listed(KYOTO, [])) == ["pick 0", "pick 1"]


@pytest.mark.parametrize(
    ("change", "said"), [({"kit": {}}, "set_aside"), ({"version": 2}, "left_alone")]
)
def test_a_run_that_cannot_be_read_is_explained_and_costs_no_cleared_level(change, said):
    won = RunFile.begin(KYOTO, travelled(TO_MIBU + "W"), [])
    won.release()
    won.path.write_text(json.dumps(json.loads(won.path.read_bytes()) | change))
    notices = []
    assert under_way.resume(KYOTO, notices) is None
    assert [one.key for one in notices] == [f"common/files.{said}"]
    assert len(store.listed(won.path.parent)) == 1
    assert Cleared(KYOTO, []).has("ninja", 1)


def test_stored_runs_of_version_1_open_whole(home):
    shutil.copytree(SAMPLES / "runs-1", home, dirs_exist_ok=True)
    notices = []
    file = under_way.resume(KYOTO, notices)
    file.release()
    run = file.run
    assert (run.start, run.level, run.wins, run.phase) == ("ninja", 2, 1, "playing")
    assert KYOTO.outcome(KYOTO.rules.from_record(run.played[-1].record)).won
    assert KYOTO.rules.from_record(run.current).cursor == 3
    (past,) = queries.find(queries.Filter(outcome="abandoned")).entries
    assert (past.result.run.start, past.result.run.wins) == ("ninja", 1)
    assert Cleared(KYOTO, notices).open_to("ninja") == 2 and not notices


def test_a_stored_rebirth_of_version_1_opens_whole(home):
    shutil.copytree(SAMPLES / "rebirth-1", home, dirs_exist_ok=True)
    notices = []
    file = under_way.resume(REBIRTH, notices)
    file.release()
    run, load = file.run, REBIRTH.rules.from_record
    assert (run.start, run.level, run.wins, run.phase) == ("poet", 3, 1, "playing") and not notices
    assert load(run.played[-1].record).state.status == "won"
    assert load(run.current).state.variant == run.stages[run.chosen].variant()
    assert load(run.current).state.turn == 2

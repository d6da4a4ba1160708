import json
import shutil
from datetime import date, timedelta

import pytest

from assets import puzzle_files
from game.jobutsu.record import JobutsuHistory, to_record
from saves.disk import unsaved
from saves.games.marks import Marks
from saves.games.session import Session
from saves.jobutsu import practice
from saves.jobutsu.pilgrimage import Pilgrim, kept_vows, notice_vows
from saves.streaks import Streak
from scenes.jobutsu.modes import POLICY
from tests.game.jobutsu.sage.positions import recorded
from tests.paths import SAMPLES
from tests.saves.mishaps import full_disk

SAMPLE = SAMPLES / "pilgrimage-1"


def keys(notices):
    return [notice.key for notice in notices]


def lose_by_idling(deal=7):
    session = Session.begin(POLICY, JobutsuHistory(deal), [])
    while session.status == "playing":
        session.play(["end"])
    session.close()


def look(notices):
    practice.keep(practice.look_through(lambda done, total: None), notices)
    return practice.waiting(notices)


@pytest.mark.parametrize("places", [range(1, 11), range(10, 0, -1)])
def test_any_five_puzzles_open_the_next_realm_and_any_eight_earn_the_seal(places):
    for count, place in enumerate(places, 1):
        Pilgrim([]).solve(f"hell-{place}", ["end"])
        pilgrim = Pilgrim([])
        assert (pilgrim.is_open(2), pilgrim.has_seal(1)) == (count >= 5, count >= 8)
        assert not pilgrim.is_open(3)


def test_two_windows_keep_each_others_progress():
    one, other = Pilgrim([]), Pilgrim([])
    one.solve("hell-1", [])
    other.solve("hell-2", [])
    assert Pilgrim([]).solved == {"hell-1", "hell-2"}


@pytest.mark.parametrize("damage", [b"", b'{"version": 1, "da', b"[]", b'{"version":1,"day":5}'])
def test_a_damaged_file_is_named_and_loses_only_its_own_mark(home, damage):
    pilgrim, notices = Pilgrim([]), []
    for name in ("hell-1", "hell-2", "hell-3", "hell-4", "hell-5", "ghosts-1"):
        pilgrim.solve(name, [])
    (home / "jobutsu/puzzles/hell-2.json").write_bytes(damage)
    pilgrim = Pilgrim(notices)
    assert len(pilgrim.solved) == 5
    assert pilgrim.is_open(2)
    assert keys(notices) == ["common/files.set_aside"]
    assert (home / "jobutsu/puzzles/hell-2.json.damaged-1").read_bytes() == damage


def test_a_newer_file_is_never_written_over(home):
    path, notices = home / "jobutsu/puzzles/hell-1.json", []
    path.parent.mkdir(parents=True)
    path.write_bytes(b'{"version": 99}')
    Pilgrim(notices).solve("hell-1", [])
    assert path.read_bytes() == b'{"version": 99}'
    assert set(keys(notices)) == {"common/files.left_alone"}


def test_a_solution_that_cannot_be_saved_still_counts_and_is_saved_later(home):
    notices = []
    with full_disk():
        Pilgrim(notices).solve("hell-1", [])
        assert keys(notices) == ["common/files.not_saved"]
        assert Pilgrim([]).solved == {"hell-1"}
    assert unsaved.retry(now=True) is None
    assert (home / "jobutsu/puzzles/hell-1.json").exists()


def test_the_streak_waits_for_today_and_ends_at_a_missed_day():
    pilgrim, today = Pilgrim([]), date(2027, 1, 1)
    for ago in (1, 2, 4):
        pilgrim.solve_daily(today - timedelta(ago), [])
    assert [
        Streak(pilgrim.daily_days()).length(today),
        Streak(pilgrim.daily_days()).length(today + timedelta(1)),
    ] == [2, 0]
    pilgrim.solve_daily(today, [])
    assert Streak(pilgrim.daily_days()).length(today) == 3


def test_a_vow_is_noticed_once_and_never_in_a_game_with_help():
    game = puzzle_files.vow_record("no_cause")
    assert not notice_vows(game, Marks(assisted=True), None, [])
    assert "no_cause" in [vow.id for vow in notice_vows(game, Marks(), None, [])]
    assert not notice_vows(game, Marks(), None, [])
    assert kept_vows([])["no_cause"].deal == game.state.deal


def test_a_mistake_returns_at_growing_intervals_until_it_is_learnt():
    lose_by_idling()
    (name, mistake), _ = look([]).items()
    assert (mistake.played, mistake.due) == (["end"], date.today())
    assert practice.look_through(lambda done, total: None) == {}
    waits = []
    for right in (True, False, True, True):
        mistake = practice.mark(name, mistake, [], right=right)
        waits.append((mistake.due - date.today()).days)
    assert waits == [3, 1, 3, 10]
    practice.mark(name, mistake, [], right=True)
    lose_by_idling()
    assert name not in look([])


def test_a_mistake_whose_record_is_damaged_is_set_aside(home):
    lose_by_idling()
    first, second = look([])
    path, notices = home / f"jobutsu/practice/{first}.json", []
    path.write_bytes(path.read_bytes().replace(b'"played":["end"]', b'"played":["use x"]'))
    assert list(practice.waiting(notices)) == [second]
    assert keys(notices) == ["common/files.set_aside"]


def test_progress_stored_at_version_1_opens_whole(home):
    shutil.copytree(SAMPLE, home)
    notices = []
    pilgrim = Pilgrim(notices)
    assert pilgrim.solved == {"hell-1"}
    assert pilgrim.solved_daily(date(2026, 12, 25))
    assert kept_vows(notices)["release"].turns > 0
    assert [mistake.played for mistake in practice.waiting(notices).values()] == [["end"]] * 2
    assert not notices


def test_a_mistake_marked_under_a_wrong_clock_is_due_and_not_years_away():
    today = date(2026, 12, 25)
    away = {str(n): practice.Mistake({}, [], 1, today + timedelta(n)) for n in (-1, 0, 1, 10, 400)}
    assert list(practice.due(away, today)) == ["-1", "0", "400"]


def test_a_slip_or_a_solution_in_another_window_decides_the_first_try():
    one, other = Pilgrim([]), Pilgrim([])
    other.slip("hell-1")
    other.solve("hell-2", [])
    other.slip("hell-2")
    assert [one.solve(f"hell-{n}", []) for n in (1, 2, 3)] == [False, False, True]
    assert Pilgrim([]).first_tries == {"hell-2", "hell-3"}


def test_a_stored_position_that_was_never_a_mistake_is_hidden_and_kept(home):
    history = recorded("certain-draw")
    invented = practice.Mistake(to_record(history.until(77)), history.moves[77:85], 0.94, date.min)
    real = practice.Mistake(to_record(JobutsuHistory(7)), ["end"], 0.03, date.min, right=1)
    practice.keep({"game": [invented, real]}, [])
    first, second = practice.waiting([])
    practice.confirm(practice.judge_again(practice.waiting([]), lambda done, total: None), [])
    (kept,) = practice.waiting([]).values()
    assert (kept.played, kept.right, kept.due) == (["end"], 1, date.min)
    assert practice.judge_again({second: kept}, pytest.fail) == {}
    hidden = json.loads((home / f"jobutsu/practice/{first}.json").read_bytes())
    assert (hidden["played"], hidden["cost"]) == (invented.played, 0.94)
    assert practice.stored(first, []).record == invented.record


@pytest.mark.parametrize("mishap", ["emptied", "left as a sync tool's copy"])
def test_no_mishap_to_a_slip_gives_the_star_back(home, mishap):
    Pilgrim([]).slip("hell-10")
    path = home / "jobutsu/slips/hell-10.json"
    path.write_bytes(b"") if mishap == "emptied" else path.rename(path.with_stem("hell-10 (copy)"))
    assert Pilgrim([]).has_slipped("hell-10")
    assert not Pilgrim([]).solve("hell-10", [])
    assert Pilgrim([]).solve("hell-1", [])

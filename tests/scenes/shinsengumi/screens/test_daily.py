"""The daily table, and its one try."""

import shutil
from datetime import date, datetime

import pytest
from filelock import FileLock

from game.shinsengumi.record import ShinsengumiHistory, to_record
from saves.disk import locks, unsaved
from saves.disk.documents import encode
from saves.games import in_progress
from saves.games.game_folders import playing_folder
from saves.past_games import queries
from saves.shinsengumi import daily
from saves.shinsengumi.company import CompanyFile
from saves.shinsengumi.daily_table import table
from saves.streaks import Streak
from scenes.common.today.calendar import Calendar
from scenes.shinsengumi.modes import POLICY
from scenes.ui.system import clipboard, clock
from tests.saves.mishaps import full_disk
from tests.saves.past_games.test_scores import played
from tests.scenes.shinsengumi.playing import sensible

DAY = date(2026, 12, 30)


@pytest.fixture
def at(monkeypatch):
    def set_clock(*when):
        monkeypatch.setattr(clock, "this_hour", lambda: datetime(*when))
        monkeypatch.setattr("saves.games.marks._now", datetime(*when).isoformat)

    set_clock(2026, 12, 30, 23)
    return set_clock


def calendar(driver):
    driver.app.go_home()
    driver.settle()
    driver.click("today")
    driver.click("table:calendar")
    return driver


def seated(launch):
    driver = calendar(launch())
    driver.click("play")
    return driver


def rest_of(history):
    game = history.setup
    copy = ShinsengumiHistory(game)
    copy.replay(history.played)
    while copy.state.question:
        copy.play(sensible(copy.state))
    return copy.played[history.cursor :]


def finish(driver):
    driver.scene.play(rest_of(driver.scene.session.history))
    driver.scene.timeline.finish()
    driver.settle()


def result(day, winner=0, **keys):
    played(day, winner=winner, day=day, mode="daily", daily=f"2026-{day}", **keys)


@pytest.mark.long
def test_the_table_is_shown_first_and_its_try_ends_at_today(launch, at, home, monkeypatch):
    copied, setup = [], table(DAY, "ABCD")
    monkeypatch.setattr(clipboard, "copy", lambda line: copied.append(line) or True)
    driver = calendar(launch())
    assert all(driver.says(deck.name) for deck in setup.decks)
    assert driver.says(f"{len(setup.seats)} seats, first to {setup.goal} points")
    assert not daily.has_tried(DAY, [])
    driver.click("play")
    history = driver.scene.session.history
    assert (history.setup.deal, history.setup.decks) == (setup.deal, setup.decks)
    driver.click("menu")
    assert not driver.ui.find("seats")
    driver.click("resume")
    driver.click("hint")
    driver.click("confirm")
    finish(driver)
    driver.click("go_on")
    assert driver.says("1 day so far")
    driver.click("table:calendar")
    driver.click("copy")
    assert f" {history.state.societies[0].points} point" in copied[0]
    assert ("Won" in copied[0]) == (history.state.winner == 0)
    assert not CompanyFile([]).load().kings
    assert not list(home.glob("shinsengumi/unfinished/*"))
    assert copied[0].endswith(", assisted")
    assert [(score.played, score.assisted) for score in queries.scores()] == [(1, True)]
    driver.click("play")
    assert not driver.scene.script.hands_on


@pytest.mark.parametrize("how", ["abandoned", "deleted"])
def test_a_game_that_is_given_up_cannot_be_begun_again(launch, at, how):
    driver = seated(launch)
    driver.app.go_home()
    if how == "deleted":
        shutil.rmtree(playing_folder("shinsengumi"))
    else:
        in_progress.discard(POLICY, [], daily.marks_of(DAY).id)
    calendar(driver)
    assert driver.says("Abandoned")
    driver.scene._daily._sit_down(DAY)  # as from a window whose calendar is out of date
    assert isinstance(driver.scene, Calendar)
    assert not in_progress.count("shinsengumi")


def test_a_second_window_cannot_sit_down_at_the_same_table(launch, at, home):

    driver = calendar(launch())
    name = f"shinsengumi-{daily.marks_of(DAY).id}"
    with FileLock(home / "locks" / f"{name}.lock"):
        assert locks.held_elsewhere(name)
        driver.click("play", settle=False)
    assert isinstance(driver.scene, Calendar)
    assert not in_progress.count("shinsengumi")


def test_a_half_played_table_resumes_after_midnight(launch, at):
    driver = seated(launch)
    driver.scene.play([sensible(driver.scene.session.history.state)])
    moves = driver.scene.session.history.played
    at(2026, 12, 31, 9)
    calendar(driver).click(f"day:{DAY}")
    assert driver.says("In progress.")
    driver.click("play")
    assert driver.scene.session.history.played[: len(moves)] == moves
    assert driver.scene.session.marks.subject == str(DAY)
    assert not daily.has_tried(date(2026, 12, 31), [])


@pytest.mark.long
def test_a_game_that_ended_just_before_a_kill_gets_its_result(launch, at):
    history, marks = ShinsengumiHistory(table(DAY, "ABCD")), daily.marks_of(DAY)
    history.replay(rest_of(history))
    (folder := playing_folder("shinsengumi")).mkdir(parents=True)
    (folder / f"{marks.id}.json").write_bytes(encode(to_record(history) | marks.keys()))
    daily.use_try(marks, [])
    driver = seated(launch)
    assert calendar(driver).scene.days.results[DAY].result.winner == history.state.winner


@pytest.mark.long
def test_the_result_shows_while_the_disk_is_full(launch, at):
    driver = seated(launch)
    with full_disk():
        session = driver.scene.session
        session.play(rest_of(session.history))
        assert daily.days(POLICY, []).kept == {DAY}
    assert unsaved.retry(now=True) is None


def test_the_streak_counts_tables_finished_on_their_day_by_the_first_game_to_end():
    result("12-20", winner=1)
    result("12-21")
    result("12-22", finished="2026-12-23T02:59:00+09:00")
    result("12-23", finished="2026-12-24T03:00:00+09:00")
    result("12-25")
    result("12-26", winner=None, status="abandoned")
    played("second", day="12-26", daily="2026-12-26", finished="2026-12-26T20:00:00+09:00")
    days = daily.days(POLICY, [])
    assert sorted(day.day for day in days.kept) == [20, 21, 22, 25]
    assert Streak(days.kept).longest() == 3
    assert days.results[date(2026, 12, 26)].outcome == "abandoned"

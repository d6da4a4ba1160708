"""A half-played puzzle is a game in progress, and the map is true whenever it is looked at."""

import shutil
from datetime import datetime, timedelta
from unittest import mock

import pytest

from assets import puzzle_files
from assets.wording.puzzle_text import puzzle_words
from game.jobutsu.puzzles.prover import solution
from game.jobutsu.puzzles.puzzle import Puzzle, place_of
from game.jobutsu.record import from_record
from game.jobutsu.rules import legal_moves
from game.jobutsu.vows import kept
from saves.disk.documents import read_object
from saves.games import in_progress
from saves.jobutsu import practice
from saves.jobutsu.pilgrimage import Pilgrim, kept_vows
from saves.jobutsu.policy import PUZZLE
from scenes.jobutsu.modes import POLICY
from scenes.jobutsu.pilgrimage import daily, on_map
from scenes.jobutsu.pilgrimage.map import Map
from scenes.ui.system import clock
from tests.paths import SAMPLES
from tests.saves.jobutsu.test_pilgrimage import lose_by_idling
from tests.saves.mishaps import full_disk
from tests.saves.stored import finished, leave
from tests.scenes.common.test_today import at_today
from tests.scenes.jobutsu.pilgrimage.test_pilgrimage import at_puzzle, play


def test_a_half_played_puzzle_continues_from_the_title_and_counts_as_no_game(launch):
    driver = at_puzzle(launch, 1, 1)
    assert not in_progress.count("jobutsu")
    play(driver, ["use kizuki", "trash toku1"])
    driver.quit()
    driver = launch("jobutsu")
    assert driver.says("1 of 2 trashed")
    driver.click("undo")
    driver.click("undo")
    assert driver.spot("undo").why
    play(driver, ["use kizuki", "trash toku1", "trash toku1"])
    driver.click("map")
    assert isinstance(driver.scene, Map)
    assert (Pilgrim([]).solved, in_progress.count("jobutsu"), finished()) == ({"hell-1"}, 0, [])


def test_a_puzzle_opened_again_is_where_it_was_left_with_its_cards_face_up(launch):
    places = ((realm, place) for realm in range(1, 7) for place in range(1, 9))
    where = next(one for one in places if puzzle_files.on_map(*one).face_up)
    puzzle, driver = puzzle_files.on_map(*where), launch()
    on_map.play(driver.app, *where)
    driver.scene.play(
        [next(move for move in legal_moves(puzzle.start) if move.startswith("use toku"))]
    )
    left = driver.scene.session.view()
    assert left.known
    driver.app.go_home()
    on_map.play(driver.app, *where)
    assert (driver.scene.session.view(), in_progress.count("jobutsu")) == (left, 1)


def test_a_save_of_a_puzzle_that_is_not_there_says_so_once(launch):
    driver = at_puzzle(launch, 1, 1)
    play(driver, ["use kizuki"])
    path = driver.scene.session.path
    driver.quit()
    path.write_bytes(path.read_bytes().replace(b"hell-1", b"hell-99"))
    assert launch("jobutsu").says("'hell-99' is no longer there")
    assert not in_progress.count("jobutsu")


def test_today_left_open_past_midnight_offers_the_new_days_puzzle(launch, monkeypatch):
    now = datetime.now()
    Pilgrim([]).solve_daily(now.date(), [])
    driver = at_today(launch)
    assert driver.says("Solved at")
    monkeypatch.setattr(clock, "this_hour", lambda: now + timedelta(1))
    driver.send()
    assert not driver.says("Solved at")
    driver.click("puzzle")
    assert driver.scene.script.puzzle == puzzle_files.daily(now.date() + timedelta(1))


@pytest.mark.parametrize("clicks", ["jobutsu:pilgrimage", "jobutsu:new_game vows"])
def test_the_unaided_wins_of_version_1_keep_their_vows(launch, home, clicks):
    shutil.copytree(SAMPLES / "home-1/jobutsu/finished", home / "jobutsu/finished")
    (win,) = [game for game in finished() if game.outcome == "won"]
    vows = {vow.id for vow in kept(from_record(read_object(win.path)), win.result.par)}
    driver = launch(offered=["jobutsu"])
    for spot in clicks.split():
        driver.click(spot)
    assert driver.says(f"{len(vows)} of 12")
    assert kept_vows([]).keys() == vows != set()
    assert {vow.day for vow in kept_vows([]).values()} == {win.when.date()}


def test_a_disk_that_takes_nothing_gives_today_one_notice(launch):
    lose_by_idling()
    driver = launch()
    with full_disk():
        driver.click("today")
        assert practice.waiting([])
        assert [notice.key for notice in driver.app.notices] == ["common/files.not_saved"]


def test_the_list_and_today_show_what_is_half_played(launch):
    driver = at_puzzle(launch, 1, 3)
    play(driver, ["use kizuki"])
    driver.scene.script.way_out().action()
    driver.settle()
    assert not driver.says("In progress")
    driver.click("realm:1")
    assert driver.ui.texts.count("In progress") == 1
    assert driver.spot("puzzle:3").default
    driver.press("escape", "escape")
    for spot in ("today", "puzzle", "skip"):
        driver.click(spot)
    puzzle = driver.scene.script.puzzle
    play(driver, solution(puzzle.start, puzzle.goal)[:1])
    driver.scene.script.way_out().action()
    driver.settle()
    assert driver.says("In progress")


@pytest.mark.parametrize("kind", ["on the map", "daily"])
def test_a_puzzle_is_read_and_turned_up_once_when_it_is_opened(launch, kind):
    app = launch().app
    with (
        mock.patch.object(puzzle_files, "read", wraps=puzzle_files.read) as read,
        mock.patch.object(Puzzle, "turn_up", autospec=True, side_effect=Puzzle.turn_up) as turn_up,
    ):
        daily.play(app, datetime.now().date()) if kind == "daily" else on_map.play(app, 1, 1)
    assert (read.call_count, turn_up.call_count) == (1, 1)
    assert app.top.session.history.state == app.top.script.puzzle.start


@pytest.mark.parametrize("id", puzzle_files.RETIRED)
def test_a_replaced_puzzle_that_was_half_played_can_be_finished_and_its_place_stays_solved(
    launch, id
):
    place = place_of(id)
    old, new = puzzle_files.as_begun(*place, puzzle_files.RETIRED[id]), puzzle_files.on_map(*place)
    first, *rest = solution(old.start, old.goal)
    leave(POLICY, from_record(old.record), [first], mode=PUZZLE, subject=id)
    driver = launch("jobutsu")
    assert driver.scene.script.puzzle == old != new
    play(driver, rest)
    assert driver.says(puzzle_words(old, "insight"))
    assert Pilgrim([]).solved == {id}
    on_map.play(driver.app, *place)
    assert driver.scene.script.puzzle == new


def test_a_save_of_another_deal_is_not_taken_for_a_puzzle_with_the_same_moves():
    ours, other = puzzle_files.on_map(1, 9), puzzle_files.on_map(2, 9)
    assert ours.record["moves"] == other.record["moves"]
    history = from_record(other.record)
    assert not ours.turn_up(history, history.cursor)

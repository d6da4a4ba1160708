"""The first try's star is earned once, and no way of forgetting a mistake wins it back."""

import shutil
from datetime import date

import pytest

from saves.games import in_progress
from saves.jobutsu.pilgrimage import Pilgrim
from scenes.jobutsu.modes import POLICY
from scenes.jobutsu.pilgrimage import on_map
from tests.paths import SAMPLES
from tests.scenes.common.test_today import at_today
from tests.scenes.jobutsu.pilgrimage.test_pilgrimage import at_puzzle, play, solve

PRAISE = "Solved at the first try."


def solved_again(driver):
    on_map.play(driver.app, 1, 1)
    driver.settle()
    solve(driver)
    assert not driver.says(PRAISE)
    pilgrim = Pilgrim([])
    return pilgrim.solved, pilgrim.first_tries


def test_a_nudge_and_undoing_a_sound_move_keep_the_star_which_the_map_and_list_show(launch):
    driver = at_puzzle(launch, 1, 1)
    driver.click("hint")
    play(driver, ["use kizuki"])
    driver.click("undo")
    solve(driver)
    assert driver.says(PRAISE)
    driver.click("map")
    assert driver.says("1 at the first try")
    driver.click("realm:1")
    assert driver.ui.texts.count("First try") == 1
    driver.click("puzzle:1")
    play(driver, ["end"])
    assert Pilgrim([]).first_tries == {"hell-1"}, "a later mistake takes nothing away"


@pytest.mark.parametrize("way", ["take_back", "restart"])
def test_a_refutation_ends_the_first_try(launch, way):
    driver = at_puzzle(launch, 1, 1)
    play(driver, ["end"])
    driver.click(way)
    driver.app.go_home()
    assert solved_again(driver) == ({"hell-1"}, set())


def test_so_it_does_if_undone_and_left_before_the_sage_has_spoken(launch):
    driver = at_puzzle(launch, 1, 1)
    driver.scene.play(["end"])
    driver.scene.undo()
    driver.app.go_home()
    assert solved_again(driver) == ({"hell-1"}, set())


def test_so_it_does_after_a_crash_and_discarding_the_save(launch, home, tmp_path):
    driver = at_puzzle(launch, 1, 1)
    play(driver, ["end"])
    at_the_verdict = shutil.copytree(home / "jobutsu", tmp_path / "crashed")
    driver.quit()
    shutil.rmtree(home / "jobutsu")
    shutil.copytree(at_the_verdict, home / "jobutsu")
    (left,) = in_progress.listed(POLICY, [])
    in_progress.discard(POLICY, [], left.id)
    assert solved_again(launch()) == ({"hell-1"}, set())


def test_a_losing_move_that_was_saved_but_never_judged_is_judged_on_return(launch):
    driver = at_puzzle(launch, 1, 1)
    driver.scene.play(["end"])
    driver.quit()
    assert not Pilgrim([]).has_slipped("hell-1")
    driver = launch("jobutsu")
    driver.click("restart")
    driver.app.go_home()
    assert solved_again(driver) == ({"hell-1"}, set())


@pytest.mark.parametrize("shown", [False, True])
def test_the_daily_puzzle_earns_it_unless_a_move_is_shown(launch, shown):
    driver = at_today(launch)
    driver.click("puzzle")
    driver.click("hint")
    driver.click("show" if shown else "hint:close")
    assert bool(driver.scene.script.advised) == shown
    solve(driver)
    assert driver.says(PRAISE) == Pilgrim([]).solved_daily(date.today()).first_try == (not shown)


def test_a_solution_of_version_1_stays_solved_and_gains_no_star_by_being_repeated(launch, home):
    shutil.copytree(SAMPLES / "pilgrimage-1", home, dirs_exist_ok=True)
    stored = (home / "jobutsu/puzzles/hell-1.json").read_bytes()
    assert solved_again(launch()) == ({"hell-1"}, set())
    assert (home / "jobutsu/puzzles/hell-1.json").read_bytes() == stored

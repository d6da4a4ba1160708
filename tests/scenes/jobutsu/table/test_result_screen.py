"""How a game ends: its turn, its medal and personal bests."""

import json
from datetime import date

import pytest

from assets import puzzle_files
from game.jobutsu import sage
from game.jobutsu.record import from_record
from game.jobutsu.table_help import last_turn
from saves.games import game_folders
from saves.jobutsu.pilgrimage import Kept, keep_vow
from saves.past_games import queries, summaries
from saves.past_games.queries import Filter
from scenes.jobutsu.table.result_screen import ResultScreen
from tests.scenes.jobutsu.hands import SURE_WIN, make, par_game, shelve, stacked, until_sure


@pytest.mark.long
def test_a_sure_win_is_finished_unaided_and_earns_its_medal(launch):
    shelve(until_sure(7))
    driver = launch("jobutsu")
    driver.click("finish")
    assert isinstance(driver.scene, ResultScreen)
    assert driver.says("Silver medal")
    assert [(e.result.status, e.assisted) for e in queries.best(2)] == [("won", False)]
    assert queries.medals(2) == (1, 0)


@pytest.mark.long
def test_a_shorter_win_is_a_personal_best(launch):
    slower, quicker = sorted(range(1, 5), key=lambda deal: -par_game(deal).state.turn)[::3]
    shelve(par_game(slower))
    shelve(until_sure(quicker))
    driver = launch("jobutsu")
    driver.click("finish")
    assert driver.says("Personal best: fewest turns")


def test_a_game_lost_as_a_turn_ends_was_lost_on_that_turn(launch):
    stacked("toku1", ["end"] * 5)
    driver = launch("jobutsu")
    make(driver, "end")
    state = driver.app.stack[0].session.history.state
    assert (state.turn, last_turn(state)) == (7, 6)
    assert driver.says("Turn 6, 30 cards left")
    assert [entry.result.turns for entry in queries.find(Filter()).entries] == [6]
    (path,) = game_folders.finished_folder("jobutsu").iterdir()
    path.write_text(path.read_text("utf-8"), "utf-16")
    assert summaries.read("jobutsu", path.name, str(path)).result.turns == 6


def test_a_sure_win_is_played_out_within_three_seconds(launch):
    shelve(from_record(json.loads(SURE_WIN.read_text())))
    driver = launch("jobutsu", speed="normal")
    driver.click("finish", settle=False)
    for _ in range(30):
        driver.send(seconds=0.1)
    assert isinstance(driver.scene, ResultScreen)
    session = driver.app.stack[0].session
    assert (session.status, session.marks.assisted) == ("won", False)


def test_the_result_names_new_vows_and_those_kept_again(launch):
    keep_vow("release", Kept(date.today(), 1, 15), [])
    game = puzzle_files.vow_record("no_cause")
    shelve(game.until(game.cursor - 1))
    driver = launch("jobutsu", large_text=True)
    make(driver, game.moves[-1])
    driver.send(seconds=10)  # no toast lasts so long
    assert any(line.startswith("Vow kept:") and "Beyond Cause" in line for line in driver.ui.texts)
    assert driver.says("Kept again: First Liberation")
    assert not driver.ui.cramped


@pytest.mark.parametrize(
    ("vow", "helped", "said"),
    [
        ("ascetic", False, "not kept this time"),
        ("no_cause", True, "forfeited by help"),
        ("no_cause", False, None),
    ],
)
def test_a_win_says_so_if_it_misses_the_pinned_vow(launch, monkeypatch, vow, helped, said):
    monkeypatch.setattr(sage, "par", lambda *_: 15)
    game = puzzle_files.vow_record("no_cause")
    shelve(game.until(game.cursor - 1))
    driver = launch("jobutsu", vow=vow, gauge=helped, large_text=True)
    make(driver, game.moves[-1])
    assert isinstance(driver.scene, ResultScreen) and not driver.ui.cramped
    assert driver.says(said) if said else not driver.says("Vow “")

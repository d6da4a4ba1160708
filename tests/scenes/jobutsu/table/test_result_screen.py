"""How a game ends: its turn, its medal and personal bests."""

import pytest

from game.jobutsu.table_help import last_turn
from saves.games import game_folders
from saves.past_games import queries, summaries
from saves.past_games.queries import Filter
from scenes.jobutsu.table.result_screen import ResultScreen
from tests.scenes.jobutsu.hands import make, par_game, shelve, stacked, until_sure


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

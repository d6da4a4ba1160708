"""A finished game, replayed."""

from game.reason import Reason
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules.setup import Setup
from scenes.shinsengumi.wording import king
from tests.saves.stored import crown
from tests.scenes.shinsengumi.playing import company, history_until, people, sensible


def test_a_replay_follows_the_names(launch):
    history = ShinsengumiHistory(Setup(people(2)))
    history.play("seat 1 person Renamed")
    driver = launch()
    driver.app.screens.shinsengumi.replay(history)
    driver.settle()
    assert not driver.says("Renamed")
    driver.click("later")
    assert driver.says("Renamed")


def test_a_replay_says_whose_decision_is_next(launch):
    history = history_until(company(None, "normal"), lambda s: s.turn_number == 4)
    driver = launch()
    driver.app.screens.shinsengumi.replay(history)
    driver.settle()
    for state in history.states[:3]:
        assert driver.says(
            Reason("shinsengumi/table.ask.next", name=state.seats[state.question.seat].name)
        )
        assert not driver.says("thinking")
        driver.click("later")


def test_a_replay_calls_nobody_king_before_the_game_is_won(launch):
    history = history_until(company("normal", "normal"), lambda s: s.winner is not None, sensible)
    name = history.state.seats[history.state.winner].name
    crown(name)
    driver = launch()
    driver.app.screens.shinsengumi.replay(history)
    driver.settle()
    assert driver.says(name) and not driver.says(king(name))
    driver.scene.session.history.seek(len(history.moves))
    driver.scene.jump()
    driver.settle()
    assert driver.says(king(name))

"""A finished game, replayed."""

from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules.setup import Setup
from tests.scenes.shinsengumi.playing import (
    people,
)


def test_a_replay_follows_the_names(launch):
    history = ShinsengumiHistory(Setup(people(2)))
    history.play("seat 1 person Renamed")
    driver = launch()
    driver.app.screens.shinsengumi.replay(history)
    driver.settle()
    assert not driver.says("Renamed")
    driver.click("later")
    assert driver.says("Renamed")

"""What the table gets ready before a click, and what it may not look at."""

from dataclasses import replace

import pytest

from game.shinsengumi.cards import societies
from scenes.shinsengumi.table.fight import line_up
from tests.scenes.shinsengumi.playing import history_until, mixed, people, sit


class Sealed(tuple):
    def __getitem__(self, at):
        raise AssertionError("the deck's order was read")

    def __iter__(self):
        raise AssertionError("the deck's order was read")


@pytest.fixture
def driver(launch):
    def may_fight(state):
        return {"draw", "raid", "operate"} <= set(state.question.verbs)

    history = history_until(people(3), may_fight, **mixed(*societies.IDS[:3]))
    driver = sit(launch, history, size=(960, 600))
    driver.hover((960, 20))
    return driver


def test_a_raid_is_forecast_before_the_click_that_lays_it_out(driver, monkeypatch):
    driver.hover("raid")
    driver.settle()
    monkeypatch.setattr(line_up, "forecast", lambda *_: pytest.fail("it waited for the click"))
    driver.click("raid", settle=False)
    assert driver.scene.decision.verb == "raid"


def test_nothing_reads_a_decks_order_ahead_of_a_move(driver):
    history = driver.scene.session.history
    history.states[-1] = replace(history.state, decks=tuple(map(Sealed, history.state.decks)))
    driver.scene.jump()
    driver.hover("draw")
    driver.settle()
    with pytest.raises(AssertionError, match="order was read"):
        driver.click("draw")

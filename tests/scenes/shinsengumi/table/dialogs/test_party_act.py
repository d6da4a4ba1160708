"""The acts that party rules ask of people."""

import pytest

from game.shinsengumi.rules import party
from scenes.shinsengumi.table.dialogs.party_act import PartyAct
from tests.scenes.shinsengumi.playing import clicks, company, history_until, sensible, sit


@pytest.mark.parametrize(("spot", "bonus"), [("done", 1), ("skipped", 0)])
def test_an_act_holds_the_table_up_until_it_is_judged(launch, spot, bonus):
    history = history_until(company(None, "easy"), party.waiting, sensible, party=True)
    points, cursor = history.state.societies[0].points, history.cursor
    driver = sit(launch, history)
    assert isinstance(driver.scene, PartyAct)
    played = driver.app.stack[-2].session.history
    assert played.cursor == cursor
    clicks(driver, spot)
    assert played.moves[cursor] == f"act {spot}"
    assert played.states[cursor + 1].societies[0].points == points + bonus

"""Seats that change hands in mid-game."""

from game.shinsengumi import record
from tests.scenes.shinsengumi.playing import clicks, company, history_until, people, sit, state_of


def my_turn(state):
    return state.turn == 0 and state.question.kind == "action"


def test_a_friend_joins_and_from_that_frame_no_secret_shows(launch):
    driver = sit(launch, history_until(company(None, "normal", "easy"), my_turn))
    table = driver.scene
    plot = table.timeline.shown.view.secrets[0]
    clicks(driver, f"card:{plot.id}")
    assert driver.says(plot.card.name)
    clicks(driver, "menu", "seats")
    assert not driver.says(plot.card.name)
    assert driver.spot("apply").why
    clicks(driver, "player:1:None")
    driver.type("以蔵")
    assert driver.says("secret cards lie face down")
    driver.click("apply", settle=False)
    assert table.session.history.moves[-1] == "seat 1 person 以蔵"
    assert (table.timeline.shown.view.secrets, table.decision.card) == ((), None)
    assert not driver.says(plot.card.name)
    assert driver.says("以蔵 arrives late")
    assert driver.spot("take_back").why
    driver.quit()
    assert launch("shinsengumi").scene.people == [0, 1]


def test_a_friend_leaves_a_double_plays_on_and_they_can_come_back(launch):
    driver = sit(launch, history_until(people(2), my_turn))
    table = driver.scene
    clicks(driver, "menu", "seats", "player:0:normal")
    assert driver.says("Katsura will be the only person")
    driver.click("apply")
    assert state_of(driver).seats[0].name == "Decoy Ryōma"
    assert table.decision.question.seat == table.timeline.shown.view.seat == 1
    clicks(driver, "menu", "seats", "player:0:None", "apply")
    assert state_of(driver).seats == people(2)
    assert record.from_record(table.record()).states == table.session.history.states


def test_two_people_leaving_at_once_show_nobodys_secrets(launch):
    driver = sit(launch, history_until(people(2), my_turn), speed="normal")
    table = driver.scene
    clicks(driver, "menu", "seats", "player:0:easy", "player:1:easy")
    driver.click("apply", settle=False)
    assert [table.timeline.shown.view.seat, table.timeline.last.view.seat] == [None, None]
    assert driver.says("Ryōma slips") and driver.says("Katsura slips")

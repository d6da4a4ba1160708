"""The calendar of daily deals."""

from datetime import date, datetime

import pytest

from scenes.ui.system import clipboard, clock
from tests.saves.past_games.test_past_games import store
from tests.saves.stored import solitaire
from tests.scenes.jobutsu.hands import par_game


@pytest.mark.long
def test_todays_deal_is_played_from_the_calendar_and_its_result_copied(launch, monkeypatch):
    copied, today = [], date.today()
    monkeypatch.setattr(clipboard, "copy", lambda line: copied.append(line) or True)
    driver, game = launch(), par_game(int(f"{today:%Y%m%d}"))
    for moves in (game.moves[:3], game.moves[3:]):  # the second time, it is continued
        driver.app.go_home()
        driver.settle()
        driver.click("today")
        driver.click("deal:calendar")
        assert driver.spot("copy").why
        driver.click("play")
        driver.scene.play(moves)
        driver.settle()
    driver.click("calendar")
    driver.click("copy")
    assert copied[0].startswith(f"Fudaya Jōbutsu-kun {today}: ")
    if game.state.status == "won":
        assert copied[0].endswith(f"(par {game.state.turn}), Silver medal")
        driver.click("close")
        assert driver.says("1 day so far")


def test_left_open_past_midnight_it_offers_the_new_days_deal(launch, monkeypatch):
    monkeypatch.setattr(clock, "this_hour", lambda: datetime(2026, 12, 31, 23, 59))
    driver = launch()
    driver.click("today")
    driver.click("deal:calendar")
    monkeypatch.setattr(clock, "this_hour", lambda: datetime(2027, 1, 1, 0, 0))
    driver.send()
    assert driver.says("January 2027")
    driver.click("play")
    assert driver.scene.session.history.state.deal == 20270101


@pytest.mark.parametrize(("hour", "alive"), [(2, True), (3, False)])
def test_a_streak_that_can_still_be_saved_shows_with_its_deadline(launch, monkeypatch, hour, alive):
    for day in ("12-22", "12-23"):
        store(day, day, daily=f"2026-{day}")
    monkeypatch.setattr(clock, "this_hour", lambda: datetime(2026, 12, 25, hour))
    driver = launch()
    driver.click("today")
    assert (driver.says("2 days in a row"), driver.says("by 3 a.m.")) == (alive, alive)
    assert driver.says("No streak") != alive


def test_a_deal_in_progress_says_so_and_is_continued(launch):
    solitaire(7, 2, mode="daily", subject=date.today().isoformat())
    driver = launch()
    driver.click("today")
    driver.click("deal:calendar")
    assert driver.says("In progress.")
    driver.click("play")
    assert driver.scene.session.view().turn == 3

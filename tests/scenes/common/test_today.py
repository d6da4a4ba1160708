"""The Today page, and its one streak."""

from datetime import date, datetime

import pytest

from saves.jobutsu.pilgrimage import Pilgrim
from saves.shinsengumi import daily
from scenes.ui.system import clipboard, clock
from tests.saves.past_games.test_past_games import store
from tests.saves.past_games.test_scores import played


def at_today(launch, **settings):
    driver = launch(offered=["jobutsu"], **settings)
    driver.click("today")
    return driver


@pytest.fixture(autouse=True)
def christmas(monkeypatch):
    monkeypatch.setattr(clock, "this_hour", lambda: datetime(2026, 12, 25, 12))


def solved(*days):
    for day in days:
        Pilgrim([]).solve_daily(date(2026, 12, day), [])


def test_any_daily_keeps_the_day_and_an_older_streak_is_still_the_longest(launch, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", lambda line: copied.append(line) or True)
    solved(1, 2, 3, 4, 5, 22)
    played("12-23", winner=1, day="12-23", mode="daily", daily="2026-12-23")
    store("12-24", "12-24", daily="2026-12-24")
    driver = at_today(launch)
    assert driver.says("3 days in a row") and driver.says("Longest: 5 days")
    assert driver.says("Any one of them makes today count")
    for spot in ("deal:calendar", "day:2026-12-24", "copy"):
        driver.click(spot)
    assert copied[0].endswith("3 days in a row")


def test_a_lost_deal_does_not_keep_the_day(launch):
    store("12-25", "12-25", "lost", daily="2026-12-25")
    driver = at_today(launch)
    assert driver.says("No streak yet") and driver.spot("deal").default


def test_the_first_that_is_left_to_do_is_urged(launch):
    store("12-25", "12-25", daily="2026-12-25")
    solved(25)
    driver = at_today(launch)
    assert driver.says("1 day so far") and driver.says("Today counts already")
    assert [spot.id for spot in driver.ui.spots if spot.default] == ["table"]


def test_a_newcomer_is_offered_the_lesson_before_the_one_try(launch):
    driver = at_today(launch)
    driver.click("table")
    driver.click("lesson")
    assert not daily.has_tried(date(2026, 12, 25), [])


def test_the_title_offers_each_games_play_and_run_and_little_else(launch):
    assert launch().spots() == [
        *("jobutsu", "jobutsu:new_game", "jobutsu:rebirth", "jobutsu:pilgrimage"),
        *("shinsengumi", "shinsengumi:new_game", "shinsengumi:kyoto"),
        *("today", "how_to_play", "past_games", "workshop", "settings", "quit"),
    ]

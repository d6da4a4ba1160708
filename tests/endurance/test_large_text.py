"""Every screen that has a monkey, in a user folder that has been lived in, with Large text."""

import shutil

import pytest

from game import GAMES
from tests.endurance.starts import STARTS
from tests.scenes.driver import Driver
from tests.scenes.legible import check_large

pytestmark = pytest.mark.long
TABS = ("page:", "look:", "group:")


@pytest.fixture(params=["ja", "en"])
def driver(request, master, home, desk):
    shutil.copytree(master / "home", home)
    shutil.copytree(master / "desk", desk)
    driver = Driver(language=request.param, offered=list(GAMES), large_text=True)
    yield driver
    driver.quit()


def check_with_each_card(driver):
    """Point at every card of a gallery, down to its last row."""
    check_large(driver)
    seen = set()
    while fresh := [spot for spot in driver.spots("exhibit:") if spot not in seen]:
        for spot in fresh:
            driver.hover(spot)
            assert not driver.ui.cramped
        seen.update(fresh)
        driver.wheel(1)


@pytest.mark.parametrize("name", STARTS)
def test_a_screen_and_its_tabs_hold_with_large_text(name, driver):
    STARTS[name].walk(driver)
    check_large(driver)
    for tab in [spot for prefix in TABS for spot in driver.spots(prefix)]:
        driver.click(tab)
        check_with_each_card(driver)


@pytest.mark.parametrize("game", GAMES)
def test_all_of_how_to_play_holds(game, driver):
    driver.click("how_to_play")
    driver.click(f"game:{game}")
    for page in driver.spots("page:"):
        driver.click(page)
        check_with_each_card(driver)
        for society in driver.spots("society:")[:1]:
            driver.click(society)
        for tab in driver.spots("look:")[1:]:
            driver.click(tab)
            check_with_each_card(driver)


def test_every_realm_holds(driver):
    driver.click("jobutsu:pilgrimage")
    for realm in driver.spots("realm:"):
        driver.click(realm)
        assert driver.spots("puzzle:")
        check_large(driver)
        driver.click("close")

"""Every story, charm, burden and level fits its place, in Large text too."""

import pytest
from msgspec.structs import replace

from game.jobutsu.rebirth.course import REBIRTH
from game.jobutsu.rebirth.wheel import every, wheel
from game.reason import LANGUAGES
from saves.runs.run_file import RunFile
from scenes.common.runs import journey
from scenes.common.runs.look import look_of
from scenes.common.runs.offers import PickOffers, StageOffers
from tests.game.jobutsu.rebirth.living import TO_HEAVEN, life, lived


@pytest.fixture(params=LANGUAGES)
def driver(request, launch):
    return launch(language=request.param, large_text=True)


def cramped(driver, scene=None):
    if scene:
        driver.app.go_home()
        driver.app.push(scene)
    driver.send()
    return driver.ui.cramped


def test_the_offers_of_every_realm(driver):
    look, charms, ids = (
        look_of(driver.app.screens.jobutsu),
        every(wheel().charms),
        [*wheel().burdens],
    )
    for realm in range(REBIRTH.length):
        fours = (" ".join((ids * 2)[first : first + 4]) for first in (2 * realm, 2 * realm + 1))
        stages = tuple(life("", four, "poet") for four in fours)
        run = replace(lived(TO_HEAVEN[: 2 * realm]), stages=stages)
        assert not cramped(driver, StageOffers(look, run, print))
        run = replace(lived(TO_HEAVEN[: 2 * min(realm, 4) + 1]), picks=charms[3 * realm :][:3])
        assert not cramped(driver, PickOffers(look, run, print))


def test_every_birth_at_every_level(driver):
    journey.show_starts(look_of(driver.app.screens.jobutsu))
    for level in range(1, REBIRTH.levels + 1):
        driver.scene.start, driver.scene.level = REBIRTH.starts[level % 6], level
        assert not cramped(driver)


def test_every_epilogue(driver):
    look = look_of(driver.app.screens.jobutsu)
    for birth in REBIRTH.starts:
        file = RunFile.begin(REBIRTH, replace(lived(TO_HEAVEN + "W"), start=birth), [])
        driver.app.go(look.ending(file, print))
        file.release()
        driver.settle()
        assert not cramped(driver)
        driver.click("next")
        assert not cramped(driver)

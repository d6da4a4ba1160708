"""On every screen but the Workshop's, a controller reaches whatever the mouse can press."""

import shutil

import pytest

from game import GAMES
from scenes.ui.input import pad
from scenes.workshop.workshop import Workshop
from tests.endurance.starts import STARTS, WORKSHOP
from tests.scenes.driver import Driver
from tests.scenes.sofa import routes

pytestmark = pytest.mark.long


@pytest.mark.parametrize("name", [name for name in STARTS if name not in WORKSHOP])
def test_the_arrows_or_a_marked_button_reach_everything(name, master, home, desk):
    shutil.copytree(master / "home", home)
    shutil.copytree(master / "desk", desk)
    driver = Driver(offered=list(GAMES))
    STARTS[name].walk(driver)
    assert not any(isinstance(scene, Workshop) for scene in driver.app.stack)
    if not driver.ui.pad:
        driver.pad("a")
    marked = (pad.spot_for(driver.ui, button) for button in pad.MARKED)
    reached = {*routes(driver), *(spot.id for spot in marked if spot)}
    wanted = {spot.id for spot in driver.ui.spots if spot.takes_focus and spot.box.width}
    driver.quit()
    assert wanted <= reached

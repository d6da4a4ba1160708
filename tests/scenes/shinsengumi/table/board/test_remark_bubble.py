"""What computer players say."""

from game.shinsengumi.analysis import remarks
from game.shinsengumi.rules import lots
from game.shinsengumi.rules.setup import Setup
from scenes.shinsengumi.table.board.remark_bubble import words_of
from scenes.shinsengumi.table.scene import Table
from tests.scenes.shinsengumi.playing import (
    company,
    finished,
)


def test_a_computers_remark_shows_by_its_plaque_and_then_goes(launch):
    history = finished(lots.dealt(Setup(company("normal", "normal"), by_lot=(0, 1)), 2))
    remark = next(remarks.remarks(history))
    driver = launch()
    driver.app.screens.shinsengumi.replay(history)
    assert isinstance(driver.scene, Table)
    driver.scene.script.seek(remark.move)
    driver.settle()
    assert not driver.says(words_of(remark))
    driver.click("later", settle=False)
    driver.scene.hurry()
    driver.send()
    assert driver.says(words_of(remark))
    driver.send(seconds=5)
    assert not driver.says(words_of(remark))

"""Entering Shinsengumi from the title or the command line."""

from scenes.shinsengumi.set_up.screen import SetUp
from scenes.shinsengumi.table.lesson.guide import Lesson


def test_the_guided_round_is_offered_once_and_only_from_the_title(launch):
    assert isinstance(launch("shinsengumi").scene, SetUp)
    driver = launch()
    driver.click("shinsengumi")
    driver.click("lesson")
    assert isinstance(driver.scene.script, Lesson)
    driver.click("leave")
    driver = launch()
    driver.click("shinsengumi")
    assert isinstance(driver.scene, SetUp)

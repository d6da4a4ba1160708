"""What computer players say."""

import pytest
from pygame import Rect

from assets.wording.words import catalogue
from game.reason import Reason
from game.shinsengumi.analysis import remarks
from game.shinsengumi.rules import lots
from game.shinsengumi.rules.setup import Setup
from scenes.shinsengumi.table import layout
from scenes.shinsengumi.table.board import remark_bubble
from scenes.shinsengumi.table.board.remark_bubble import words_of
from scenes.shinsengumi.table.scene import Table
from tests.scenes.legible import ink
from tests.scenes.shinsengumi.playing import company, finished, fresh, people, sit


def test_a_computers_remark_shows_beside_the_log_and_then_goes(launch):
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


@pytest.mark.parametrize(("language", "large_text"), [("ja", False), ("en", True)])
def test_no_remark_covers_any_words(launch, monkeypatch, language, large_text):
    history = finished(lots.dealt(Setup(company("normal", "normal"), by_lot=(0, 1)), 2))
    remark, boxes, draw = next(remarks.remarks(history)), [], remark_bubble.bubble
    driver = launch(language=language, large_text=large_text)
    driver.app.screens.shinsengumi.replay(history)
    driver.scene.script.seek(remark.move)
    driver.settle()
    driver.click("later", settle=False)
    driver.scene.hurry()

    def bubble(ui, words, box, *rest):
        first = len(ui.lines)
        draw(ui, words, box, *rest)
        boxes.append((box, ui.lines[first:]))

    monkeypatch.setattr(remark_bubble, "bubble", bubble)
    for key in catalogue("shinsengumi/remarks"):
        monkeypatch.setattr(remark_bubble, "words_of", lambda _, key=key: Reason(key))
        driver.send()
        ui, (box, own) = driver.ui, boxes.pop()
        others = [ink(line) for line in ui.lines if line not in own]
        assert layout.LOG.inflate(1, 1).contains(box) and not ui.cramped
        assert not Rect(ui.pixel_box(box)).collidelistall(others)


def test_a_toast_hangs_below_the_card_on_show(launch):
    driver = sit(launch, fresh(people(2), open_hands=True))
    assert driver.ui.headroom == layout.SEATS.bottom
    driver.scene.play(["draw"])
    driver.scene.timeline.play(list(driver.scene.steps(0)) * 2)
    driver.send()
    assert driver.ui.headroom == layout.SHOWCASE.bottom

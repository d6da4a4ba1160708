"""What the review's screen says of a whole game."""

import re

import pytest

from game.jobutsu import sage
from game.jobutsu.variant import ORDINARY
from game.reason import Reason
from scenes.jobutsu.table import layout
from tests.game.jobutsu.sage.positions import recorded
from tests.scenes.legible import check_large
from tools.benchmarks.review.players import PLAYERS, weak_game


def opened(launch, history, **settings):
    driver = launch(**settings)
    driver.app.screens.jobutsu.replay(history)
    driver.settle()
    return driver


def test_a_loss_to_a_draw_names_the_mistake_that_risked_it(launch):
    driver = opened(launch, recorded("no-trash"))
    assert driver.says("Turn 4 left the game to luck")
    assert driver.says("The chance fell from over 99% to 81%.")
    assert driver.says("On turn 5, it went from 81% to 0%.")
    assert driver.says("Chance to win if the sage took over")
    assert driver.says("You passed up trashing on 3 earlier turns.")
    driver.click("mistake:0")
    assert driver.says("Unlucky: from 81% to 0%.")


@pytest.mark.long
def test_a_win_is_told_in_turns_whose_shares_add_up_to_the_gap_to_par(launch):
    driver = opened(launch, recorded("certain-draw"))
    assert driver.says("Won in 16 turns, 2 over par")
    assert driver.says("Par 14")
    assert not driver.says("Chance to win")
    (shares,) = (words for words in driver.ui.texts if "by choices" in words)
    assert sum(map(float, re.findall(r"[+-][\d.]+\d", shares.replace("−", "-")))) == pytest.approx(
        2
    )


@pytest.mark.long
@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("kind", PLAYERS)
def test_every_page_fits_in_large_text(launch, kind, language):
    history = weak_game(kind, 5, ORDINARY)
    driver = opened(launch, history, language=language, large_text=True)
    check_large(driver)
    why, sages = (driver.ui.say(Reason(f"jobutsu/review.{key}")) for key in ("why", "sage"))
    assert why not in driver.ui.texts or sages in driver.ui.texts
    assert not driver.ui.find("watch").box.colliderect(layout.HAND)
    for page in ("par", "decision"):
        driver.click(f"page:{page}")
        for decision in sage.review(history).decisions:
            driver.scene.script.seek(decision.cursor)
            driver.settle()
            assert not driver.ui.cramped


def test_a_retry_leads_back_to_its_place_in_the_review_and_is_kept(launch):
    driver = opened(launch, recorded("no-trash"))
    driver.click("mistake:1")
    before = driver.scene.session.history
    driver.click("retry")
    retry = driver.scene
    retry.play(["end"])
    driver.settle()
    for spot in ("menu", "to_review"):
        assert not driver.ui.cramped
        driver.click(spot)
    after = driver.scene.session.history
    assert (after.moves, after.cursor) == (before.moves, before.cursor)
    assert driver.scene.script.page == "decision" and driver.spots("mistake:0")
    driver.click("close")
    assert driver.scene is retry

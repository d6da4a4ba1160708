"""The guided round."""

import pytest

from assets.wording.words import catalogue
from game.reason import Reason
from scenes.shinsengumi import starting
from scenes.shinsengumi.set_up.screen import SetUp
from tests.scenes.shinsengumi.playing import history_until, people, sit

NOTES = ("rival", "plan_plot", "plan_operate", "rallied", "scored", "rally", "block", "block_held")


def follow(driver, preferred):
    """Click the first of `preferred` that is on offer until the end. Return the texts seen."""
    seen = set()
    for _ in range(60):
        assert not driver.ui.cramped
        seen.update(driver.ui.texts)
        if driver.ui.find("finish"):
            return seen
        decision = driver.scene.decision
        offered = [spot.id for spot in driver.ui.spots if spot.action and not spot.why]
        # The lit card, if one is asked for, and every troop for a block.
        wanted = [s.id for s in driver.ui.spots if s.default and s.id.startswith("card:")]
        wanted = wanted if decision and (decision.verb or "treasure" in preferred) else []
        wanted += driver.spots("send:")[-1:] if decision and not decision.picked else []
        driver.click(next(one for one in (*wanted, *preferred) if one in offered))
    raise AssertionError("the lesson never ends")


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.long
def test_the_guided_round_scores_rallies_and_blocks_and_spares_the_saved_game(launch, language):
    driver = sit(launch, history_until(people(2), lambda s: s.turn_number == 3), language=language)
    saved = driver.scene.session.path
    stored = saved.read_bytes()
    for spot in ("menu", "new_game", "lesson"):
        driver.click(spot)
    seen = follow(driver, ("next", "confirm", "fight", "draw", "raid", "operate"))
    assert not [
        note
        for note in NOTES
        if driver.ui.say(Reason(f"shinsengumi/table.lesson.notes.{note}")) not in seen
    ]
    state = driver.scene.session.history.state
    assert state.societies[0].points
    assert state.pot
    assert driver.ui.next_frame > driver.ui.now + 60
    driver.click("finish")
    assert isinstance(driver.scene, SetUp)
    assert list(saved.parent.iterdir()) == [saved]
    assert saved.read_bytes() == stored


@pytest.mark.parametrize("way", ["retreat", "to_the_end", "treasure"])
@pytest.mark.long
def test_the_guided_round_reaches_its_block_however_the_pupil_fights(launch, way):
    driver = launch()
    starting.guided(driver.app)
    driver.settle()
    follow(driver, ("next", way, "confirm", "fight", "draw", "raid", "operate"))
    assert any(move.startswith("block") for move in driver.scene.session.history.moves[-8:])


def test_the_guided_round_offers_one_action_at_a_time(launch):
    driver = launch()
    starting.guided(driver.app)
    driver.settle()
    while driver.ui.find("next"):
        driver.click("next")
    assert driver.spot("operate").why == Reason("shinsengumi/table.lesson.later")
    assert not driver.spot("draw").why


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_note_fits_beside_the_table(launch, monkeypatch, language, large_text):
    driver = launch(language=language, large_text=large_text)
    starting.guided(driver.app)
    for key in catalogue("shinsengumi/table"):
        if ".lesson.notes." in key:
            monkeypatch.setattr(driver.scene.script, "_note", lambda key=key: key.split(".")[-1])
            driver.send()
            assert driver.says(Reason(key))
            assert not driver.ui.cramped

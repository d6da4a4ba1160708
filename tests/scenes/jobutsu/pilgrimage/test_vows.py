"""The ways to a vow, and what going back does to one that is pinned."""

import pytest

from tests.scenes.jobutsu.hands import make, stacked

RESTART = "so it cannot keep your vow, “Beyond Cause”"


@pytest.mark.parametrize(
    ("vow", "moves", "named"),
    [
        ("no_cause", ["end"], True),
        ("no_cause", ["use in"], True),  # broken already, and starting again does not renew it
        ("no_cause", [], False),
        ("ascetic", ["end"], False),
        ("", ["end"], False),
    ],
)
def test_restart_names_the_vow_that_it_could_not_keep(launch, vow, moves, named):
    stacked("in toku1", moves)
    driver = launch("jobutsu", vow=vow)
    for spot in ("menu", "restart"):
        driver.click(spot)
    assert driver.says("cannot keep your vow") == driver.says(RESTART) == named
    if moves:
        driver.click("confirm")
    assert driver.scene.session.marks.assisted == bool(moves)


def test_after_a_loss_the_same_deal_and_the_rewind_name_the_vow(launch):
    stacked("toku3 toku3 toku2 shikiyoku en", ["end"] * 5)
    driver = launch("jobutsu", vow="no_cause")
    session = driver.scene.session
    driver.scene.rewind(3)
    driver.settle()
    assert driver.says("no longer keep your vow, “Beyond Cause”")
    driver.click("cancel")
    assert (session.history.cursor, session.marks.assisted) == (5, False)
    make(driver, "end")
    driver.click("restart")
    assert driver.says(RESTART)
    driver.click("confirm")
    assert driver.scene.session.history.cursor == 0


def test_going_back_unaided_says_that_it_renews_the_vow(launch):
    stacked("kizuki en", ["use kizuki", "use en", "pick kizuki"])
    driver = launch("jobutsu", vow="no_bond")
    assert driver.says("out of reach")
    driver.scene.rewind(0)
    driver.send()
    assert driver.says("Your vow, “No Ties”, is open again.")
    assert not driver.scene.session.marks.assisted


@pytest.mark.parametrize(("vow", "toll"), [("no_cause", 2), ("ascetic", 3), ("ascetic_par", 3)])
def test_new_game_leads_to_the_vows_which_deal_a_game_that_can_keep_one(launch, vow, toll):
    driver = launch(offered=["jobutsu"])
    for spot in ("jobutsu:new_game", "vows", f"pin:{vow}", "close"):
        driver.click(spot)
    assert driver.says("Only an Ascetic game") == (toll == 3)
    driver.click("vows")
    driver.click("play", settle=False)
    session = driver.scene.session
    assert (session.view().toll, session.marks.assisted, driver.app.settings.toll) == (
        toll,
        False,
        2,
    )


def test_a_vow_pinned_during_a_game_has_its_own_standing(launch):
    stacked("toku1", ["end"])
    driver = launch("jobutsu", vow="every_turn")
    assert driver.says("“A Good Deed a Day”: out of reach")
    for spot in ("menu", "new_game", "vows", "pin:no_bond", "close", "cancel"):
        driver.click(spot)
    assert driver.says("“No Ties”: still open")

"""The table does what the player meant, and asks only where that is in doubt."""

import json

import pytest

from game.jobutsu.record import JobutsuHistory, from_record
from scenes.jobutsu import reckoning
from scenes.jobutsu.pilgrimage import on_map
from scenes.jobutsu.pilgrimage.verdict import Verdict
from tests.saves.stored import finished
from tests.scenes.jobutsu.hands import SURE_WIN, card, make, shelve, stacked, won_game


def trash(driver, name):
    driver.hover(card(driver, name))
    driver.click("trash")


def test_a_payment_that_could_lose_a_sure_win_is_asked(launch):
    game = from_record(json.loads(SURE_WIN.read_text()))
    before = game.played
    shelve(game)
    driver = launch("jobutsu")
    history = driver.scene.session.history
    trash(driver, "satori")
    assert driver.spots("pay:") == ["pay:0", "pay:1"]
    assert driver.says("Keep Merit 1 ×2") and driver.says("Keep Merit 2")
    driver.click("cancel")
    assert history.played == before
    trash(driver, "satori")
    driver.click("pay:1")
    assert history.played == [*before, "use toku1", "use toku1", "trash satori"]
    driver.click("undo")
    assert history.played == before


def test_a_puzzle_about_the_payment_is_not_solved_for_the_player(launch):
    driver = launch()
    on_map.play(driver.app, 1, 3)
    driver.settle()
    make(driver, "use kizuki")
    trash(driver, "toku2")
    assert driver.spots("pay:") == ["pay:0", "pay:1"]


def test_asuras_8_is_solved_without_done_or_a_warning(launch):
    driver = launch()
    on_map.play(driver.app, 4, 8)
    driver.settle()
    for move in ("use in", "use toku3", "use kizuki", "trash toku1", "trash toku2", "use akirame"):
        make(driver, move)
    for spot in (card(driver, "en"), "pick:satori", card(driver, "satori")):
        driver.click(spot)
    driver.click(card(driver, "zaiyoku"))
    assert isinstance(driver.scene, Verdict)
    assert driver.says("Solved")


@pytest.mark.parametrize("move", ["use toku3", "trash toku1", "end"])
def test_after_cause_any_move_plays_on(launch, move):
    stacked("in toku1 toku2 toku3 en", ["use in"])
    driver = launch("jobutsu")
    make(driver, move)
    assert driver.scene.session.history.played == ["use in", "done", move]


def test_ending_a_turn_asks_only_while_nothing_has_been_trashed(launch):
    stacked("toku1 toku1 toku2 zaiyoku en")
    driver = launch("jobutsu")
    driver.click("end")
    assert driver.says("You have trashed nothing this turn")
    driver.click("cancel")
    trash(driver, "toku1")
    driver.click("end")
    assert driver.scene.session.view().turn == 2


def test_undoing_a_draw_of_known_cards_is_not_help(launch):
    stacked("in in toku1 toku2 toku3", ["use in", "pick toku1", "pick toku2", "pick toku3"])
    driver = launch("jobutsu")
    session = driver.scene.session
    make(driver, "use in")
    driver.click("undo")
    assert (session.history.cursor, session.marks.assisted) == (4, False)


def test_a_pinned_vow_is_remembered_and_followed_at_the_table(launch):
    driver = launch()
    for spot in ("jobutsu:pilgrimage", "vows", "pin:no_cause"):
        driver.click(spot)
    driver.quit()
    stacked("in toku1")
    driver = launch("jobutsu")
    assert driver.says("Vow “Beyond Cause”: still open. Win without")
    for spot in ("menu", "new_game"):
        driver.click(spot)
    assert driver.says("Pinned vow: Beyond Cause")
    driver.click("cancel")
    make(driver, "use in")
    assert driver.says("“Beyond Cause”: out of reach in this game")
    driver.click("hint")
    assert driver.says("“Beyond Cause”: forfeited by help")


def test_a_click_on_a_card_does_what_the_hints_label_says(launch):
    shelve(JobutsuHistory(418519))
    driver = launch("jobutsu")
    make(driver, "use kizuki")
    driver.click("hint")
    advised = driver.scene.script.advised
    verb, name = advised.split()
    driver.hover(card(driver, name))
    assert verb == "trash" and "Trash" in driver.ui.texts
    driver.click(card(driver, name))
    assert driver.scene.session.history.played[-1] == advised


@pytest.mark.parametrize("clicks", ["hint", "menu watch"])
def test_help_asks_before_it_forfeits_a_pinned_vow(launch, clicks):
    stacked("toku1")
    driver = launch("jobutsu", vow="every_turn")
    session = driver.scene.session
    for answer in ("cancel", "confirm"):
        for spot in clicks.split():
            driver.click(spot)
        assert driver.says("can no longer keep your vow, “A Good Deed a Day”")
        assert not session.marks.assisted
        driver.click(answer, False)
        if answer == "cancel":
            driver.settle()
    assert session.marks.assisted


@pytest.mark.parametrize(
    ("vow", "moves", "named"),
    [
        ("no_cause", ["end"], True),
        ("no_cause", ["use in"], True),  # broken by the very move that is taken back
        ("no_cause", ["use in", "done", "end"], False),
        ("", ["end"], False),
    ],
)
def test_undo_names_the_vow_that_it_would_forfeit(launch, vow, moves, named):
    stacked("in toku1", moves)
    driver = launch("jobutsu", vow=vow)
    driver.click("undo")
    assert driver.says("the game counts as assisted")
    assert bool(driver.says("no longer keep your vow, “Beyond Cause”")) == named


def test_undoing_a_win_forfeits_no_vow_that_it_has_kept(launch):
    won = from_record(won_game())
    shelve(won.until(won.cursor - 1))
    driver = launch("jobutsu", vow="release")
    driver.scene.play(won.played[-1:])
    session = driver.scene.session
    assert session.undo_is_help and not driver.scene.aims.vow_lost_by_return(session.last_click)


def test_the_chance_to_win_asks_before_it_forfeits_a_pinned_vow(launch):
    stacked("toku1")
    driver = launch("jobutsu", vow="every_turn")
    session = driver.scene.session
    for answer in ("cancel", "confirm"):
        for spot in ("menu", "settings", "gauge"):
            driver.click(spot)
        assert driver.says("can no longer keep your vow, “A Good Deed a Day”")
        driver.click(answer)
        driver.click("close")
        assert session.marks.assisted == driver.app.settings.gauge == (answer == "confirm")


def test_pinning_a_vow_offers_to_hide_the_chance_to_win(launch):
    driver = launch(gauge=True)
    for spot in ("jobutsu:pilgrimage", "vows", "pin:no_cause"):
        driver.click(spot)
    assert driver.says("can no longer keep your vow, “Beyond Cause”")
    driver.click("confirm")
    assert (driver.app.settings.vow, driver.app.settings.gauge) == ("no_cause", False)


@pytest.mark.parametrize(("vow", "named"), [("every_turn", True), ("no_cause", False)])
def test_an_idle_turn_names_the_vow_that_it_would_break(launch, vow, named):
    stacked("toku1")
    driver = launch("jobutsu", vow=vow)
    driver.click("end")
    assert driver.says("You have trashed nothing this turn")
    assert bool(driver.says("breaks your vow, “A Good Deed a Day”")) == named
    assert bool(driver.says("breaks your vow")) == named
    driver.click("cancel")
    assert driver.scene.session.history.played == []


@pytest.mark.parametrize("turns", [1, 5])
def test_a_hint_leaves_a_toll_that_is_not_saved_in_sight(launch, turns):
    stacked("toku1", ["end"] * turns)
    driver = launch("jobutsu")
    driver.click("hint")
    assert driver.spots("sage_plaque")
    assert driver.says("Toll 2: trash 2 more to pay it")


def test_a_par_shown_at_the_table_is_on_the_result_at_once(launch, monkeypatch):
    game = JobutsuHistory(418519)
    game.replay(["end"] * 5)
    shelve(game)
    driver = launch("jobutsu")
    for spot in ("undo", "end"):
        driver.hover(spot)
    driver.settle()
    assert driver.says("Par 14")
    monkeypatch.setattr(reckoning, "work_out_par", lambda *_: None)
    make(driver, "end")
    assert driver.says("Par: the sage wins it in 14 turns")


def test_the_button_that_passes_a_turn_is_not_where_the_one_that_loses_is(launch):
    stacked(
        "toku1 " * 5
        + "toku2 " * 4
        + "toku3 toku3 "
        + "in in en en "
        + "akirame akirame yurushi yurushi kizuki",
        ["end"] * 4,
    )
    driver = launch("jobutsu")
    driver.click("end")
    assert driver.says("End the turn?") and driver.says("Think again")
    passing = driver.spot("confirm").box.center
    driver.click("confirm")
    for leave in (
        lambda: driver.click(passing),
        lambda: driver.press("escape"),
        lambda: driver.press("return"),
    ):
        driver.click("end")
        assert driver.says("This move loses the game") and driver.says("End the turn")
        leave()
        assert driver.scene.session.view().turn == 6


def test_a_payment_says_when_it_leaves_awakening_nothing_to_trash(launch):
    stacked("toku1 toku2 toku2 toku3 satori")
    driver = launch("jobutsu", large_text=True)
    trash(driver, "satori")
    assert len(driver.spots("pay:")) == 2 and not driver.ui.cramped
    assert sum("Awakening trashes nothing" in words for words in driver.ui.texts) == 1


def test_a_game_that_is_not_hopeless_can_be_resigned_after_a_question(launch):
    stacked("toku1", ["trash toku1"])
    driver = launch("jobutsu")
    for spot in ("menu", "resign"):
        driver.click(spot)
    assert driver.says("counts as a loss") and not finished()
    driver.click("confirm")
    assert [game.result.status for game in finished()] == ["abandoned"]


def test_cause_fills_the_middle_but_for_its_own_place_and_a_toll_not_saved_stays_in_sight(launch):
    stacked("toku1 toku2 in akirame kizuki zaiyoku satori satori")
    driver = launch("jobutsu")
    emptied = {driver.spot(card(driver, name)).box.center for name in ("toku1", "toku2", "kizuki")}
    for name in ("toku1", "toku2", "kizuki", "in"):
        make(driver, f"use {name}")
    assert {driver.spot(card(driver, name)).box.center for name in ("zaiyoku", "satori")} < emptied
    assert len(driver.spots("card:satori")) == 2
    assert driver.says("Toll 2: trash 2 more to pay it")


def test_a_hint_hides_the_line_of_a_toll_that_is_saved(launch):
    stacked("toku1 toku1 kizuki", ["use kizuki", "trash toku1", "trash toku1", "end"])
    driver = launch("jobutsu")
    assert driver.says("enough for 1 crossing")
    driver.click("hint")
    assert driver.spots("sage_plaque") and not driver.says("enough for 1 crossing")

import json
from collections import Counter
from pathlib import Path

import pytest

from game.jobutsu import rules
from game.jobutsu.cards import DECK
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.state import ZONES, View
from game.jobutsu.variant import ASCETIC, ORDINARY
from game.reason import Reason
from saves.games import in_progress
from scenes.jobutsu.modes import POLICY
from scenes.jobutsu.table import layout
from scenes.jobutsu.table.animation import Animator
from scenes.jobutsu.table.result_screen import ResultScreen
from scenes.jobutsu.table.scene import Table
from tests.saves.stored import finished
from tests.scenes.jobutsu.hands import card, make, shelve, stacked, won_game

TO_THE_RIVER = ["trash toku1", "end", "trash toku1", *["end"] * 4]  # in deal 7


def view(driver):
    return driver.app.stack[0].session.view()


def assert_shows_the_position(table):
    state = table.session.history.state
    for zone in ZONES:
        assert Counter(p.card for p in table.timeline.shown.piles[zone]) == Counter(
            getattr(state, zone)
        )
    assert len(layout.poses(table.timeline.shown)) == 30


@pytest.mark.long
def test_a_win_by_mouse_from_the_title_screen(launch):
    record = won_game()
    driver = launch(language="ja", offered=["jobutsu"])
    for spot in ("jobutsu:new_game", "deal:numbered"):
        driver.click(spot)
    driver.type("７")
    driver.click("start")
    for move in record["moves"]:
        make(driver, move)
    assert isinstance(driver.scene, ResultScreen)
    assert driver.says(f"{record['result']['turns']}ターンで解脱")
    (result,) = finished()
    assert (result.result.status, result.assisted) == ("won", False)
    assert driver.says(f"パー{result.result.par}")


def test_a_loss_by_mouse_is_warned_of_first(launch):
    driver = launch("jobutsu", "--deal", 7, speed="normal")
    for _ in range(5):
        make(driver, "end")
    driver.click("end")
    assert driver.says("If you go on, you lose")
    driver.click("cancel")
    assert view(driver).status == "playing"
    make(driver, "end")
    assert driver.says("The ferry leaves without you")
    assert [result.result.status for result in finished()] == ["lost"]


@pytest.mark.long
def test_a_win_by_keyboard_alone(launch):
    driver = launch("jobutsu", "--deal", 7)
    for move in won_game()["moves"]:
        verb, _, name = move.partition(" ")
        if name:
            driver.tab_to(card(driver, name))
        driver.press({"use": "u", "trash": "t", "pick": "return", "done": "d", "end": "e"}[verb])
    assert driver.says("Liberation")


def test_arrows_walk_the_hand_and_reach_its_buttons(launch):
    driver = launch("jobutsu", "--deal", 7)
    driver.press("right", "right")
    assert driver.ui.focus == card(driver, "toku2")
    driver.press("down", "return")
    assert view(driver).used == ("toku2",)


def test_trash_shows_what_it_will_pay_with_and_is_undone_as_one(launch):
    stacked("toku1 toku2 toku3 zaiyoku en")
    driver = launch("jobutsu")
    driver.hover(card(driver, "zaiyoku"))
    assert [text for text in driver.ui.texts if text.startswith("Pays")] == ["Pays +2", "Pays +3"]
    driver.click("trash")
    assert (view(driver).used, view(driver).higan) == (("toku2", "toku3"), ("zaiyoku",))
    driver.press("ctrl+z")
    assert len(view(driver).hand) == 5
    assert not driver.scene.session.marks.assisted


def test_dragging_uses_trashes_or_does_nothing(launch):
    stacked("toku1 toku2 toku3 shokuyoku en")
    driver = launch("jobutsu")
    driver.drag(card(driver, "toku3"), (900, 700))
    assert len(view(driver).hand) == 5
    driver.drag(card(driver, "toku3"), layout.USED.center)
    driver.drag(card(driver, "shokuyoku"), (700, 250))
    assert (view(driver).used, view(driver).higan) == (("toku3",), ("shokuyoku",))


def test_a_resize_in_the_middle_of_a_drag_loses_nothing(launch):
    driver = launch("jobutsu", "--deal", 7, speed="normal")
    driver.button(True, driver.hover(card(driver, "toku1")))
    driver.hover((800, 500))
    driver.resize((2560, 1080))
    driver.button(False, driver.hover((700, 250)))
    assert view(driver).higan == ("toku1",)


@pytest.mark.parametrize(
    ("before", "verb", "name", "says"),
    [
        ([], "use", "shikiyoku", "A desire cannot be used"),
        ([], "trash", "shikiyoku", "takes 8 merit, and you have 4"),
        (["trash toku1"], "trash", "toku1", "no trash right left"),
    ],
)
def test_what_is_not_available_says_why(launch, before, verb, name, says):
    stacked("toku1 toku1 toku2 shikiyoku en", before)
    driver = launch("jobutsu")
    driver.hover(card(driver, name))
    driver.click(verb)
    assert driver.says(says)
    assert driver.scene.session.history.played == before


def test_a_chain_is_asked_on_the_table_and_spelt_out(launch):
    stacked("akirame satori en yurushi shikiyoku")
    driver = launch("jobutsu")
    make(driver, "use akirame")
    driver.click(card(driver, "shikiyoku"))
    assert driver.says("only cards of cost 4 or less")
    for move in ("pick satori", "pick en", "pick yurushi"):
        make(driver, move)
    driver.hover((900, 100))
    assert driver.says("Letting Go → Awakening → Bond → Forgiveness")
    assert view(driver).merit == 3


def test_bond_copies_a_used_card_where_it_lies(launch):
    stacked("kizuki en toku1 toku1 toku1", ["use kizuki", "use en"])
    driver = launch("jobutsu")
    driver.click(card(driver, "kizuki"))
    assert view(driver).rights == 3


def test_the_deck_shows_counts_and_only_what_cause_put_back(launch):
    pictures = []
    for order in ("toku3 shikiyoku en", "en shikiyoku toku3"):
        game = stacked(f"in toku1 toku1 toku1 toku1 toku2 satori zaiyoku {order}", ["use in"])
        driver = launch("jobutsu")
        make(driver, "pick zaiyoku")
        driver.click("pile:deck")
        assert driver.says("On top")
        pictures.append(driver.picture().get_buffer().raw)
        game.path.unlink()
    assert pictures[0] == pictures[1]


def test_each_kind_among_seventeen_cards_can_be_pointed_at(launch):
    driver = launch("jobutsu", size=(960, 600))
    driver.scene.timeline.jump(
        Animator(ORDINARY).at_rest(View(hand=DECK[13:], discard=DECK[:13]), 0)
    )
    driver.settle()
    spots = driver.spots("card:")
    assert len(spots) == len(set(DECK[13:]))
    for spot in [*spots, *reversed(spots)]:
        driver.hover(driver.spot(spot).box.center)
        assert driver.ui.hot == spot
        assert not driver.spot("trash").box.colliderect(driver.spot("end").box)


@pytest.mark.parametrize("frames", [20, 35, 50, 75, 100])
def test_clicks_during_a_crossing_are_neither_lost_nor_harmful(launch, frames):
    history = JobutsuHistory(7)
    history.replay(TO_THE_RIVER)
    shelve(history)
    driver = launch("jobutsu", speed="normal")
    driver.scene.session.assist()  # or Undo would ask first
    for spot in ("end", "end", "end", "undo", "undo", "redo"):
        driver.click(spot, settle=False)
        if driver.spots("confirm"):  # nothing was trashed
            driver.click("confirm", settle=False)
        for _ in range(frames):
            driver.send()
    driver.settle()
    assert driver.scene.session.history.played == [*TO_THE_RIVER, "end", "end"]
    assert_shows_the_position(driver.scene)


@pytest.mark.parametrize(("spot", "move"), [("end", "end"), ("card:toku2:0", "use toku2")])
def test_a_triple_click_makes_one_move(launch, spot, move):
    driver = launch("jobutsu", "--deal", 7, speed="normal")
    driver.scene.play(["trash toku1"])
    driver.settle()
    position = driver.hover(spot)
    for down in (True, False) * 3:
        driver.button(down, position)
    driver.settle()
    assert driver.scene.session.history.played == ["trash toku1", move]
    assert_shows_the_position(driver.scene)


def test_undo_redo_resume_and_restart_never_reshuffle(launch):
    driver = launch("jobutsu", "--deal", 7)
    opening = view(driver)
    for move in [*TO_THE_RIVER, "end"]:
        make(driver, move)
    crossed = driver.scene.session.history.state
    driver.press("ctrl+z")
    assert driver.says("counts as assisted")
    driver.click("confirm")
    driver.press("ctrl+y")
    assert driver.scene.session.history.state == crossed
    driver.quit()
    driver = launch()
    driver.click("jobutsu:play")
    assert driver.scene.session.history.state == crossed
    for _ in range(2):
        for spot in ("menu", "restart", "confirm"):
            driver.click(spot)
        assert (view(driver), driver.scene.session.marks.assisted) == (opening, True)
        for move in [*TO_THE_RIVER, "end"]:
            make(driver, move)
        assert driver.scene.session.history.state == crossed


def test_a_game_resumes_in_the_middle_of_an_effect(launch):
    stacked("in toku1 toku2 toku3 en", ["use in", "pick toku3"])
    driver = launch("jobutsu")
    assert driver.says("Put up to 2 cards back")
    driver.click("done")
    assert view(driver).known == ("toku3",)


def test_another_deal_from_the_command_line_keeps_the_game_in_progress(launch):
    stacked("toku1", ["end"])
    for _ in range(2):  # the first of these is never touched, and so is not kept
        launch("jobutsu", "--deal", 9, "--toll", 3).quit()
    assert in_progress.resume(POLICY, []).view() == rules.view(rules.start(9, ASCETIC))
    assert [game.history.state.turn for game in in_progress.listed(POLICY, [])] == [1, 2]
    assert not finished()


@pytest.mark.parametrize(
    ("answer", "turns", "stored"),
    [("cancel", [2], []), ("keep", [1, 2], []), ("confirm", [1], ["abandoned"])],
)
def test_a_new_game_at_the_table_asks_what_becomes_of_this_one(launch, answer, turns, stored):
    stacked("toku1", ["end"])
    driver = launch("jobutsu")
    for spot in ("menu", "new_game", "start", answer):
        driver.click(spot)
    assert sorted(game.history.state.turn for game in in_progress.listed(POLICY, [])) == turns
    assert [result.result.status for result in finished()] == stored


def test_a_deal_played_before_is_assisted_and_a_bad_number_is_refused(launch):
    driver = launch("jobutsu", "--deal", 7)
    for number, assisted in (("seven", None), ("8", False), ("7", True)):
        driver.scene.play(["end"])
        driver.press("escape")
        for spot in ("new_game", "deal:numbered"):
            driver.click(spot)
        driver.type(number)
        driver.press("return")
        if assisted is None:
            assert driver.says("whole number")
            driver.press("escape")
        else:
            driver.click("confirm")
            assert driver.scene.session.marks.assisted == assisted


def test_the_daily_deal_is_numbered_by_its_date(launch):
    driver = launch(offered=["jobutsu"])
    for spot in ("jobutsu:new_game", "toll:3", "deal:daily", "start"):
        driver.click(spot)
    session = driver.scene.session
    assert str(session.history.state.deal) == session.marks.subject.replace("-", "")
    assert session.view().toll == 3


def test_a_damaged_save_never_blocks_play(launch):
    Path(stacked("toku1", ["end"]).path).write_text(json.dumps({"game": "jobutsu"})[:9])
    driver = launch(offered=["jobutsu"])
    assert not driver.spots("jobutsu:play")
    driver.click("jobutsu")
    assert isinstance(driver.scene, Table)
    assert driver.says(".damaged-1")
    assert driver.says(Reason("jobutsu/table.turn", n=1))


def test_undoing_a_draw_asks_before_the_game_becomes_assisted(launch):
    stacked("toku1", ["end"])
    driver = launch("jobutsu")
    session = driver.scene.session
    for answer, after in (("cancel", (1, False)), ("confirm", (0, True))):
        driver.click("undo")
        driver.click(answer)
        assert (session.history.cursor, session.marks.assisted) == after


def test_a_card_that_a_click_would_use_shows_its_payment_only_on_trash(launch):
    stacked("toku1 toku3 in akirame shikiyoku")
    driver = launch("jobutsu")
    driver.hover(card(driver, "in"))
    assert not driver.says("Pays")
    driver.hover("trash")
    assert [text for text in driver.ui.texts if text.startswith("Pays")] == ["Pays +1", "Pays +3"]


def test_greed_names_a_way_out_that_needs_no_other_card(launch):
    stacked("satori satori toku2 zaiyoku toku1", ["use toku2", "trash satori", "pick satori"])
    driver = launch("jobutsu")
    driver.app.top.play(["pick toku1"])
    driver.settle()
    driver.hover(card(driver, "zaiyoku"))
    assert driver.says("Greed: It does nothing. Pay 5 merit to trash it.")


@pytest.mark.parametrize(
    ("others", "name", "says"),
    [
        ("kizuki en toku1", "toku1", "Use Awareness first"),
        ("kizuki en toku1", "kizuki", "Use Bond to copy Awareness first"),
        ("kizuki toku2 toku1", "kizuki", "no trash right left"),
        ("kizuki en toku1", "shikiyoku", "no trash right left"),
    ],
)
def test_a_trash_that_lacks_only_a_right_is_told_where_to_get_one(launch, others, name, says):
    stacked(f"toku1 shikiyoku {others}", ["trash toku1"])
    driver = launch("jobutsu")
    driver.hover(card(driver, name))
    driver.click("trash")
    assert driver.says(says)
    assert driver.scene.session.history.played == ["trash toku1"]

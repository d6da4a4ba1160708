"""Playing from the sofa."""

import pytest

from scenes.shinsengumi.ceremony.death_poems import DeathPoems
from scenes.title import Title
from tests.scenes.jobutsu.hands import card, par_game
from tests.scenes.shinsengumi import playing
from tests.scenes.sofa import Sofa


@pytest.fixture
def sit(monkeypatch):
    sofas = []

    def start(driver):
        sofas.append(Sofa(driver, monkeypatch))
        sofas[-1].plug_in()
        assert driver.says("A controller is connected")
        sofas[-1].press("a")  # which only shows the focus
        return sofas[-1]

    yield start
    for sofa in sofas:
        sofa.unplug()


def test_plugged_in_at_a_table_it_plays_a_turn_and_shows_its_buttons(launch, sit):
    driver = launch("jobutsu", "--deal", 7)
    sofa, history = sit(driver), driver.scene.session.history
    assert not history.moves
    sofa.go_to(card(driver, "toku1"))
    assert {"A", "X", "Y"} <= set(driver.ui.texts) and "LB" not in driver.ui.texts
    sofa.press("x")
    assert "LB" in driver.ui.texts
    sofa.press("lb", "rb")
    sofa.choose(card(driver, "toku2"))
    assert history.played == ["trash toku1", "use toku2"]
    sofa.press("start")
    sofa.press("up")
    assert driver.ui.focus == "title"
    sofa.press("b", "select")
    assert driver.says("D-pad")
    driver.hover("close")
    assert not driver.says("D-pad") and driver.says("Keys")


def test_the_stick_moves_once_for_a_push_and_repeats_when_held(launch, sit):
    driver = launch()
    sofa = sit(driver)
    sofa.go_to("today")
    sofa.lean(0.3, 0)
    assert driver.ui.focus == "today"
    sofa.lean(0.9, 0.7)
    sofa.lean(0.5, 0.1)
    assert driver.ui.focus == "how_to_play"
    sofa.turn(0.5)
    assert driver.ui.focus == "past_games"
    sofa.lean(0, 0)
    sofa.turn(0.5)
    assert driver.ui.focus == "past_games"


def test_the_trigger_asks_for_a_hint_while_the_stick_leans(launch, sit):
    driver = launch("jobutsu", "--deal", 7)
    sofa = sit(driver)
    sofa.lean(0.9, 0, 0, 0, -1)
    assert not driver.scene.session.marks.assisted
    sofa.lean(0.9, 0, 0, 0, 1)
    sofa.lean(0, 0, 0, 0, -1)
    driver.settle()
    assert driver.scene.session.marks.assisted


def test_how_to_play_names_the_buttons_of_whatever_is_in_the_hand(launch, sit):
    driver = launch()
    sit(driver).choose("how_to_play", "page:advice")
    assert driver.says("X trashes it") and not driver.says("dragging")
    driver.hover("close")
    assert driver.says("dragging") and not driver.says("X trashes it")


def test_holding_peeks_and_unplugging_hides_the_cards(launch, sit):
    driver = playing.sit(launch, playing.history_until(playing.people(3), playing.asked("action")))
    sofa, peek = sit(driver), driver.scene.peek
    for let_go in (lambda: sofa.hold("rb", down=False), sofa.unplug):
        sofa.hold("rb")
        assert peek.stage == "warning" and not driver.spots("secret:")
        sofa.turn(1.1)
        assert driver.spots("secret:")
        let_go()
        assert not driver.spots("secret:")
    sofa.plug_in()


def test_a_numbered_deal_is_entered_without_a_keyboard(launch, sit):
    driver = launch(offered=["jobutsu"])
    sofa = sit(driver)
    sofa.choose("jobutsu:new_game", "deal:numbered", "number", "digit:4", "digit:9")
    sofa.press("x")
    sofa.choose("digit:2")
    sofa.press("b")
    sofa.choose("start")
    assert driver.scene.session.history.state.deal == 42


def test_a_name_goes_round_those_that_nobody_has(launch, sit):
    driver = launch(offered=["shinsengumi"])
    sofa = sit(driver)
    sofa.choose("shinsengumi:new_game")
    sofa.go_to("name:0")
    names, seen = [driver.spot(one).typist.value for one in driver.spots("name:")], []
    for _ in range(16):
        sofa.press("a")
        seen.append(driver.spot("name:0").typist.value)
    assert len(set(seen)) == 16 and not set(seen) & set(names[1:])


@pytest.mark.long
def test_a_whole_game_of_jobutsu_is_won_with_it(launch, sit):
    driver = launch("jobutsu", "--deal", 7)
    sofa, session = sit(driver), driver.scene.session
    for _ in par_game(7).moves:
        if session.status == "playing":
            sofa.choose(*(["do_it"] if driver.spots("do_it") else ["hint"]))
            if driver.spots("confirm"):
                sofa.choose("confirm")
    assert session.status == "won"
    sofa.choose("title")
    assert isinstance(driver.scene, Title)


@pytest.mark.long
def test_a_whole_evening_is_played_with_it_to_the_poems(launch, sit):
    driver = launch(offered=["shinsengumi"])
    sofa = sit(driver)
    sofa.choose("shinsengumi:new_game", "begin", "skip")
    table, wanted = driver.scene, ("confirm", "do_it", "hint")
    while driver.scene is table or driver.spots("confirm"):
        sofa.choose(next(one for one in wanted if (spot := driver.ui.find(one)) and not spot.why))
    while not isinstance(driver.scene, DeathPoems):
        sofa.choose(*driver.spots("theme:tea"), "next")
    if driver.spots("line:0"):
        sofa.choose("line:0", "next")
    assert all(len(poem.lines) == 3 for poem in driver.scene._page.poems)


def test_left_and_right_keep_to_their_row_and_a_dialog_gives_the_focus_back(launch, sit):
    driver = launch()
    sofa = sit(driver)
    sofa.choose("settings")
    sofa.go_to("speed:slow")
    for speed in ("normal", "fast", "none"):
        sofa.press("right")
        assert driver.ui.focus == f"speed:{speed}"
    sofa.press("b")
    assert driver.ui.focus == "settings"


def test_a_block_starts_on_its_numbers_and_no_key_is_named(launch, sit):
    driver = playing.sit(launch, playing.history_until(playing.people(3), playing.asked("block")))
    assert driver.says("(H)")
    sofa = sit(driver)
    assert driver.ui.focus.startswith("send:") and not driver.says("(H)")
    history = driver.scene.session.history
    asked = history.cursor
    sofa.press("right", "a", "x")
    assert history.moves[asked].startswith("block ")


def test_the_left_trigger_asks_for_a_hint(launch, sit):
    driver = launch("jobutsu", "--deal", 7)
    sofa = sit(driver)
    sofa.lean(0, 0, 0, 0, 1)
    driver.settle()
    assert driver.spots("confirm") or driver.spots("do_it")

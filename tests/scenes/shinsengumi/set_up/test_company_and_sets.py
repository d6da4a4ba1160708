"""The set-up screen, the guided round, the poems and How to play."""

from importlib.resources import files

import pygame
import pytest
from pygame.event import Event

from game.reason import FudayaError, Reason
from game.shinsengumi.rules.setup import Seat
from saves.games import in_progress
from saves.games.game_folders import finished_folder
from saves.shinsengumi import poems
from saves.shinsengumi.company import CompanyFile
from saves.shinsengumi.policy import POLICY
from scenes.shinsengumi.set_up.screen import SetUp
from scenes.shinsengumi.table.lesson import Lesson
from scenes.ui.system import clipboard
from tests.scenes.shinsengumi.playing import company, history_until, make, people, sit


@pytest.fixture
def own_set(tmp_path):
    text = files("game.shinsengumi.cards").joinpath("classic.toml").read_text("utf-8")
    path = tmp_path / "自作.toml"
    path.write_text(text.replace("Some Ronin or Other", "My Ronin"), "utf-8")
    return path


def test_the_company_is_typed_composed_pasted_and_remembered(launch, monkeypatch):
    driver = launch("shinsengumi")
    driver.click("name:0")
    driver.send(Event(pygame.TEXTEDITING, text="おきたそうじ", start=6, length=0))
    assert driver.says("おきたそうじ")
    driver.type("沖田総司")
    monkeypatch.setattr(clipboard, "paste", lambda: "{name} 100%\n")
    driver.click("name:1")
    driver.press("ctrl+v")
    for spot in ("crest:0", "player:2:easy", "length:long", "open_hands", "begin", "skip"):
        driver.click(spot)
    setup = driver.scene.session.history.setup
    seats = [Seat("沖田総司", 2), Seat("{name} 100%", 1, "normal"), Seat("Oryō", 3, "easy")]
    assert (list(setup.seats), setup.open_hands) == (seats, True)
    assert setup.goal == setup.cards.goal(3) + 3
    driver.click("menu")
    driver.click("new_game")
    assert driver.says("沖田総司")
    assert CompanyFile([]).load().seats == seats


def test_names_must_be_given_and_differ(launch):
    driver = launch("shinsengumi")
    driver.click("name:1")
    driver.press("backspace")
    assert driver.spot("begin").why == Reason("shinsengumi/seats.nameless")
    driver.type("Ryōma ")
    assert driver.spot("begin").why == Reason("shinsengumi/seats.namesakes", name="Ryōma")


def test_a_new_game_leaves_the_one_in_progress_to_be_continued(launch):
    driver = sit(launch, history_until(people(2), lambda state: state.turn_number == 3))
    old = driver.scene.session.path
    for spot in ("menu", "new_game", "begin", "skip"):
        driver.click(spot)
    assert sorted(old.parent.glob("*.json")) == sorted([old, driver.scene.session.path])
    assert not finished_folder("shinsengumi").exists()


def test_a_card_set_comes_by_option_or_drop_and_is_remembered(launch, own_set):
    assert launch("shinsengumi", "--cards", own_set).says("自作.toml")
    driver = launch()
    driver.drop(own_set)
    driver.drop(own_set)
    assert [type(scene) for scene in driver.app.stack].count(SetUp) == 1
    driver.click("begin")
    assert in_progress.resume(POLICY, []).history.setup.cards.card("ronin").name.en == "My Ronin"
    driver = launch(offered=["shinsengumi"])
    driver.click("shinsengumi:new_game")
    assert driver.says("自作.toml")
    driver.click("built_in")
    assert not driver.says("自作.toml")


def test_a_faulty_card_set_is_explained_and_changes_nothing(launch, own_set):
    own_set.write_text(own_set.read_text("utf-8").replace('"power"', '"powre"', 1), "utf-8")
    with pytest.raises(FudayaError):
        launch("shinsengumi", "--cards", own_set)
    driver = launch("shinsengumi")
    driver.drop(own_set)
    assert driver.says("powre")
    driver.click("ok")
    driver.click("mode:classic")
    assert driver.says("Classic set")
    assert not driver.spot("begin").why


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


def test_poems_are_composed_kept_and_reread(launch):
    history = history_until(company(None, None, "easy"), lambda s: s.winner == 0, points_to_win=1)
    last = history.moves[-1]
    history.seek(history.cursor - 1)
    driver = sit(launch, history, language="ja")
    if driver.ui.find("menu"):
        make(driver, last)
    driver.click("next")
    driver.click("next")
    driver.click("theme")
    driver.type("鴨川")
    driver.press("return")
    assert driver.spot("next").why
    driver.send(Event(pygame.TEXTEDITING, text="らーめん", start=4, length=0))
    driver.type("ラーメン、「うまい」\uff5e\u2015")
    driver.click("next")
    driver.quit()

    driver = launch(language="ja")
    driver.click("shinsengumi:poem_book")
    driver.picture()
    for words in ("お題「鴨川」", "キングRyōma", "ラーメン、「うまい」〜—", "お龍"):
        assert driver.says(words)


def test_a_poem_still_unsigned_when_the_window_closes_is_kept(launch):
    history = history_until(people(2), lambda s: s.winner == 0, points_to_win=1)
    last = history.moves[-1]
    history.seek(history.cursor - 1)
    driver = sit(launch, history)
    make(driver, last)
    driver.settle()
    driver.click("next")
    driver.click("next")
    driver.click("theme")
    driver.type("Tea")
    driver.press("return")
    driver.type("Gone cold again")
    driver.quit()

    driver = launch()
    driver.click("shinsengumi:poem_book")
    assert driver.says("Gone cold again")


def test_the_book_turns_past_a_damaged_page(launch):
    driver = launch()
    driver.click("shinsengumi:poem_book")
    assert driver.says(Reason("shinsengumi/poems.book.empty"))
    driver.click("close")
    for theme in "abc":
        poems.write(theme, poems.Page("King X", 1, theme, []), [])
    poems.pages()[1].write_text("{")
    driver.click("shinsengumi:poem_book")
    assert driver.says("“c”")
    driver.click("older")
    assert driver.says("“a”")
    assert driver.says("page 1 of 2")
    assert driver.app.notices


@pytest.mark.parametrize("language", ["en", "ja"])
def test_how_to_play_fits_and_tells_source_from_invention(launch, language):
    driver = launch("shinsengumi", language=language)
    driver.click("how_to_play")
    for page in driver.spots("page:"):
        driver.click(page)
        assert not driver.ui.cramped
    assert driver.says("What we invented" if language == "en" else "私たちが創作したこと")
    assert driver.says("DOP")

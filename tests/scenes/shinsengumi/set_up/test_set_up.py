"""The set-up screen: the company, its card sets and decks, and the opening with its gods."""

import shutil

import pygame
import pytest
from pygame.event import Event

from game.reason import FudayaError, Reason
from game.shinsengumi.cards import societies
from game.shinsengumi.rules.setup import Seat
from saves.games import in_progress
from saves.games.game_folders import finished_folder
from saves.shinsengumi.company import CompanyFile
from scenes.shinsengumi.ceremony import gods
from scenes.shinsengumi.ceremony.opening import Opening
from scenes.shinsengumi.modes import POLICY
from scenes.shinsengumi.set_up.screen import SetUp
from scenes.ui.system import clipboard
from tests.paths import SAMPLES
from tests.scenes.shinsengumi.playing import clicks, history_until, people, sit

RELEASE = SAMPLES / "home-1" / "shinsengumi" / "company.json"


def begun(driver):
    driver.click("begin")
    driver.click("skip")
    return driver.scene.session.history.setup


@pytest.fixture
def own_set(tmp_path):
    path = tmp_path / "自作.toml"
    text = societies.text("classic").replace("Some Ronin or Other", "My Ronin \U0010fffd")
    path.write_text(text, "utf-8")
    return path


def test_a_new_company_draws_societies_and_the_releases_stays_classic(launch, home):
    setup = begun(launch("shinsengumi"))
    assert len({deck.id for deck in setup.decks} & set(societies.IDS)) == len(setup.by_lot) == 3
    assert not setup.party
    shutil.rmtree(home / "shinsengumi")
    (home / "shinsengumi").mkdir()
    shutil.copy(RELEASE, home / "shinsengumi")
    setup = begun(launch("shinsengumi"))
    assert (setup.cards, setup.decks, setup.by_lot) == (societies.load("classic"), (), ())
    assert CompanyFile([]).load().kings == ["沖田総司"]


def test_each_seat_picks_draws_or_brings_its_deck_and_is_remembered(launch, own_set):
    driver, ninja = launch("shinsengumi"), societies.load("ninja")
    clicks(driver, "party", "deck:0", "society:ninja")
    assert driver.says(ninja.motto)
    assert driver.says(ninja.card(ninja.leader).flavour)
    clicks(driver, "take", "deck:1", "look:own")
    assert driver.spot("take").why
    driver.drop(own_set)
    clicks(driver, "take")
    assert driver.says("自作.toml: ")
    assert driver.spot("warnings")
    for _ in range(2):
        setup = begun(driver)
        assert (setup.decks[0], setup.cards, setup.by_lot, setup.party) == (
            ninja,
            ninja,
            (2,),
            True,
        )
        assert setup.decks[1].card("ronin").name.en.startswith("My Ronin")
        assert setup.decks[2].id in set(societies.IDS) - {"ninja"}
        driver.click("menu")
        driver.click("new_game")


def test_a_seats_set_that_has_gone_is_explained_and_the_seat_draws_a_lot(launch, own_set):
    driver = launch("shinsengumi")
    clicks(driver, "deck:0")
    driver.drop(own_set)
    clicks(driver, "take")
    begun(driver)
    own_set.unlink()
    driver.click("menu")
    driver.click("new_game")
    assert driver.says("自作.toml")
    driver.click("ok")
    assert begun(driver).by_lot == (0, 1, 2)


def test_how_to_play_pictures_a_users_own_card_and_words_the_tables_rulings(launch, own_set):
    driver = launch("shinsengumi", "--cards", own_set)
    with pytest.MonkeyPatch.context() as patch:
        names = []
        patch.setattr("scenes.shinsengumi.guide.card", lambda _, face, __: names.append(face.name))
        clicks(driver, "how_to_play")
    assert any(name.startswith("My Ronin") for name in names)
    assert "Some Ronin or Other" not in names
    clicks(driver, "page:turn")
    assert driver.says("the captain sends one survivor home")
    assert driver.says("fewer than 3 troops")
    clicks(driver, "page:rulings")
    each = societies.load(societies.IDS[0]).rulings.each_ally
    assert driver.says("each blocker takes") == each


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.long
def test_every_society_and_god_fits_at_a_full_table(launch, language):
    driver = launch("shinsengumi", language=language)
    clicks(driver, "add", "add", "add", "deck:0")
    for one in societies.IDS:
        clicks(driver, f"look:{one}")
        for spot in driver.spots("exhibit:")[:6]:
            clicks(driver, spot)
    clicks(driver, "cancel", "begin", "god:0", "cancel", "next", "next")
    assert all(driver.says(societies.load(one).motto) for one in societies.IDS)


def test_gods_are_chosen_or_named_answer_and_are_remembered(launch):
    driver = launch("shinsengumi")
    clicks(driver, "begin", "god:0", "god:octopus", "god:1", "own")
    driver.type("{my} cat")
    clicks(driver, "take", "next")
    for god in ("octopus", "{my} cat"):
        assert any(driver.says(gods.answer(god, n)) for n in range(gods.ANSWERS))
    clicks(driver, "skip")
    driver.settle()
    clicks(driver, "menu", "new_game", "begin")
    assert isinstance(driver.scene, Opening)
    assert driver.says("{my} cat")
    assert driver.says(gods.name_of("octopus"))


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
    assert (
        in_progress.resume(POLICY, [])
        .history.setup.cards.card("ronin")
        .name.en.startswith("My Ronin")
    )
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

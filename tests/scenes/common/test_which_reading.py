"""An ambiguous file is asked about once, by whichever door it comes in."""

import json
import shutil

import pytest

from game.shinsengumi.rules.setup import Seat
from saves.card_sets import set_library
from saves.disk import ambiguous_text
from saves.shinsengumi.company import Company, CompanyFile
from scenes.common.which_reading import WhichReading
from scenes.shinsengumi.set_up.screen import SetUp
from tests.assets.packs.samples import zipped
from tests.paths import SAMPLES

FAMILY = SAMPLES / "encodings/fam-cp932.toml"
SMALL = {"size": (960, 600)}


def answer(driver, encoding="cp932"):
    assert isinstance(driver.scene, WhichReading)
    assert driver.says("お父さん")
    assert driver.says("‚¨•ƒ‚³‚ñ")
    driver.click(f"reading:{encoding}")
    assert not any(isinstance(scene, WhichReading) for scene in driver.app.stack)


def first_name(cards):
    return cards.cards[0].name.ja


def played(driver):
    driver.click("begin")
    driver.click("skip")
    return first_name(driver.scene.session.history.setup.cards_of(0))


def in_library():
    (entry,) = set_library.entries([])
    return first_name(entry.playable)


def test_the_editor_copies_nothing_until_it_has_the_answer(launch):
    driver = launch(**SMALL)
    driver.click("workshop")
    driver.click("tab:editor")
    driver.drop(FAMILY)
    driver.press("return")
    assert set_library.entries([]) == []
    driver.drop(FAMILY)
    answer(driver)
    assert in_library() == "お父さん"
    assert "お父さん" in next(set_library.folder().glob("*/set.toml")).read_text("utf-8")


def test_a_shared_zip(launch, tmp_path):
    (path := tmp_path / "family.zip").write_bytes(zipped({"set.toml": FAMILY.read_bytes()}))
    driver = launch(**SMALL)
    driver.drop(path)
    answer(driver)
    assert in_library() == "お父さん"


def test_the_print_tab(launch):
    driver = launch(**SMALL)
    driver.click("workshop")
    driver.drop(FAMILY)
    answer(driver, "cp1252")
    assert first_name(driver.scene.deck.card_set) == "‚¨•ƒ‚³‚ñ"


@pytest.mark.parametrize("option", [(), ("--encoding", "shift_jis")])
def test_a_set_that_the_company_remembers_is_not_asked_about_again(launch, monkeypatch, option):
    driver = launch("shinsengumi", "--cards", FAMILY, *option, **SMALL)
    if not option:
        answer(driver)
    assert played(driver) == "お父さん"
    monkeypatch.setattr(ambiguous_text, "_answers", {})  # as at the next launch
    driver.app.go(SetUp(driver.app))
    driver.settle()
    assert played(driver) == "お父さん"


def test_seats_that_bring_one_file_share_one_question(launch):
    seats = [Seat("A", 1), Seat("B", 2)]
    CompanyFile([]).remember(Company(seats, mode="societies", decks=[str(FAMILY)] * 2))
    driver = launch("shinsengumi", **SMALL)
    answer(driver)
    driver.click("begin")
    driver.click("skip")
    setup = driver.scene.session.history.setup
    assert [first_name(setup.cards_of(seat)) for seat in (0, 1)] == ["お父さん"] * 2


@pytest.mark.parametrize(
    ("words", "spots"),
    [((), "workshop tab:editor set:family"), (("shinsengumi",), "mode:classic load set:family")],
)
def test_a_file_put_into_the_library_by_hand(launch, words, spots):
    (folder := set_library.folder() / "family").mkdir(parents=True)
    shutil.copy(FAMILY, folder / "set.toml")
    driver = launch(*words, **SMALL)
    for spot in spots.split():
        driver.click(spot)
    answer(driver)
    assert in_library() == "お父さん"


def test_a_dropped_record(launch, tmp_path):
    record = json.loads((SAMPLES / "shinsengumi/version-1.json").read_bytes())
    record |= {"moves": [], "seats": [{"name": "WHO"}, {"name": "B", "crest": 2}]}
    text = json.dumps(record).replace("WHO", "お父さん")
    (path := tmp_path / "game.json").write_bytes(text.encode("cp932"))
    driver = launch(**SMALL)
    driver.drop(path)
    answer(driver)
    assert driver.scene.session.history.setup.seats[0].name == "お父さん"


def test_a_wrong_answer_is_taken_back_in_the_settings(launch):
    driver = launch()
    driver.drop(FAMILY)
    driver.click("reading:cp1252")
    driver.app.go_home()
    driver.settle()
    driver.click("settings")
    assert not driver.ui.cramped
    driver.click("readings")
    driver.click("close")
    driver.drop(FAMILY)
    assert driver.spot("reading:cp932")

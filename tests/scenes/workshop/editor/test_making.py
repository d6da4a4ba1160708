"""The editor's ways of working: order, copies, spreadsheets, the back, and a test game."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from assets.cards import composer
from assets.cards.shinsengumi_face import shinsengumi_face
from assets.printing import card_art
from game.reason import Reason
from game.shinsengumi.bots import trial
from game.shinsengumi.cards import card_file, societies
from saves.card_sets import set_file, set_library
from scenes.shinsengumi.pack_question import PackQuestion
from scenes.shinsengumi.table.scene import Table
from scenes.ui.system import clipboard
from scenes.workshop.editor_tab import preview
from scenes.workshop.workshop import Workshop
from tests.assets.packs.samples import as_version_1, imported
from tests.paths import SAMPLES
from tests.scenes.legible import check_large
from tests.scenes.workshop.editor.editing import add, clicks, edit_of


def to_the_table(driver):
    clicks(driver, "play", "begin")
    while not isinstance(driver.scene, Table):
        driver.press("return")
    return driver.scene


def test_the_preview_the_print_and_the_table_show_the_same(start, desk, monkeypatch):
    driver = start("start:classic", "table")
    driver.drop(desk / "門.png")
    driver.click("card:heckler")
    driver.drop(desk / "門.png")
    edit, shown = edit_of(driver), {}
    imported(edit.deck(), desk / "faces", "Ronin")
    edit.forget_art()
    compose = preview._composed
    monkeypatch.setattr(
        preview, "_composed", lambda f, w: (shown.update({edit.selected: f}), compose(f, w))[1]
    )
    monkeypatch.setattr(preview, "card", lambda ui, art, *_: shown.update({edit.selected: art}))
    for id in ("ronin", "hothead", "heckler"):
        driver.click(f"card:{id}")
        driver.settle()
    driver.click("tab:print")
    options = driver.scene.tabs[2].options
    printed = {id: art.source for id, art in card_art.fronts(options) if id in shown}
    assert options.players == 2
    driver.click("tab:editor")
    faces, cards = to_the_table(driver)._drawing.faces, edit.cards
    assert shown == printed == {id: faces.front(driver.ui, cards.card(id)) for id in shown}
    assert [isinstance(art, Path) for art in shown.values()] == [True, False, False]
    assert faces.back() == card_art.back(options).source == set_file.kept(cards.back)


def test_a_test_game_returns_to_its_set_in_one_click(start):
    driver = start("start:classic")
    folder = edit_of(driver).draft.folder
    to_the_table(driver)
    driver.click("editor")
    assert isinstance(driver.scene, Workshop)
    assert edit_of(driver).draft.folder == folder


def test_an_old_pack_in_doubt_is_asked_about_once(start, desk):
    driver = start("start:nothing")
    driver.type("Pirate")
    as_version_1(imported(edit_of(driver).deck(), desk / "faces", "Intern"))
    driver.click("tab:print")
    assert isinstance(driver.scene, PackQuestion)
    clicks(driver, "yes", "tab:editor", "tab:print")
    assert driver.scene.pack.name == "faces"


def test_trying_another_kind_loses_nothing(start):
    driver = start("start:society", "society:clockwork")
    before = edit_of(driver).cards
    for id, kind in (("tea_doll", "shishi"), ("tinker_hime", "hime")):
        clicks(driver, f"card:{id}", "kind:plot", "kind:treasure", f"kind:{kind}")
    after = edit_of(driver).cards
    assert (after.cards, after.leader) == (before.cards, before.leader)
    assert sorted(after.opening_field) == sorted(before.opening_field)


def test_cards_are_reordered_and_a_set_is_copied(start):
    driver = start("start:classic", "move:down")
    driver.drag(driver.spot("card:dojo_crasher").box.center, driver.spot("card:hothead").box.center)
    path, order = edit_of(driver).draft.path, ["dojo_crasher", "hothead", "ronin", "heckler"]
    driver.click("library")
    assert [card.id for card in set_file.read(path).cards.cards[:4]] == order
    driver.click(f"copy:{path.parent.name}")
    assert [card.id for card in edit_of(driver).cards.cards[:4]] == order
    assert sorted(one.name.en for one in set_library.entries([])) == [
        "My Classic",
        "My Classic (2)",
    ]
    assert "#" not in path.read_text(encoding="utf-8")


def test_a_spreadsheet_is_saved_edited_and_taken_back_as_one_step(start, desk):
    driver = start("start:classic", "sheet", "save", "save")
    before, path = edit_of(driver).cards, desk / "My Classic.csv"
    path.write_bytes(path.read_bytes().replace(b'"Some Ronin or Other"', b'"Drifter"'))
    driver.drop(path)
    driver.click("into")
    assert edit_of(driver).cards.card("ronin").name.en == "Drifter"
    assert edit_of(driver).cards.cards[1:] == before.cards[1:]
    driver.click("undo")
    assert edit_of(driver).cards == before


def test_a_picture_is_chosen_by_its_thumbnail_and_zoomed_out_to_fit(start, desk, monkeypatch):
    monkeypatch.setattr("saves.disk.named_places.usual", lambda: {"pictures": desk})
    driver = start("start:nothing", "picture")
    driver.settle()
    assert driver.scene._thumbnails[desk / "門.png"].size == (256, 128)
    driver.click("file:門.png")
    driver.settle()
    track = driver.spot("crop:zoom").box
    driver.drag(track.center, track.midleft)
    card = composer.compose(shinsengumi_face(edit_of(driver).card, "en"), 630)
    assert [card.getpixel((x, 330))[:3] for x in (100, 530)] == [(255, 0, 0), (0, 0, 255)]
    assert card.getpixel((315, 100))[:3] == card.getpixel((595, 330))[:3] == (243, 232, 207)


def test_text_past_the_limit_is_told_of(start, monkeypatch):
    monkeypatch.setattr(clipboard, "paste", lambda: "あ" * 280)
    driver = start("start:nothing")
    add(driver, "Cat", "add_effect", "do:0", "option:by_hand")
    driver.press("ctrl+v")
    assert driver.says(Reason("common/ui.text_limit", limit=200, n=80))


@pytest.mark.parametrize("language", ["ja", "en"])
def test_each_advanced_ruling_has_its_example(start, language):
    driver = start("start:classic", "table", language=language, size=(1366, 768), large_text=True)
    assert not driver.ui.find("survivors")
    clicks(driver, "advanced", "survivors:more", "rally_below:more")
    check_large(driver)
    assert driver.says(Reason("workshop/editor.example.survivors"))
    assert (edit_of(driver).cards.rulings.survivors, edit_of(driver).cards.rally_below) == (2, 4)


def test_a_trial_gives_both_decks_one_opening():
    for deck in trial.equal_openings(card_file.built_in(), societies.load("ninja")):
        assert (len(deck.opening_field), deck.opening_hand) == (3, (("plot", 1), ("treasure", 2)))
        assert deck.leader in ("", *deck.opening_field)


def test_a_deck_that_holds_its_own_against_classic_is_not_called_weak():
    tried = trial.Trial(card_file.built_in())
    tried.results = dict.fromkeys(trial.RIVALS, (4, 20))
    assert tried.verdict == "weak"
    tried.results[societies.CLASSIC] = (10, 20)
    assert tried.verdict == "like_classic"


def test_flavour_is_printed_only_where_there_is_room():
    plain = shinsengumi_face(card_file.built_in().card("ronin"), "en")
    for rules, flavour, shows in (
        ("Draw 1.", "Ha.", True),
        ("Draw one. " * 14, "Ha.", False),
        ("Draw 1.", "Ha. " * 90, False),
    ):
        both = (
            composer.compose(replace(plain, rules=rules, flavour=one), 315) for one in ("", flavour)
        )
        assert (len({image.tobytes() for image in both}) == 2) == shows


@pytest.mark.long
def test_the_window_closes_cleanly_while_a_slow_page_is_drawn(tmp_path):
    slow = SAMPLES / "pdfs/slow.pdf"
    script = f"""
import os, threading, pygame
os.environ |= {{"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}}
from saves.disk import pdf_pages
from tools import cli
from tools.commands import play
def drawn(*given, usual=pdf_pages.drawn):
    threading.Timer(0.3, pygame.event.post, [pygame.Event(pygame.QUIT)]).start()
    return usual(*given)
def enter(app, _):
    app.go_home()
    app.screens.dropped([__import__("pathlib").Path({str(slow)!r})])
pdf_pages.drawn, play.enter = drawn, enter
raise SystemExit(cli.main(["play"]))
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, b"")

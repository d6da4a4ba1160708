"""The card editor, through the real scenes."""

from dataclasses import replace
from typing import Literal, get_args

import pygame
import pypdfium2 as pdfium
import pytest
from pygame.event import Event

from assets.wording import words
from game.reason import Reason, Text
from game.shinsengumi import record
from game.shinsengumi.bots import trial
from game.shinsengumi.cards import editing, societies, verbs, versions
from game.shinsengumi.cards.model import Effect, Verb
from game.shinsengumi.rules import engine
from saves.card_sets import set_file, set_library
from saves.disk import unsaved
from scenes.shinsengumi.table.scene import Table
from scenes.ui.system import clipboard
from scenes.workshop.workshop import Workshop
from tests.saves.mishaps import full_disk
from tests.scenes.legible import check_large
from tests.scenes.shinsengumi import playing
from tests.scenes.workshop.editor.editing import add, clicks, edit_of

DARE = "Take a troop from a rival, and gain 1 point."


def make_five_cards(driver, desk):
    driver.type("Guard")
    driver.drop(desk / "門.png")
    window = driver.spot("pan").box
    driver.drag(window.move(-150, 0).center, window.move(150, 0).center)
    clicks(driver, "add_effect", "if:0", "option:blocking", "n:0:more")
    add(driver, "Bold Princess", "kind:hime", "add_effect", "when:0", "option:drawn")
    add(driver, "Flood", "kind:plot", "points:more")
    add(driver, "Big Stick", "kind:treasure", "add_effect", "do:0", "option:stun")
    add(driver, "Recruiter", "kind:shinsengumi", "add_effect", "do:0", "option:by_hand")
    driver.type(DARE)
    driver.click("set_name")
    driver.press("ctrl+a")
    driver.type("Night Watch")
    driver.settle()


def carry_out_the_dare(driver):
    state = playing.state_of(driver)
    seat = state.question.seat
    assert driver.says(DARE)
    for rival, society in enumerate(state.societies):
        if rival != seat and society.field:
            clicks(driver, "move", f"whose:{rival}")
            clicks(driver, driver.spots("movable:")[0], f"to:field:{seat}")
            break
    clicks(driver, "points", "confirm")
    if driver.ui.find("done"):
        driver.click("done")


@pytest.mark.long
def test_a_deck_is_made_played_shared_and_printed(start, launch, desk, monkeypatch, tmp_path):
    monkeypatch.setattr("secrets.randbelow", lambda _: 3)
    driver = start("start:nothing")
    make_five_cards(driver, desk)
    assert edit_of(driver).problems == []
    clicks(driver, "share", "save", "play")
    assert driver.says(Reason("shinsengumi/by_hand.blank"))
    driver.click("begin")
    while not isinstance(driver.scene, Table):
        driver.press("return")
    history = driver.scene.session.history
    while isinstance(driver.scene, Table):
        if history.state.question.kind == "by_hand":
            carry_out_the_dare(driver)
        else:
            playing.make(driver, playing.sensible(history.state))
        driver.settle()
    assert engine.outcome(history.state)
    assert {"to_field", "gain", "done"} <= {move.split()[0] for move in history.moves}
    assert record.from_record(record.to_record(history)).state == history.state
    driver.quit()

    monkeypatch.setenv("FUDAYA_HOME", str(tmp_path / "friend"))
    friend = launch(size=(960, 600))
    friend.drop(desk / "Night Watch.zip")
    assert edit_of(friend).cards.cards[1:] == history.setup.cards.cards[1:]
    clicks(friend, "tab:print", "pdf")
    (printed,) = desk.glob("*.pdf")
    pages = [page.render().to_pil().convert("RGB") for page in pdfium.PdfDocument(printed)]
    colours = [colour for page in pages for colour in page.getcolors(1 << 24)]
    red = sum(n for n, (r, g, b) in colours if r > 240 and g + b < 30)
    blue = sum(n for n, (r, g, b) in colours if b > 240 and r + g < 30)
    assert red > 5 * blue + 50_000  # the picture was dragged to its red half


@pytest.mark.long
@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("large", [False, True])
def test_nothing_is_cramped(start, desk, language, large):
    driver = start(language=language, size=(1366, 768), large_text=large)
    for spots in (
        [],
        ["start:classic", "card:dojo_crasher"],
        ["kind:shinsengumi"],
        ["undo", "when:0", "option:won", "do:0"],
        ["option:arrest", "do:1", "option:by_hand"],
        ["table"],
        ["borrow"],
        ["close", "library"],
        ["start:nothing", *["copies:less"] * 4, "add_effect", "add_effect"],
        ["do:0", "option:by_hand", "kind:shinsengumi"],
        ["kind:treasure", "when:1", "option:combat"],
        ["table", "hand:plot:more", "hand:treasure:more", "hand:treasure:more"],
    ):
        for spot in spots:
            if not driver.ui.find(spot) and large:  # tall effects show one at a time
                driver.click("effects:down" if spot.endswith("1") else "effects:up")
            driver.click(spot)
        assert driver.ui.cramped == [], spots
        if large:
            check_large(driver)


@pytest.mark.long
@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("large", [False, True])
def test_every_built_in_card_and_every_verb_fits_the_form(start, language, large):
    driver = start("start:classic", language=language, size=(1366, 768), large_text=large)
    edit, cramped = edit_of(driver), set()

    def show(cards, card):
        edit.change(cards)
        edit.selected = card.id
        driver.send()
        cramped.update(driver.ui.cramped)

    for deck in map(societies.load, (*societies.IDS, societies.CLASSIC)):
        for card in deck.cards:
            show(deck, card)
    for card in {card.kind: card for card in deck.cards}.values():
        for when in verbs.times(card.kind):
            for do in verbs.verbs(card.kind, when):
                effect = editing.reworded(editing.new_effect(card), card.kind, when, do)
                words = [one for one in verbs.fields(when, do) if one.shape == "word"]
                choices = [{one.attribute: value} for one in words for value in one.values]
                for choice in [{}, *choices]:
                    one = replace(card, effects=(replace(effect, **choice),) * 3)
                    others = (other for other in deck.cards if other.id != card.id)
                    show(replace(deck, cards=(one, *others)), one)
    assert not cramped, "\n".join(cramped)


def test_the_menus_offer_what_is_valid_and_a_new_verb_appears_unaided(start, monkeypatch):
    loud = verbs.Field("fine", "fine", "number", range(2, 6), 2)
    dance = verbs.Definition(("drawn",), (loud,))
    known = verbs.define
    monkeypatch.setattr(verbs, "Verb", Literal[(*get_args(Verb), "dance")])
    monkeypatch.setattr(verbs, "define", lambda do: dance if do == "dance" else known(do))
    monkeypatch.setattr(versions, "define", verbs.define)
    name = {"ja": "踊る", "en": "Dance"}
    monkeypatch.setitem(words.catalogue("shinsengumi/game"), "shinsengumi/game.word.do.dance", name)
    monkeypatch.setattr("assets.cards.shinsengumi_face.rules_text", lambda *_: "")
    driver = start("start:nothing", "add_effect", "do:0")
    assert driver.spots("option:") == [f"option:{do}" for do in verbs.verbs("shishi", "combat")]
    clicks(driver, "option:stun", "when:0", "option:drawn", "do:0")
    assert driver.says("Dance")
    clicks(driver, "option:dance", "fine:0:more")
    assert edit_of(driver).card.effects == (Effect("drawn", "dance", fine=3),)
    driver.quit()  # while the verb still exists


def test_problems_show_at_their_fields_and_stop_play(start):
    driver = start("start:nothing", "add_effect", "do:0", "option:by_hand", "copies")
    driver.type("２")
    driver.settle()
    for words_shown in ("Give the card a name", "3 start on the field", "Write what happens"):
        assert driver.says(words_shown)
    clicks(driver, "table", "play")
    assert isinstance(driver.scene, Workshop)
    assert driver.says("First mend the 4 things")
    driver.click("name")
    driver.type("Very " * 39)
    driver.settle()
    assert not edit_of(driver).problem("card_1", "name").fault  # it will not fit
    driver.click("table")
    assert driver.says("cannot reach the goal of 8")


def test_a_card_is_made_by_keyboard_alone_with_an_ime_and_paste(launch, monkeypatch):
    monkeypatch.setattr(clipboard, "paste", lambda: "一行目\r\n二行目")
    driver = launch(size=(960, 600), language="ja")

    def use(*spots):
        for spot in spots:
            driver.tab_to(spot)
            driver.press("return")

    use("workshop", "tab:editor", "start:nothing")
    driver.send(Event(pygame.TEXTEDITING, text="もんばん", start=4, length=0))
    assert driver.says("もんばん")
    driver.type("門番")
    driver.tab_to("flavour")
    driver.press("ctrl+v")
    use("add_effect", "do:0", "option:stun")
    assert driver.ui.focus == "do:0"
    driver.tab_to("n:0")
    driver.press("right", "right", "ctrl+z", "ctrl+y")
    card = edit_of(driver).card
    assert (card.name, card.flavour.en) == (Text("門番", "門番"), "一行目 二行目")
    assert card.effects == (Effect("combat", "stun", 3),)


def test_the_other_language_may_have_its_own_words(start):
    driver = start("start:nothing")
    driver.type("Guard")
    clicks(driver, "language:ja", "name")
    driver.press("ctrl+a")
    driver.type("門番")
    clicks(driver, "language:en", "name")
    driver.press("ctrl+a")
    driver.type("Gatekeeper")
    assert edit_of(driver).card.name == Text("門番", "Gatekeeper")


def test_a_killed_window_loses_neither_a_letter_nor_its_undo(start):
    killed = start("start:classic", "delete", "name")
    killed.press("ctrl+a")
    killed.type("Hot")
    driver = start("set:My Classic")  # the first was never closed, so it saved nothing on leaving
    assert edit_of(driver).cards.cards[0].name.en == "Hot"
    clicks(driver, "undo", "undo")
    assert edit_of(driver).cards.cards == societies.load(societies.CLASSIC).cards
    assert edit_of(driver).selected == "ronin"


def test_a_copy_keeps_its_picture_and_a_card_borrowed_twice_gains_a_copy(start):
    driver = start("start:nothing", "delete", "borrow", "look:ninja")
    leader = societies.load("ninja").card(societies.load("ninja").leader)
    clicks(driver, f"built_in:{leader.id}", "borrow", "look:ninja", f"built_in:{leader.id}", "copy")
    first, second = edit_of(driver).cards.cards
    assert first == replace(leader, copies=leader.copies + 1)
    assert (second.effects, bool(set_file.picture(second))) == (leader.effects, True)


def test_sharing_asks_before_it_replaces_a_file(start, desk):
    (mine := desk / "mine.zip").write_bytes(b"precious")
    driver = start("start:classic", "share", "file:mine.zip", "save", "cancel", "cancel")
    assert mine.read_bytes() == b"precious"
    clicks(driver, "share", "file:mine.zip", "save", "confirm", "library")
    driver.drop(mine)
    assert len(set_library.entries([])) == 1  # it is the same set


@pytest.mark.long
def test_a_trial_can_be_stopped_and_the_set_then_printed(start, monkeypatch):
    monkeypatch.setattr(trial, "PAIRS", 10_000)
    driver = start("start:classic")
    driver.click("try", settle=False)
    driver.click("cancel")
    assert driver.scene.trial.games < 1000
    monkeypatch.setattr(trial, "PAIRS", 1)
    driver.click("more")
    assert driver.says(f"of {driver.scene.trial.games} games")
    assert driver.says("vs Classic") and not driver.ui.cramped
    clicks(driver, "close", "tab:print")
    assert driver.scene.deck.card_set.name.en == "My Classic"


def test_set_up_leads_to_the_editor_and_seats_the_librarys_sets(launch):
    driver = launch("shinsengumi", size=(960, 600), offered=["shinsengumi"])
    clicks(driver, "make_cards", "start:nothing", "library", "start:classic", "back")
    clicks(driver, "deck:0", "look:own", "load", "set:My set")
    assert driver.says("not finished")
    clicks(driver, "set:My Classic", "take")
    assert not driver.says(Reason("shinsengumi/by_hand.blank"))
    clicks(driver, "make_cards", "set:My Classic", "add_effect", "do:0", "option:by_hand")
    driver.type(DARE)
    driver.click("back")
    assert driver.says("My Classic")
    assert driver.says(Reason("shinsengumi/by_hand.blank"))


def test_the_print_tab_goes_on_with_the_open_set(start):
    driver = start("start:classic", "delete", "tab:print")
    assert driver.scene.deck.card_set == edit_of(driver).cards


def names(cards):
    return [card.name.en for card in cards.cards]


def test_on_a_full_disk_a_set_reopens_as_it_was_left(start, desk):
    driver = start("start:nothing")
    driver.type("One")
    with full_disk():
        add(driver, "Two")
        driver.drop(desk / "門.png")
        clicks(driver, "notice:ok", "library", "start:nothing", "library")
        assert sorted(driver.spots("set:")) == ["set:My set", "set:My set-2"]
        driver.click("set:My set")
        assert names(edit_of(driver).cards) == ["One", "Two"]
        add(driver, "Three", "library")
    assert unsaved.retry(now=True) is None
    assert driver.app.notices == [Reason("common/files.saved_again")]
    written = set_file.read(set_library.folder() / "My set" / "set.toml")
    assert names(written.cards) == ["One", "Three", "Two"]
    assert list(written.files.values()) == ["pictures/門.png"]


def test_set_up_does_not_play_the_old_cards_of_a_set_left_unfinished(launch):
    driver = launch("shinsengumi", size=(960, 600), offered=["shinsengumi"])
    clicks(driver, "make_cards", "start:classic", "back")
    clicks(driver, "deck:0", "look:own", "load", "set:My Classic", "take")
    clicks(driver, "make_cards", "set:My Classic", "add", "back")
    assert driver.says("is not finished")
    driver.press("escape")
    assert driver.spot("begin").why.key == "shinsengumi/card_set.unfinished"


def test_a_set_too_large_to_read_back_is_marked_and_not_written(start, monkeypatch):
    driver = start("start:nothing")
    driver.type("Guard")
    clicks(driver, "library")
    before = (path := set_library.folder() / "My set" / "set.toml").read_bytes()
    monkeypatch.setattr("saves.card_sets.draft.SIZE_LIMIT", len(before) + 10)
    clicks(driver, "set:My set", "copy", "play")
    assert driver.says("bytes over the limit")
    assert edit_of(driver).problem("", "deck").fault
    driver.click("library")
    assert (path.read_bytes(), set_library.entries([])[0].playable) == (before, None)
    clicks(driver, "set:My set", "undo")
    assert not edit_of(driver).problem("", "deck")

"""The guided round, at the table."""

from random import Random

import pytest
from pygame import Rect

from assets.wording.words import catalogue
from game.reason import Reason
from scenes.shinsengumi import starting
from scenes.shinsengumi.set_up.screen import SetUp
from scenes.shinsengumi.table.asking.peek import WARNING
from scenes.shinsengumi.table.lesson import guide
from scenes.shinsengumi.table.lesson.course import FIRST, LEAST_SENT, SECOND
from tests.scenes.legible import ink
from tests.scenes.shinsengumi.playing import Hands, history_until, people, sit, watch

NOTES = [key.split(".")[-1] for key in catalogue("shinsengumi/lesson") if ".notes." in key]
TOUR = ("next", "next", "next")
PLAY = ("draw", "raid", "operate", "secrets", "show", "confirm", "decline", "fight", "to_the_end")
PLAY += ("next", "take", "hide", "retreat", "cancel", "send", "rival", "card", "take_back")


def begun(launch, *spots, **settings):
    driver = launch(**settings)
    starting.guided(driver.app)
    driver.settle()
    for spot in spots:
        press(driver, spot)
    return driver


def press(driver, spot):
    Hands(driver).click(spot)
    watch(driver)
    driver.send(seconds=WARNING)


def note(driver):
    return driver.scene.script._note(driver.scene.peek.stage)


def told_to(driver):
    """Return the spot that the note asks for."""
    decision, takes = driver.scene.decision, driver.spots("take:")
    if note(driver) == "block":
        seat = SECOND if decision.pledges[FIRST] else FIRST
        return driver.spots(f"send:{seat}:")[-1]
    if note(driver) == "plan_operate":
        return "confirm" if decision.picked else f"send:{SECOND}:{LEAST_SENT + 1}"
    offered = [spot.id for spot in driver.ui.spots if spot.action and not spot.why]
    plain = [spot.id for spot in driver.ui.spots if spot.default and spot.id in offered]
    return takes[0] if takes else plain[-1]


@pytest.fixture
def rings(monkeypatch):
    drawn, ring = [], guide.ring
    monkeypatch.setattr(guide, "ring", lambda ui, box, ink: (drawn.append(box), ring(ui, box, ink)))
    return drawn


def crossed(driver, rings):
    """Return the words that a new frame's ring touches."""
    rings.clear()
    driver.send()
    ui, words = driver.ui, []
    for box in rings:
        corner, far = ui.to_pixels(box.topleft), ui.to_pixels(box.bottomright)
        inner = Rect(corner, (far[0] - corner[0], far[1] - corner[1]))
        outer = inner.inflate(2 * ui.px(8), 2 * ui.px(8))
        inks = ((line.words, ink(line)) for line in ui.lines)
        words += [one for one, at in inks if outer.colliderect(at) and at not in inner]
    return words


@pytest.mark.long
@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("language", ["en", "ja"])
def test_following_the_notes_teaches_it_all_and_spares_the_saved_game(
    launch, rings, language, large_text
):
    history = history_until(people(2), lambda s: s.turn_number == 3)
    driver = sit(launch, history, language=language, large_text=large_text)
    saved = driver.scene.session.path
    stored = saved.read_bytes()
    for spot in ("menu", "new_game", "lesson"):
        driver.click(spot)
    seen, ringed = [], 0
    while note(driver) != "end":
        assert len(seen) < 40
        assert not crossed(driver, rings)
        ringed += len(rings)
        seen.append(note(driver))
        for misleading in ("first_action", "raid_whom"):
            assert not driver.says(Reason(f"shinsengumi/table.ask.{misleading}"))
        press(driver, told_to(driver))
    taught = ["aim", "seats", "cards", "draw", "drawn", "operate", "peek", "turn_up"]
    taught += ["plan_operate", "pot", "let_pass", "dawn", "raid", "plan_raid", "combat", "opening"]
    taught += ["retreated", "thin", "block", "captain", "held"]
    assert [one for one in dict.fromkeys(seen) if one in taught] == taught
    assert ringed == 8
    driver.settle()
    assert driver.ui.next_frame > driver.ui.now + 60
    driver.click("finish")
    assert isinstance(driver.scene, SetUp)
    assert list(saved.parent.iterdir()) == [saved]
    assert saved.read_bytes() == stored


@pytest.mark.long
@pytest.mark.parametrize("seed", range(2))
def test_it_reaches_the_dawn_whatever_is_clicked(launch, seed):
    driver, chance = begun(launch), Random(seed)
    for _ in range(600):
        if note(driver) == "end":
            return
        assert note(driver) in NOTES
        spots = [s for s in driver.ui.spots if s.action and s.id.split(":")[0] in PLAY]
        spots = [spot for spot in spots if driver.ui.under(spot.box.center) is spot]
        kind = chance.choice(sorted({spot.id.split(":")[0] for spot in spots}))
        press(driver, chance.choice([s.id for s in spots if s.id.split(":")[0] == kind]))
    raise AssertionError("the round never ends")


def test_the_prompt_agrees_with_the_note_and_no_note_comes_while_cards_move(launch):
    driver = begun(launch, *TOUR, speed="normal")
    assert note(driver) == "draw"
    assert driver.scene.claims.prompt.key == "shinsengumi/table.ask.action"
    driver.click("draw", settle=False)
    assert driver.scene.waiting and note(driver) == "watch"
    watch(driver)
    driver.send(seconds=60)
    assert note(driver) == "drawn"


def test_it_offers_one_action_at_a_time_even_in_a_peek(launch):
    driver = begun(launch, *TOUR)
    assert driver.spot("operate").why == Reason("shinsengumi/lesson.not_now.later")
    assert not driver.spot("draw").why
    for spot in ("secrets", "show"):
        press(driver, spot)
    press(driver, driver.spots("take:")[0])
    assert not driver.scene.session.history.moves
    assert driver.says(Reason("shinsengumi/lesson.not_now.later"))


def test_what_is_pointed_at_opens_over_the_ring(launch, monkeypatch):
    driver, beneath = begun(launch, "next"), []
    monkeypatch.setattr(guide, "ring", lambda ui, *_: beneath.append(len(ui.lines)))
    driver.send()
    plain = len(driver.ui.lines)
    driver.hover(f"seat:{SECOND}")
    driver.settle()
    assert driver.says(Reason("shinsengumi/table.about.field"))
    assert beneath[-1] == plain < len(driver.ui.lines)


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_note_fits_beside_the_table(launch, monkeypatch, language, large_text):
    driver = begun(launch, language=language, large_text=large_text)
    for one in NOTES:
        monkeypatch.setattr(driver.scene.script, "_note", lambda _, one=one: one)
        driver.send()
        assert driver.says(guide.wording(one, driver.scene.timeline.shown.view))
        assert not driver.ui.cramped

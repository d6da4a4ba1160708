"""A click is answered quickly because its frame has little left to do. The work is counted."""

import gc
import threading
from collections import Counter

import pygame
import pytest
from pygame import FRect, Rect, Surface
from pygame.event import Event

from assets.cards import composer, pixels
from assets.lettering import fonts, glyphs
from game.jobutsu.record import JobutsuHistory
from game.shinsengumi.cards import societies
from saves.games.session import Session
from scenes import loop
from scenes.jobutsu import dealing
from scenes.jobutsu.modes import POLICY
from scenes.shinsengumi.table.cards.badges import signed
from scenes.shinsengumi.table.fight import line_up
from scenes.ui.draw import card_masters, panels
from scenes.ui.frame import painter, surfaces
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.painter import Painter
from scenes.ui.frame.rehearsal import Rehearsal
from scenes.ui.frame.surfaces import store
from scenes.ui.system import worker
from tests.scenes.jobutsu.hands import card
from tests.scenes.shinsengumi import playing

SMALL = (960, 600)


@pytest.fixture
def count(monkeypatch):
    """Return a function that starts counting the calls of some functions of a module."""
    calls = Counter()

    def counted(real):
        def counting(*args, **options):
            calls[real.__name__] += 1
            return real(*args, **options)

        return counting

    def watch(module, *names):
        for name in names:
            monkeypatch.setattr(module, name, counted(getattr(module, name)))
        return calls

    return watch


def press(driver, spot_id):
    """Return the release that will finish the click."""
    position = driver.hover(spot_id)
    driver.settle()
    driver.button(True, position)
    return Event(pygame.MOUSEBUTTONUP, pos=position, button=pygame.BUTTON_LEFT)


def answer(driver, release):
    driver.app.handle([release], driver.ui.now + 0.05)
    driver.app.lay_out(urgent=True)


def canvas():
    ui = Canvas()
    ui.resize((1920, 1080))
    ui.begin()
    return ui


def six_societies(launch):
    def may_fight(state):
        return {"draw", "raid", "operate"} <= set(state.question.verbs)

    history = playing.history_until(playing.people(6), may_fight, **playing.mixed(*societies.IDS))
    store.clear()
    driver = playing.sit(launch, history, speed="normal", size=SMALL)
    driver.hover((960, 20))
    return driver


@pytest.mark.parametrize("action", ["raid", "operate"])
def test_a_fight_is_laid_out_from_what_is_already_made(launch, count, action):
    driver = six_societies(launch)
    release = press(driver, action)
    made, calls = store.made, count(line_up, "forecast")
    answer(driver, release)
    assert driver.scene.decision.verb == action
    assert store.made - made <= 3  # the button that has come under the pointer
    assert not calls


def test_the_card_that_is_drawn_is_neither_composed_nor_read_on_the_click(launch, count):
    driver = six_societies(launch)
    top = playing.state_of(driver).decks[playing.state_of(driver).turn][-1]
    release = press(driver, "draw")
    calls = count(pixels, "card")
    answer(driver, release)
    assert driver.scene.timeline.shown.event.piece.card == top
    assert not calls


def test_a_window_that_is_only_opened_rehearses_nothing(launch, count):
    calls = count(Rehearsal, "go_on")
    playing.sit(launch, playing.history_until(playing.people(2), playing.asked("action")))
    assert not calls


def test_a_rehearsal_makes_one_part_a_frame_and_none_during_a_click():
    ui, rehearsal, drawn = canvas(), Rehearsal(), []
    store.clear()

    def part(sheet):
        drawn.append(store.get(len(drawn), lambda: Surface((1, 1))))

    for frame, (pressed, so_far) in enumerate([("", 1), ("draw", 1), ("", 2), ("", 2)]):
        ui.now, ui.pressed = frame, pressed
        ui.begin()
        rehearsal.go_on(ui, "turn", lambda: [part, part])
        assert (len(drawn), ui.layers) == (so_far, [])
    assert ui.next_frame > 99


def test_a_rehearsal_gives_up_a_part_that_is_never_finished():
    ui, rehearsal = canvas(), Rehearsal()
    for ui.now in range(50):
        ui.begin()
        rehearsal.go_on(ui, "turn", lambda: [Canvas.animate])
    assert ui.next_frame > 99


def test_no_card_is_turned_for_the_frame_that_answers(launch, count):
    store.clear()
    driver = launch("jobutsu", "--deal", 7, speed="normal", size=SMALL)
    driver.hover(card(driver, "yurushi"))
    release = press(driver, "trash")
    calls = count(pygame.transform, "rotozoom", "rotate")
    answer(driver, release)
    assert driver.scene.session.history.moves and not calls
    driver.settle()
    assert calls


def test_a_used_card_shrinks_before_its_small_face_is_composed(launch, monkeypatch, tmp_path):
    card_masters.wait()
    monkeypatch.setattr(pixels, "folder", lambda: tmp_path / "pixels")
    store.clear()
    driver = launch("jobutsu", "--deal", 7, speed="normal", size=(1920, 1080))
    release, threads, compose = press(driver, card(driver, "kizuki")), [], composer.compose

    def noting(*args, **options):
        threads.append(threading.current_thread())
        return compose(*args, **options)

    monkeypatch.setattr(composer, "compose", noting)
    answer(driver, release)
    card_masters.wait()
    assert threads and threading.main_thread() not in threads


def test_only_what_changed_is_flipped(launch, monkeypatch):
    driver, flipped = launch("jobutsu", "--deal", 7), []
    driver.picture()
    monkeypatch.setattr(driver.window, "flip", flipped.extend)
    driver.hover("menu")
    driver.picture()
    button = Rect(driver.ui.pixel_box(driver.spot("menu").box))
    whole = flipped[0].unionall(flipped)
    assert whole.contains(button) and button.inflate(30, 30).contains(whole)


@pytest.mark.parametrize("style", ["lacquer", "washi"])
def test_what_a_large_panel_covers_is_not_painted(monkeypatch, style):
    ui, painted, paint = canvas(), Counter(), painter._paint
    ui.blit(ground := Surface(ui.size, 0, 32), (960, 540))
    panels.panel(ui, FRect(160, 90, 1600, 900), style, notch=24)

    def picture():
        (screen := Surface(ui.size, 0, 32)).fill("#ff00ff")
        Painter().paint(screen, ui.layers)
        return pygame.image.tobytes(screen, "RGB")

    def noting(screen, part, layer):
        painted[layer.surface] += part.width * part.height
        paint(screen, part, layer)

    monkeypatch.setattr(painter, "_paint", noting)
    quick = picture()
    assert painted[ground] < 0.4 * 1920 * 1080
    monkeypatch.setattr(painter, "_solid", {})
    same = quick == picture()
    assert same


def test_large_surfaces_do_not_push_small_ones_out_of_the_store(monkeypatch):
    monkeypatch.setattr(surfaces, "_SPARE", 0)
    store = surfaces._Store()
    store.fit_window(SMALL)
    word = store.get("word", lambda: Surface((60, 20), 0, 32))
    for number in range(12):
        store.get(number, lambda: Surface(SMALL, 0, 32))
    assert store.peek("word") is word
    assert store.peek(11) and not store.peek(0)


def test_other_work_waits_from_a_press_until_its_release_is_answered(launch, monkeypatch):
    driver, pauses, collecting = launch("jobutsu", "--deal", 7, size=SMALL), [], []
    position, main = driver.place("menu"), loop.Loop(driver.app)
    monkeypatch.setattr(worker, "pause", pauses.append)
    monkeypatch.setattr(driver.window, "flip", lambda parts: collecting.append(gc.isenabled()))

    def turn(kind=None, seconds=0.05):
        events = [Event(kind, pos=position, button=pygame.BUTTON_LEFT)] if kind else []
        monkeypatch.setattr(loop.sdl, "events", lambda: events)
        monkeypatch.setattr(loop, "clock", lambda now=driver.ui.now + seconds: now)
        main.turn()
        return bool(pauses[-1]), not gc.isenabled()

    assert turn(pygame.MOUSEBUTTONDOWN) == turn() == (True, True)
    assert turn(seconds=1) == (False, False)  # a drag
    collecting.clear()
    assert turn(pygame.MOUSEBUTTONUP) == (False, False)
    assert collecting == [False]


def test_a_paused_job_waits_at_its_next_report(monkeypatch):
    slept = []
    monkeypatch.setattr(worker.time, "sleep", lambda _: slept.append(worker.pause(0)))
    worker.pause(60)
    worker.Job().report(1, 2)
    assert len(slept) == 1


@pytest.mark.parametrize("font", ["bold", "black", "brush"])
def test_a_signed_figure_is_drawn_without_asking_pillow(font):
    assert set(signed(-3) + signed(3)) <= set(glyphs.COMMON)
    lacking = {one for one in glyphs.COMMON if not (one.isspace() or fonts.font_has(one, font))}
    assert lacking <= {"〜"}


def test_a_new_deal_replays_only_the_games_that_concern_it(launch, count):
    for deal in range(1, 6):
        session = Session.begin(POLICY, JobutsuHistory(deal), [])
        session.play(["end"])
        session.close()
    driver = launch(size=SMALL)
    calls = count(JobutsuHistory, "replay")
    dealing.deal(driver.app, None)
    assert not calls
    dealing.deal(driver.app, driver.scene.session, 3)
    assert calls == {"replay": 1} and driver.scene.session.marks.assisted

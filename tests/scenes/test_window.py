import json
import math

import pygame
import pytest

from game.reason import FudayaError
from saves.games import in_progress
from scenes.jobutsu.modes import POLICY
from scenes.loop import Loop
from scenes.title import Title
from scenes.ui.frame.painter import Painter
from tests.scenes.jobutsu.hands import card, make, stacked
from tests.scenes.legible import check_large
from tests.scenes.shinsengumi import playing

SCREENS = [
    "",
    "workshop download",
    "today",
    "today deal:calendar",
    "jobutsu:pilgrimage",
    "jobutsu:pilgrimage vows",
    "jobutsu:pilgrimage realm:1",
    "shinsengumi skip add add add",
    "shinsengumi skip deck:0",
    "today table:calendar",
    "past_games shinsengumi:statistics",
    "past_games shinsengumi:statistics poem_book",
    "workshop",
    "workshop tab:editor",
    "jobutsu menu keys",
    "how_to_play",
    "how_to_play page:cards",
    "how_to_play page:advice",
    "how_to_play page:story",
    "settings",
    "settings keys",
    "past_games",
    "past_games only:shinsengumi outcome:abandoned",
    "past_games jobutsu:statistics",
    "jobutsu:new_game deal:numbered",
    "jobutsu menu",
    "jobutsu pile:deck",
    "jobutsu end",
    "jobutsu end confirm",
    "jobutsu hint",
    "jobutsu end confirm review",
    "jobutsu:pilgrimage realm:1 puzzle:1 hint",
    "shinsengumi lesson",
]


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("clicks", SCREENS)
def test_a_screen_fits_its_words_and_its_window_and_comes_to_rest(launch, clicks, language):
    stacked("toku1", ["end"] * 5)
    driver = launch(language=language, offered=["jobutsu"])
    for spot in clicks.split():
        driver.click(spot)
    for size in ((960, 600), (1366, 768)):
        driver.resize(size)
        driver.settle()
        assert not driver.ui.cramped
        assert all(driver.ui.view.inflate(2, 2).contains(spot.box) for spot in driver.ui.spots)
        assert driver.ui.next_frame == math.inf


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize(
    "clicks",
    [
        pytest.param(clicks, marks=() if clicks in ("", "settings") else pytest.mark.long)
        for clicks in SCREENS
    ],
)
def test_a_screen_holds_with_large_text(launch, clicks, language):
    stacked("toku1", ["end"] * 5)
    driver = launch(language=language, offered=["jobutsu"], large_text=True)
    for spot in clicks.split():
        driver.click(spot)
    check_large(driver)


def test_the_review_of_a_loss_ends_on_the_turn_that_the_ending_names(launch):
    stacked("toku1", ["end"] * 5)
    driver = launch(offered=["jobutsu"])
    for spot in ("jobutsu", "end", "confirm"):
        driver.click(spot)
    assert driver.says("Turn 6, ")
    driver.click("review")
    assert driver.says(" / 6")  # it opens on the turn that decided the game
    driver.click("menu")
    assert driver.says("Back to the replay")


@pytest.mark.parametrize(
    ("size", "density"),
    [((960, 600), 1), ((1024, 768), 1), ((1280, 720), 1.5), ((1280, 540), 2), ((1920, 1080), 2)],
)
def test_any_window_is_drawn_in_its_own_pixels_and_clicked_in_points(launch, size, density):
    driver = launch("jobutsu", "--deal", 7, size=size, density=density)
    make(driver, "trash toku1")
    assert driver.scene.session.view().higan == ("toku1",)
    backdrop = driver.ui.layers[0].surface
    assert backdrop.size == driver.picture().size == (size[0] * density, size[1] * density)


def test_a_dialog_survives_a_resize(launch):
    driver = launch()
    driver.click("settings")
    driver.resize((960, 600))
    driver.click("speed:fast")
    assert driver.app.settings.speed == "fast"


def test_painting_only_what_changed_gives_the_whole_picture(launch):
    driver = launch("jobutsu", "--deal", 7, speed="normal", size=(960, 600))
    driver.hover(card(driver, "yurushi"))
    driver.click("trash", settle=False)
    driver.press("e", settle=False)
    for _ in range(25):
        driver.send(seconds=0.04)
        whole = pygame.Surface(driver.ui.size, 0, 32)
        Painter().paint(whole, driver.app.idle.layers())
        assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(driver.picture(), "RGB")


def test_no_skipped_drawing_goes_stale_in_a_fight(launch, monkeypatch):
    history = playing.history_until(playing.people(3), playing.asked("block"))
    driver = playing.sit(launch, history, speed="fast", size=(960, 600))
    whole, fought = pygame.Surface(driver.ui.size, 0, 32), False
    troop = history.state.question.troops[0].id
    driver.scene.play([f"block {troop}"])
    for _ in range(60):
        if not driver.scene.timeline.busy:
            driver.scene.play([playing.lively(playing.state_of(driver))])
        driver.send(seconds=0.15)
        Painter().paint(whole, driver.app.idle.layers())
        assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(driver.picture(), "RGB")
        fought |= bool(driver.scene.timeline.shown.view.combat)
        shown = driver.ui.texts
        with monkeypatch.context() as patch:
            patch.setattr(driver.ui, "drawn", {})
            driver.app.lay_out()
        assert driver.ui.texts == shown
        driver.app.lay_out()
    assert fought


def test_settings_act_at_once_and_are_remembered(launch, home):
    driver = launch()
    for spot in ("settings", "language:ja", "muted"):
        driver.click(spot)
    assert driver.says("設定")
    driver.press("f11")
    stored = json.loads((home / "settings.json").read_text())
    assert (stored["language"], stored["muted"], stored["fullscreen"]) == ("ja", True, True)


def test_the_window_remembers_its_size(launch):
    driver = launch()
    driver.window.system.size = (1000, 640)
    driver.resize((1000, 640))
    driver.quit()
    assert launch().window.system.size == (1000, 640)


def test_without_an_audio_device_the_game_is_silent_and_plays(launch, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    pygame.mixer.quit()
    driver = launch("jobutsu", "--deal", 7)
    driver.app.sound.device.ready.wait()
    make(driver, "trash toku1")
    assert pygame.mixer.get_init() is None
    assert driver.scene.session.view().higan == ("toku1",)


def test_an_unexpected_error_keeps_the_save_and_says_where_its_log_is(launch, home):
    driver = launch("jobutsu", "--deal", 7)
    make(driver, "trash toku1")
    driver.scene.draw = lambda ui: 1 / 0
    pygame.event.post(pygame.event.Event(pygame.MOUSEMOTION, pos=(1, 1)))
    loop = Loop(driver.app)
    loop.turn()
    driver.settle()
    (log,) = (home / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert isinstance(driver.scene, Title)
    assert driver.says(log.name)
    assert in_progress.resume(POLICY, []).view().higan == ("toku1",)
    driver.scene.draw = lambda ui: 1 / 0
    pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=1))
    with pytest.raises(FudayaError, match="crashed"):  # twice running, it gives up
        loop.turn()

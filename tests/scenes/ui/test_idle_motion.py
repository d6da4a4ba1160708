"""Quiet motion and ambience: there while somebody plays, and at rest otherwise."""

import math
from typing import get_args

import numpy as np
import pygame
import pytest
from pygame.event import Event

from scenes.ui.system.sound import FOLDER, Name
from tests.scenes.shinsengumi.playing import history_until, people, sit


def moves(driver):
    """Tell whether a second of idling changes the picture, with no new layout."""
    before = driver.picture().get_buffer().raw
    for _ in range(8):
        driver.router.handle([], driver.ui.now + 0.125)
        driver.app.idle.tick()
    return driver.picture().get_buffer().raw != before


def open_at(launch, place, **settings):
    if place == "shinsengumi":
        return sit(launch, history_until(people(2), lambda _: True), **settings)
    return launch(*[place][: place != "title"], **settings)


@pytest.mark.parametrize("place", ["title", "jobutsu", "shinsengumi"])
def test_a_place_moves_only_for_half_a_minute_after_input(launch, place):
    driver = open_at(launch, place, speed="normal", par=False)
    driver.hover((4, 4))  # where the pointer happened to lie
    assert not moves(driver)
    driver.hover((5, 5))
    assert moves(driver)
    driver.send(seconds=29)
    assert not moves(driver)
    assert driver.app.idle.next_tick == math.inf


def test_nothing_moves_with_animation_off_or_behind_another_window(launch):
    driver = launch()
    driver.press("tab")
    assert not moves(driver)
    driver.app.configure(speed="normal")
    for event, moving in ((pygame.WINDOWFOCUSLOST, False), (pygame.WINDOWFOCUSGAINED, True)):
        driver.send(Event(event))
        driver.hover((6, 6))
        assert moves(driver) == moving


def test_ambience_follows_the_place_has_its_own_volume_and_falls_silent(audio, launch):
    def listen(seconds):
        if device := driver.app.sound.device:
            device.ready.wait(10)
        for _ in range(5 * seconds):
            driver.send(seconds=0.2)
        ambience = driver.app.sound.ambience
        return ambience.loop if ambience.level else ""

    driver = launch(volume=0, offered=["jobutsu"])
    assert not (listen(1) or driver.app.sound.device)
    driver.press("tab")
    assert listen(2) == "shop"
    assert pygame.mixer.music.get_busy()
    assert pygame.mixer.music.get_volume() == pytest.approx(0.16, abs=0.01)
    driver.click("jobutsu")
    assert listen(4) == "river"
    driver.app.configure(ambience=0)
    assert not listen(2)
    driver.app.configure(ambience=40)
    assert listen(2) == "river"
    driver.send(seconds=28)
    assert not (listen(2) or pygame.mixer.music.get_busy())


def test_every_effect_plays(audio, launch):
    driver = launch()
    sound = driver.app.sound
    for name in get_args(Name):
        sound.play(name)
        driver.send()
        sound.device.ready.wait(10)
        driver.send()
        assert pygame.mixer.get_busy(), name
        pygame.mixer.stop()


@pytest.mark.parametrize("name", ["shop", "river", "kyoto"])
def test_a_loop_is_soft_and_its_end_runs_into_its_start(audio, name):
    pygame.mixer.quit()
    pygame.mixer.init(22050, -16, 1, allowedchanges=0)
    samples = np.frombuffer(pygame.mixer.Sound(FOLDER / f"{name}.ogg").get_raw(), "<i2") / 32768
    pygame.mixer.quit()
    assert len(samples) == 64 * 22050
    assert np.abs(samples).max() < 0.7
    assert -36 < 20 * np.log10(samples.std()) < -22
    assert abs(samples[0] - samples[-1]) <= np.percentile(np.abs(np.diff(samples)), 99)
    assert abs(20 * np.log10(samples[:5000].std() / samples[-5000:].std())) < 3

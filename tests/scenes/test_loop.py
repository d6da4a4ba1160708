"""The main loop."""

import pygame
from pygame.event import Event

from scenes import loop
from scenes.ui.system import worker


def test_other_work_waits_for_a_click_but_not_for_a_drag(launch, monkeypatch):
    driver, pauses = launch("jobutsu", "--deal", 7, size=(960, 600)), []
    position, main = driver.place("menu"), loop.Loop(driver.app)
    monkeypatch.setattr(worker, "pause", pauses.append)

    def paused(kind=None, seconds=0.05):
        events = [Event(kind, pos=position, button=pygame.BUTTON_LEFT)] if kind else []
        monkeypatch.setattr(loop.sdl, "events", lambda: events)
        monkeypatch.setattr(loop, "clock", lambda now=driver.ui.now + seconds: now)
        main.turn()
        return bool(pauses[-1])

    assert paused(pygame.MOUSEBUTTONDOWN) and paused()
    assert not paused(seconds=1)
    assert not paused(pygame.MOUSEBUTTONUP)


def test_a_click_that_opens_a_screen_dims_the_last_at_once_and_leaves_no_trace(launch):
    driver, flipped = launch(speed="fast", size=(960, 600)), []
    bright = pygame.transform.average_color(driver.picture())
    driver.window.flip = lambda parts=(): flipped.append(driver.window.surface().copy())
    driver.click("settings", settle=False)
    (dimmed,) = flipped
    assert pygame.transform.average_color(dimmed)[2] < 0.75 * bright[2]
    driver.press("escape")
    assert len(flipped) == 1
    assert pygame.transform.average_color(driver.picture())[2] > 0.98 * bright[2]


def test_a_window_that_opens_under_a_resting_pointer_sleeps_until_it_moves(launch, monkeypatch):
    driver = launch(size=(960, 600))
    main = loop.Loop(driver.app)

    def sleep_after(*positions):
        events = [Event(pygame.MOUSEMOTION, pos=position) for position in positions]
        monkeypatch.setattr(loop.sdl, "events", lambda: events)
        monkeypatch.setattr(loop, "clock", lambda now=driver.ui.now + 0.1: now)
        return main.turn()

    sleep_after((5, 5))
    assert sleep_after() > 0.05
    sleep_after((6, 5))
    assert sleep_after() < 0.005

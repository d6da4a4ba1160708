"""Fingers, drags and the wheel."""

import pygame
from pygame.event import Event

from game.jobutsu.record import JobutsuHistory
from scenes.common.past_games import PastGames
from tests.saves.past_games.test_past_games import store
from tests.scenes.jobutsu.hands import card


def test_a_tap_shows_a_cards_choices_and_plays_nothing(launch):
    driver = launch("jobutsu", "--deal", 7)
    history = driver.scene.session.history
    driver.tap(card(driver, "yurushi"))
    driver.tap(card(driver, "toku1"))
    assert not history.moves
    driver.tap("trash")
    assert history.moves == ["trash toku1"]


def test_a_second_tap_uses_the_card(launch):
    driver = launch("jobutsu", "--deal", 7)
    for _ in range(2):
        driver.tap(card(driver, "toku1"))
    assert driver.scene.session.history.moves == ["use toku1"]


def test_dragging_a_list_scrolls_it_and_opens_nothing(launch):
    for day in range(1, 21):
        store(f"g{day}", f"01-{day:02}")
    driver = launch()
    driver.click("past_games")
    driver.drag("game:4", "game:1")
    assert isinstance(driver.scene, PastGames)
    assert driver.spots("game:")[0] == "game:3"


def test_a_replay_follows_the_wheel_home_end_and_a_held_key(launch):
    driver, game = launch(), JobutsuHistory(7)
    game.replay(["end"] * 4)
    driver.app.screens.jobutsu.replay(game)
    driver.settle()
    history, seen = driver.scene.session.history, []
    held = Event(pygame.KEYDOWN, key=pygame.K_PERIOD, mod=0)
    for act in (
        lambda: driver.press("end"),
        lambda: driver.wheel(-1),
        lambda: driver.press("home"),
        lambda: [driver.send(held) for _ in range(3)],
        lambda: driver.wheel(9),
    ):
        act()
        seen.append(history.cursor)
    assert seen == [4, 3, 0, 3, 4]

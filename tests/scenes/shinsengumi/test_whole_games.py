"""Whole games through the real scenes, from the title screen to the rematch."""

from functools import cache

import pytest

from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import events
from game.shinsengumi.rules.setup import Setup
from saves.games import in_progress
from saves.shinsengumi import poems
from scenes.shinsengumi import starting
from scenes.shinsengumi.ceremony.crowning import Crowning
from scenes.shinsengumi.ceremony.opening import Opening
from tests.scenes.shinsengumi.playing import (
    Hands,
    company,
    lively,
    mixed,
    people,
    play_out,
    sensible,
    sit,
)


def told(history, kind):
    return [event for move in history.events for event in move if isinstance(event, kind)]


@cache
def eventful(count, goal):
    """Return the shortest of some games that have a raid, a retreat and, if possible, allies."""
    games = []
    for deal in range(1, 24):
        history = ShinsengumiHistory(Setup(people(count), deal, goal))
        while history.state.winner is None:
            history.play(lively(history.state))
        allied = count == 2 or any(not block.captain for block in told(history, events.Blocked))
        if allied and told(history, events.Retreated) and told(history, events.Raided):
            games.append(history)
    return min(games, key=lambda history: len(history.moves))


@pytest.mark.parametrize(
    ("count", "goal", "language", "size"),
    [(2, 6, "en", (960, 600)), (4, 4, "ja", (1366, 768)), (6, 3, "en", (1366, 768))],
)
@pytest.mark.long
def test_people_play_a_whole_game_by_mouse(launch, monkeypatch, count, goal, language, size):
    script = eventful(count, goal)
    monkeypatch.setattr(starting.secrets, "randbelow", lambda _: script.setup.deal)
    driver = launch(offered=["shinsengumi"], language=language, size=size)
    driver.click("shinsengumi:new_game")
    driver.click("mode:classic")
    driver.click("remove:2")
    driver.click("player:1:None")
    for _ in range(count - 2):
        driver.click("add")
    for spot in ("length:short", "begin", "next", "next", "next"):
        assert not driver.ui.cramped
        driver.click(spot)
    game = driver.scene.session
    play_out(driver, lively)
    assert isinstance(driver.scene, Crowning)
    assert not in_progress.count("shinsengumi")

    for spot in ["next", "next", "theme:tea", "next", *["ready_made", "next"] * (count - 1)]:
        driver.click(spot)
        assert not driver.ui.cramped
    if count > 2:
        driver.click("best:0")
    (path,) = poems.pages()
    assert len({tuple(poem.lines) for poem in poems.read(path, []).poems}) == count - 1
    driver.click("rematch", settle=False)
    assert isinstance(driver.scene, Opening)
    driver.settle()
    winner = game.history.setup.seats[game.history.state.winner].name
    assert driver.says(f"King {winner}" if language == "en" else f"キング{winner}")


class Keys(Hands):
    SHORTCUTS = (("draw", "d"), ("raid", "r"), ("confirm", "c"), ("fight", "f"), ("decline", "n"))

    def click(self, spot_id):
        if key := dict(self.SHORTCUTS).get(spot_id):
            self.driver.press(key, settle=False)
            return
        for _ in range(80):
            if self.ui.by_keyboard and self.ui.focus == spot_id:
                self.driver.press("return", settle=False)
                return
            self.driver.press("tab", settle=False)
        raise AssertionError(f"Tab never reaches {spot_id}")


@pytest.mark.long
def test_a_whole_game_by_keyboard_alone(launch, monkeypatch):
    script = eventful(2, 6)
    monkeypatch.setattr(starting.secrets, "randbelow", lambda _: script.setup.deal)
    driver = launch("shinsengumi")
    hands = Keys(driver)
    press = hands.click
    for spot in ("mode:classic", "remove:2", "player:1:None", "length:short", "begin"):
        press(spot)
    driver.press("return", "return", "return")
    game = driver.scene.session
    play_out(driver, lively, hands)
    assert game.history.state.winner is not None
    driver.press("return", "return")
    press("theme:moon")
    press("next")
    for line in ("one", "two", "three"):
        driver.type(line)
        driver.press("return")
    assert poems.read(poems.pages()[0], []).poems[0].lines == ["one", "two", "three"]


@pytest.mark.long
def test_a_lone_person_plays_against_computers_with_their_hand_on_show(launch):
    history = ShinsengumiHistory(Setup(company("easy", None, "normal"), 3, 3))
    driver = sit(launch, history)
    game = driver.scene.session
    driver.click("seat:1")
    driver.click("pile:hand")
    assert not driver.says("A secret card")
    driver.click("close")
    assert not driver.spots("secrets")
    play_out(driver, lively)
    assert game.history.state.winner is not None


@pytest.mark.parametrize(
    ("ids", "language", "size"),
    [
        (societies.IDS[:2], "ja", (960, 600)),
        (societies.IDS[2:], "en", (1366, 768)),
        (societies.IDS, "ja", (1366, 768)),
    ],
)
@pytest.mark.long
def test_people_play_a_whole_game_of_mixed_societies_by_mouse(launch, ids, language, size):
    setup = Setup(people(len(ids)), 2, 4, **mixed(*ids))
    driver = sit(launch, ShinsengumiHistory(setup), language=language, size=size)
    play_out(driver, sensible)
    assert isinstance(driver.scene, Crowning)


@pytest.mark.parametrize("own", societies.IDS)
@pytest.mark.long
def test_each_society_is_played_by_mouse_against_computers(launch, own):
    at = societies.IDS.index(own)
    ids = [societies.IDS[(at + step) % 6] for step in (0, 1, 3)]
    setup = Setup(company(None, "normal", "easy"), at + 1, 5, **mixed(*ids))
    driver = sit(launch, ShinsengumiHistory(setup), language=("en", "ja")[at % 2])
    play_out(driver, sensible)
    assert isinstance(driver.scene, Crowning)

"""A match from set-up to its champion, through closed windows, kills and a full disk."""

import shutil
from dataclasses import replace

import pytest

from game.reason import Reason
from game.shinsengumi.rules.match import Match, Result
from game.shinsengumi.rules.setup import Setup
from saves.games import endings, in_progress
from saves.games.game_folders import unfinished_folder
from saves.games.session import Session
from saves.shinsengumi import match
from scenes.shinsengumi.ceremony.crowning import Crowning
from scenes.shinsengumi.ceremony.opening import Opening
from scenes.shinsengumi.modes import POLICY
from scenes.shinsengumi.table.scene import Table
from tests.scenes.shinsengumi.ceremony.crowned import crowned
from tests.scenes.shinsengumi.playing import clicks, finished, people

FIRST = Setup(people(2), points_to_win=3, match=Match(handicap=True))


def in_play():
    return [game.history.setup for game in in_progress.listed(POLICY, [])]


def test_set_up_offers_the_handicap_only_in_a_match_and_remembers_both(launch):
    driver = launch("shinsengumi")
    assert not driver.ui.find("handicap")
    clicks(driver, "match", "handicap", "begin")
    assert [setup.match for setup in in_play()] == [Match(handicap=True)]
    driver.app.screens.shinsengumi.new_game()
    driver.settle()
    assert driver.ui.find("handicap")
    clicks(driver, "match", "begin")
    assert in_play()[0].match is None


@pytest.mark.parametrize("speed", ["none", "normal"])
def test_the_next_game_bows_by_itself_within_seconds_and_shows_the_handicap(launch, speed):
    history = finished(FIRST)
    driver = crowned(launch, history, speed=speed)
    assert driver.says("after game 1 of 3") and driver.says("start with 1 point")
    driver.click("rematch", settle=False)
    began, told = driver.ui.now, False
    while isinstance(driver.scene, Opening):
        told |= driver.says("Game 2 of 3") and driver.says("Starts with 1")
        driver.send(seconds=0.3)
    assert told and 2 <= driver.ui.now - began < 7
    assert driver.scene.session.history.state.handicap == (history.state.winner, 1)


@pytest.mark.parametrize(
    "spots", [("title",), ("next", "next", "theme:tea", "next", "rest")], ids=["crown", "poems"]
)
def test_however_the_ceremony_is_left_continue_finds_the_next_game(launch, spots):
    history = finished(FIRST)
    driver = crowned(launch, history)
    clicks(driver, *spots)
    assert [setup.match for setup in in_play()] == [Match(True, (history.result,))]
    driver.quit()
    assert isinstance(launch("shinsengumi").scene, Table)


def test_a_kill_just_after_the_next_deal_does_not_deal_it_twice(launch, tmp_path):
    driver, folder = crowned(launch, finished(FIRST)), unfinished_folder("shinsengumi")
    shutil.copytree(folder, tmp_path / "before")
    clicks(driver, "title")
    driver.quit()
    dealt = in_play()
    shutil.copytree(tmp_path / "before", folder, dirs_exist_ok=True)
    driver = launch("shinsengumi")
    assert isinstance(driver.scene, Crowning)
    clicks(driver, "rematch", "skip")
    assert [driver.scene.session.history.setup] == dealt == in_play()


def test_the_ceremony_stays_on_the_disk_until_the_next_game_is_there():
    session = Session.begin(POLICY, finished(FIRST), [])
    folder = unfinished_folder("shinsengumi").with_name("playing")
    shutil.rmtree(folder)
    folder.write_text("in the way")
    match.end_ceremony(POLICY, session.ending, 1, notices := [])
    session.ending.close()
    assert notices and endings.any_waiting("shinsengumi")


def test_a_game_that_another_window_has_put_away_is_not_dealt_again(launch):
    driver = crowned(launch, finished(FIRST))
    clicks(driver, "next", "next", "theme:tea", "next", "rest")
    in_progress.discard(POLICY, [], in_progress.listed(POLICY, [])[0].id)
    clicks(driver, "rematch")
    assert driver.says(Reason("shinsengumi/ceremony.match.gone")) and not in_play()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_champion_need_not_be_the_last_king_and_the_next_match_starts_level(launch, language):
    last = Setup(people(6), points_to_win=3)
    winner = finished(last).state.winner
    champion, other = (winner + 1) % 6, (winner + 2) % 6
    earlier = tuple(
        Result(seat, tuple(n * (one == seat) for one in range(6)))
        for seat, n in ((champion, 99), (other, 3))
    )
    history = finished(replace(last, match=Match(False, earlier)))
    driver = crowned(launch, history, language=language)
    assert all(
        driver.says(Reason(f"shinsengumi/ceremony.match.{key}")) for key in ("final", "rule")
    )
    clicks(driver, "next")
    total = 99 + history.result.points[champion]
    assert driver.says(
        Reason("shinsengumi/ceremony.match.champion", name=last.seats[champion].name)
    )
    assert driver.says(Reason("shinsengumi/ceremony.match.by.points", points=total))
    clicks(driver, "next")
    assert not in_play()
    clicks(driver, "next", "theme:tea", "next", "rest", "best:0")
    assert driver.says(Reason("shinsengumi/ceremony.match.won", name=last.seats[champion].name))
    clicks(driver, "rematch")
    assert [setup.match for setup in in_play()] == [Match()]


@pytest.mark.long
@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("games", [1, 2])
def test_a_match_of_six_fits_in_large_text(launch, language, games):
    rules = Match(True, (Result(0, (10,) * 6),) * games)
    history = finished(Setup(people(6), points_to_win=6, match=rules))
    driver = crowned(launch, history, language=language, large_text=True)
    assert not driver.ui.cramped
    for spot in [*["next"] * (games + 1), "theme:tea", "next", "rest", "best:0"]:
        driver.click(spot)
        if spot in ("rest", "best:0") or driver.says(Reason("shinsengumi/ceremony.match.wins")):
            assert not driver.ui.cramped

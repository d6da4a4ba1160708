"""What the one table frame gives both games: replays, one owner, and endings that are not lost."""

import json

import pygame
import pytest
from pygame.event import Event

from game.jobutsu.adapter import RULES as JOBUTSU
from game.jobutsu.adapter import Deal
from game.reason import Reason
from game.shinsengumi.adapter import RULES as SHINSENGUMI
from saves.disk import files, unsaved
from saves.disk.locks import InUseError
from saves.games import game_folders, in_progress
from scenes.jobutsu.modes import POLICY
from scenes.shinsengumi.ceremony.crowning import Crowning
from scenes.title import Title
from tests.scenes.jobutsu.hands import make, shelve
from tests.scenes.shinsengumi.playing import history_until, people, sit


def lost_solitaire():
    history = JOBUTSU.start(Deal(7))
    while history.state.status == "playing":
        history.play("end")
    return history


def won_plot():
    return history_until(people(3), lambda state: state.winner is not None, points_to_win=2)


def replaying(launch, tmp_path, rules, history):
    file = tmp_path / "record.json"
    file.write_text(json.dumps(rules.to_record(history)), encoding="utf-8")
    driver = launch()
    driver.drop(file)
    return driver


@pytest.mark.parametrize(("rules", "made"), [(JOBUTSU, lost_solitaire), (SHINSENGUMI, won_plot)])
def test_a_record_is_played_paused_stepped_and_scrubbed(launch, tmp_path, home, rules, made):
    whole = made()
    driver = replaying(launch, tmp_path, rules, whole)
    history, track = driver.scene.session.history, driver.spot("scrub").box
    driver.click((track.right - 4, track.centery))
    assert history.state == whole.state
    driver.click("earlier")
    assert history.cursor == whole.cursor - 1
    driver.click((track.left + 4, track.centery))
    driver.click("later_turn")
    assert [rules.turn(state) for state in history.states[history.cursor - 1 :][:2]] == [1, 2]
    at = history.cursor
    driver.press("p", settle=False)
    while history.cursor < at + 2:
        driver.send(seconds=0.3)
    driver.press("p")
    assert history.cursor == at + 2
    driver.press("e", "d", "ctrl+z")
    assert (history.cursor, history.moves) == (at + 2, whole.moves)
    driver.click((track.right - 4, track.centery))
    driver.press(",", "p")
    assert driver.scene.session.history.state == whole.state  # and no ending takes the screen
    driver.click("close")
    assert isinstance(driver.scene, Title)
    assert not (home / rules.game).exists()


def test_only_a_finished_game_shows_its_secret_cards(launch, tmp_path):
    whole = won_plot()
    driver = replaying(launch, tmp_path, SHINSENGUMI, whole)
    assert all(one.secrets for one in driver.scene.timeline.shown.view.societies)
    driver.click("secrets")
    shown = driver.scene.timeline.shown.view.societies
    assert tuple(one.hand for one in shown) == whole.states[0].secrets
    whole.seek(3)
    assert replaying(launch, tmp_path, SHINSENGUMI, whole).spot("secrets").why


def test_a_game_that_another_window_has_is_not_opened(launch, monkeypatch):
    def taken(*_):
        raise InUseError(Reason("common/files.in_use"))

    monkeypatch.setattr(in_progress, "resume", taken)
    driver = launch("jobutsu", offered=["jobutsu"])
    assert driver.says(Reason("common/files.in_use"))
    driver.click("new_game")
    assert driver.spot("start")


def test_quitting_asks_while_a_save_is_owed_and_saves_when_it_can(launch, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    driver = launch("jobutsu", "--deal", 7)
    with monkeypatch.context() as patch:
        patch.setattr(files.os, "fsync", full)
        make(driver, "end")
        driver.send(Event(pygame.WINDOWCLOSE), Event(pygame.QUIT))  # as SDL tells of one close
        assert driver.app.running and driver.spot("confirm")
        driver.click("cancel")
        assert not driver.spots("confirm")
    driver.app.quit()
    assert not (driver.app.running or unsaved.waiting())
    assert in_progress.listed(POLICY, [])[0].history.moves == ["end"]


def test_par_is_stored_after_a_window_closed_during_the_ending(launch):
    history = lost_solitaire()
    history.seek(history.cursor - 1)
    shelve(history.until(history.cursor))
    driver = launch("jobutsu")
    driver.scene.play(["end"])
    ending = driver.scene.session.ending
    driver.quit()
    ending.close()  # as the end of its process would
    launch()
    (file,) = game_folders.finished_folder("jobutsu").iterdir()
    assert json.loads(file.read_bytes())["result"]["par"] > 0


def test_a_crowning_that_was_cut_short_is_offered_again(launch):
    history = won_plot()
    history.seek(history.cursor - 1)
    driver = sit(launch, history)
    driver.scene.play(history.undone)
    ending = driver.scene.session.ending
    driver.quit()
    ending.close()
    driver = launch()
    driver.click("shinsengumi:play")
    assert isinstance(driver.scene, Crowning)
    driver.click("title")
    assert not driver.spots("shinsengumi:play")


def test_new_game_keeps_its_place_on_the_title_screen(launch):
    usual = launch().spot("jobutsu:new_game").box
    launch("jobutsu").quit()
    driver = launch()
    assert driver.spot("jobutsu:play") and driver.spot("jobutsu:new_game").box == usual

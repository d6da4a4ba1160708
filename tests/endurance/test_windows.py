"""The whole app in real processes: killed, closed, and two at once."""

import contextlib
import json
import subprocess
import sys

import pytest

from game.shinsengumi.rules import party
from saves.games import endings, in_progress
from saves.games.session import Session
from saves.past_games import queries
from saves.past_games.queries import Filter
from saves.settings import SettingsFile
from scenes.jobutsu import modes
from scenes.shinsengumi import modes as shinsengumi_modes
from tests.endurance.prepared import EVENING, stored_game
from tests.paths import ROOT
from tests.saves.stored import leave, solitaire

pytestmark = pytest.mark.long


class Window(subprocess.Popen):
    def click(self, spot=""):
        self.stdin.write(spot.encode() + b"\n")
        self.stdin.flush()
        shown = json.loads(self.stdout.readline())
        self.spots, self.texts = shown["spots"], shown["texts"]

    def clicks(self, *spots):
        for spot in spots:
            self.click(spot)

    def end_turn(self):
        self.click("end")
        if "confirm" in self.spots:
            self.click("confirm")

    def close(self):
        self.stdin.close()
        assert self.wait(30) == 0

    def die(self):
        self.kill()
        self.wait()


@pytest.fixture
def window(home):
    file = SettingsFile([])
    file.settings.speed, file.settings.window = "none", (960, 600)
    file.settings.offered = ["jobutsu", "shinsengumi"]
    file.save()

    def start(*words):
        command, pipe = [sys.executable, "-m", "tests.endurance.window", *words], subprocess.PIPE
        opened = Window(command, cwd=ROOT, stdin=pipe, stdout=pipe)
        stack.enter_context(opened)
        stack.callback(opened.kill)
        opened.click()
        return opened

    with contextlib.ExitStack() as stack:
        yield start
    assert not (home / "logs").exists()


def turns():
    listed = in_progress.listed(modes.POLICY, [])
    return {game.history.state.deal: game.history.state.turn for game in listed}


def test_a_killed_window_resumes_at_its_last_click(window):
    first = window("jobutsu", "--deal", "7")
    first.end_turn()
    first.end_turn()
    first.die()
    second = window()
    second.click("jobutsu:play")
    second.end_turn()
    second.close()
    assert turns() == {7: 4}


def test_a_killed_window_keeps_a_half_typed_poem_and_the_editors_last_letter(window):
    session = Session.begin(shinsengumi_modes.POLICY, stored_game(EVENING), [])
    session.ending.close()
    session.close()
    first = window("shinsengumi")
    first.clicks("next", "next", "theme:tea", "next", "=名月や逃げ")
    first.die()
    second = window()
    second.clicks("workshop", "tab:editor", "start:nothing", "=門番の")
    second.die()
    third = window()
    third.clicks("workshop", "tab:editor", "set:My set")
    assert "門番の" in third.texts
    third.clicks("back", "shinsengumi:play")
    assert "名月や逃げ" in third.texts
    third.close()


def test_a_killed_window_keeps_its_societies_and_a_change_of_seats(window):
    def quiet(state):
        return state.question.kind == "action" and state.turn == 0 and not party.waiting(state)

    before = leave(shinsengumi_modes.POLICY, stored_game(EVENING, quiet)).history
    first = window("shinsengumi")
    first.clicks("menu", "seats", "player:2:None", "=以蔵", "apply")
    first.die()
    second = window("shinsengumi")
    assert "以蔵" in second.texts
    second.close()
    (after,) = in_progress.listed(shinsengumi_modes.POLICY, [])
    assert after.history.setup == before.setup
    assert after.history.moves == [*before.moves, "seat 2 person 以蔵"]


def test_a_second_window_is_refused_the_first_ones_game_and_offered_another(window):
    solitaire(8, 1)
    first = window("jobutsu", "--deal", "7")
    first.end_turn()
    second = window("jobutsu")
    assert "open in another window" in second.texts
    second.click("others")
    assert {"elsewhere:0", "resume:1"} <= set(second.spots)
    second.click("resume:1")
    for each in (first, second, first):
        each.end_turn()
    first.close()
    second.close()
    assert turns() == {7: 4, 8: 3}


def test_par_that_a_kill_interrupted_is_worked_out_at_the_next_launch(window):
    solitaire(7, 5)
    session = in_progress.resume(modes.POLICY, [])
    session.play(["end"])
    session.ending.close()
    session.close()
    title = window()
    for _ in range(100):
        if not any(path for path in session.path.parents[1].glob("unfinished/*")):
            break
        title.click()
    title.close()
    assert endings.waiting(modes.POLICY, []) == []
    assert queries.find(Filter()).entries[0].result.par > 7

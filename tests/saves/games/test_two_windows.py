"""This process is one window, and a real second process is the other."""

import json
import subprocess
import sys

import pytest

from game.jobutsu.record import JobutsuHistory
from game.shinsengumi.rules.setup import Seat
from saves.disk import unsaved
from saves.disk.locks import InUseError
from saves.games import endings, in_progress
from saves.games.session import Session
from saves.jobutsu.policy import PAR
from saves.shinsengumi import poems
from saves.shinsengumi.company import Company, CompanyFile
from scenes.jobutsu.modes import POLICY
from tests.paths import ROOT
from tests.saves.mishaps import full_disk
from tests.saves.stored import crown, finished

OTHER_WINDOW = """
import json, sys
from game.jobutsu.record import JobutsuHistory
from saves.games import endings, in_progress
from saves.jobutsu.policy import PAR
from scenes.jobutsu.modes import POLICY
from saves.games.session import Session
from tests.saves.stored import crown
for line in sys.stdin:
    exec(line)
    print(json.dumps(globals().pop("answer", None)), flush=True)
"""
BEGIN = "session = Session.begin(POLICY, JobutsuHistory(7), []); session.play(['end', 'end'])"


class OtherWindow(subprocess.Popen):
    def tell(self, line):
        self.stdin.write(line.encode() + b"\n")
        self.stdin.flush()

    def answer(self):
        return json.loads(self.stdout.readline())

    def do(self, line):
        self.tell(line)
        return self.answer()

    def die(self):
        self.kill()
        self.wait()


@pytest.fixture
def other():
    command, pipe = [sys.executable, "-c", OTHER_WINDOW], subprocess.PIPE
    with OtherWindow(command, cwd=ROOT, stdin=pipe, stdout=pipe) as window:
        yield window


def test_one_window_owns_a_game_until_it_closes_it(other):
    other.do(BEGIN)
    (waiting,) = in_progress.listed(POLICY, [])
    assert waiting.elsewhere
    with pytest.raises(InUseError):
        in_progress.resume(POLICY, [])
    with pytest.raises(InUseError):
        in_progress.discard(POLICY, [], waiting.id)
    other.do("session.play(['end']); session.close()")
    assert in_progress.resume(POLICY, []).history.played == ["end"] * 3
    assert other.do("answer = in_progress.listed(POLICY, [])[0].elsewhere") is True
    assert not finished()


def test_a_killed_windows_claim_dies_with_it(other):
    other.do(BEGIN)
    other.die()
    assert [game.elsewhere for game in in_progress.listed(POLICY, [])] == [False]
    assert in_progress.resume(POLICY, []).history.played == ["end"] * 2


def test_an_ending_is_one_windows_and_its_draft_outlives_a_kill(other, home):
    other.do(f"{BEGIN}; session.play(['end'] * 4); session.ending.keep(PAR, ['half a line'])")
    other.do("session.close()")
    assert endings.waiting(POLICY, []) == []
    other.die()
    (ending,) = endings.waiting(POLICY, [])
    assert ending.tasks == {PAR: ["half a line"]}
    ending.done(PAR, par=15)
    assert list((home / "locks").iterdir()) == []


def test_a_game_that_could_not_be_saved_stays_this_windows_until_it_is(other):
    look = "answer = [(g.elsewhere, g.history.cursor) for g in in_progress.listed(POLICY, [])]"
    session = Session.begin(POLICY, JobutsuHistory(7), [])
    with full_disk():
        session.play(["end"])
        session.close()
    assert other.do(look) == [[True, 0]]
    unsaved.retry(now=True)
    assert other.do(look) == [[False, 1]]


def test_two_windows_crowning_at_once_keep_every_king(other):
    other.do("pass")
    other.tell("for n in range(25): crown(f'theirs {n}')")
    for n in range(25):
        crown(f"ours {n}")
        CompanyFile([]).remember(Company([Seat("龍馬")]))
    other.answer()
    unsaved.retry(now=True)
    other.do("from saves.disk import unsaved; unsaved.retry(now=True)")
    assert len(CompanyFile([]).load().kings) == 50


def test_kings_and_poems_that_a_full_disk_refused_join_the_other_windows(other):
    page = poems.Page("龍馬", 1, "月", [poems.Poem("Ito", 2, ["名月や"])])
    with full_disk():
        crown("龍馬")
        crown("Ito")
        poems.write("game", page, [])
    other.do("crown('Okita')")
    assert unsaved.retry(now=True) is None
    assert CompanyFile([]).load().kings == ["Okita", "龍馬", "Ito"]
    assert [poems.read(path, []) for path in poems.pages()] == [page]

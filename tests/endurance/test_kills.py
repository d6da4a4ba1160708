"""`--kills 200` makes this the long run."""

import json
import math
import subprocess
import sys
import time

import pytest

from saves.games import in_progress
from saves.games.game_folders import finished_folder, unfinished_folder
from tests.endurance.victim import POLICIES
from tests.endurance.writer import WORKS
from tests.paths import ROOT


def start(name):
    module = "victim" if name in POLICIES else "writer"
    command = [sys.executable, "-m", f"tests.endurance.{module}", name]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE)


def kills(name, request, dice):
    """Start a process and kill it, again and again. Yield what it had reported each time."""
    for _ in range(math.ceil(request.config.getoption("--kills") / len([*POLICIES, *WORKS]))):
        with start(name) as victim:
            lines = [victim.stdout.readline()]
            time.sleep(dice.uniform(0, 0.15))
            assert victim.poll() is None
            victim.kill()
            lines += victim.stdout.readlines()
        yield [json.loads(line) for line in lines if line.endswith(b"\n")]


def game_of(name):
    return POLICIES[name].rules.game


def finished(name):
    return [json.loads(path.read_bytes()) for path in finished_folder(game_of(name)).glob("*.json")]


def lengths(name, notices):
    """Return how many moves each stored game has, and fail if one is stored twice."""
    if game := in_progress.resume(POLICIES[name], notices):
        game.close()
    stored = [(record["id"], len(record["moves"])) for record in finished(name)]
    stored += [(game.marks.id, game.history.cursor)] if game else []
    assert len(dict(stored)) == len(stored)
    return dict(stored)


@pytest.mark.parametrize("name", POLICIES)
@pytest.mark.long
def test_a_killed_game_resumes_at_its_last_move_and_counts_once(name, request, dice):
    reported, notices = {}, []
    for reports in kills(name, request, dice):
        reported |= dict(reports)
        stored = lengths(name, notices)
        # A move may be saved and not yet reported, but never the other way round.
        assert all(stored[game] - moves in (0, 1) for game, moves in reported.items())
        assert not notices
        owed = {path.name for path in unfinished_folder(game_of(name)).glob("*.json")}
        assert owed == {path.name for path in finished_folder(game_of(name)).glob("*.json")}


@pytest.mark.parametrize("name", WORKS)
@pytest.mark.long
def test_killed_work_keeps_every_step_that_was_saved(name, request, dice, home):
    for reports in kills(name, request, dice):
        work = WORKS[name](notices := [])
        assert work.steps() - reports[-1] in (0, 1)
        work.close()
        assert (notices, list(home.rglob("*.damaged-*"))) == ([], [])


@pytest.mark.long
def test_two_copies_open_at_once_lose_no_finished_game():
    endings = []
    with start("jobutsu") as one, start("jobutsu") as other:
        last = {one: None, other: None}
        while len(endings) < 12:
            for victim, before in last.items():
                last[victim] = json.loads(victim.stdout.readline())
                if before and (last[victim][0] != before[0] or last[victim][1] != before[1] + 1):
                    endings.append(tuple(before))
        one.kill()
        other.kill()
    assert set(endings) <= {(record["id"], len(record["moves"])) for record in finished("jobutsu")}

"""`--events 200000` makes this the long run, and `--seed N` another one."""

import shutil
import socket
import subprocess
import sys

import pytest

from game import GAMES
from game.shinsengumi.cards import editing
from game.shinsengumi.cards.problems import problems
from saves.card_sets import set_file, set_library, set_text
from saves.disk import ambiguous_text
from saves.games import in_progress
from scenes.jobutsu import modes as jobutsu_modes
from scenes.shinsengumi import modes as shinsengumi_modes
from tests.endurance import prepared
from tests.endurance.fence import fenced
from tests.endurance.monkey import SIZES, CountingDriver, Monkey
from tests.endurance.starts import STARTS, every_screen

ROAMERS = 4
ROAMING_SHARE = 0.25  # of the events; the starts share the rest
STRAYS = 25  # acts in a row away from its start, after which a monkey is taken back


def check_what_is_stored(home):
    """Every game loads, and each playable set's file says what its editor last showed."""
    notices = []
    for policy in (jobutsu_modes.POLICY, shinsengumi_modes.POLICY):
        in_progress.listed(policy, notices)
    for entry in set_library.entries([]):
        if not any(problem.fault for problem in problems(entry.cards)):
            written = set_file.read(entry.folder / set_file.SET_FILE).cards
            assert set_text.same(written, editing.finished(entry.cards))
    assert [*notices, *home.rglob("*.damaged-*"), *home.rglob("edited-outside*")] == []


@pytest.fixture
def let_loose(request, dice, master, home, desk):
    """Return a function that has one monkey play, and tells how many events it sent."""

    def play(start, events, *, strays=None, lived_in=True):
        for name, folder in (("home", home), ("desk", desk)):
            shutil.rmtree(folder, ignore_errors=True)
            if lived_in or folder is desk:
                shutil.copytree(master / name, folder)
        ambiguous_text._answers.clear()  # as at a new launch
        settings = {"language": dice.choice(["ja", "en"]), "offered": list(GAMES) * lived_in}
        driver = CountingDriver(size=SIZES[0], large_text=dice.random() < 0.3, **settings)
        try:
            start.walk(driver)
            monkey, away = Monkey(driver, dice, prepared.files_to_drop(desk)), 0
            while driver.sent < events and away != strays:
                monkey.act()
                away = 0 if start.is_reached(driver) else away + 1
            sent = driver.sent
            monkey.find_the_way_out()
        finally:
            driver.quit()
        check_what_is_stored(home)
        return sent

    return play


@pytest.mark.long
def test_every_screen_has_a_monkey():
    assert {name for start in STARTS.values() for name in start.screens.split()} == every_screen()


@pytest.mark.long
@pytest.mark.parametrize("name", STARTS)
def test_a_monkey_breaks_nothing_at(name, let_loose, request):
    left = request.config.getoption("--events") * (1 - ROAMING_SHARE) / len(STARTS)
    while left > 0:
        left -= let_loose(STARTS[name], left, strays=STRAYS)


@pytest.mark.long
@pytest.mark.parametrize("number", range(ROAMERS))
def test_a_roaming_monkey_breaks_nothing(number, let_loose, request):
    events = request.config.getoption("--events") * ROAMING_SHARE / ROAMERS
    let_loose(STARTS["title"], events, lived_in=number % 2)


def test_the_fence_stops_other_folders_programs_and_addresses(tmp_path):
    (inside := tmp_path / "inside").mkdir()
    with socket.create_server(("127.0.0.1", 0)) as other:
        for cross in (
            lambda: (tmp_path / "file").write_bytes(b""),
            lambda: (inside / "file").rename(tmp_path / "file"),
            lambda: subprocess.run([sys.executable, "-c", ""], check=True),
            lambda: socket.create_connection(other.getsockname()).close(),
        ):
            (inside / "file").write_bytes(b"")
            with (
                pytest.raises(AssertionError),
                fenced([inside], None),
                pytest.raises(PermissionError),
            ):
                cross()
    assert list(tmp_path.iterdir()) == [inside]

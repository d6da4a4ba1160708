"""A save that was cut short is never offered to be continued."""

import pytest

from game.jobutsu.record import JobutsuHistory
from game.shinsengumi.campaign.course import KYOTO
from saves.games import in_progress
from saves.runs import under_way
from saves.runs.run_file import RunFile
from tests.game.shinsengumi.campaign.travelling import travelled
from tests.scenes.jobutsu.hands import shelve


@pytest.fixture
def saves(home):
    shelve(JobutsuHistory(7))
    RunFile.begin(KYOTO, travelled(""), []).release()
    return {path: path.read_bytes() for path in home.glob("*/playing/*.json")}


def counts():
    return in_progress.count("jobutsu"), under_way.count("kyoto")


def test_a_game_or_a_run_that_is_cut_anywhere_is_not_counted(saves):
    assert counts() == (1, 1)
    for end in (0, 1, 40, -3, -2):
        for path, data in saves.items():
            path.write_bytes(data[:end])
        assert counts() == (0, 0)


def test_the_title_offers_no_continue_and_says_where_the_files_are(saves, launch):
    for path, data in saves.items():
        path.write_bytes(data[:40])
    driver = launch()
    assert not driver.says("Continue") and driver.says("damaged-1")
    for path, data in saves.items():
        assert path.with_name(f"{path.name}.damaged-1").read_bytes() == data[:40]

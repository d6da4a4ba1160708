"""Past games, and the chooser of games in progress."""

import shutil
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from game.reason import Text
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules.setup import Setup
from saves.disk import locks
from saves.games import in_progress
from saves.past_games import index, queries
from saves.past_games.queries import Filter
from scenes.common.games_in_progress import GamesInProgress
from scenes.common.past_games import PastGames
from scenes.common.replay import Replay
from scenes.jobutsu import modes
from scenes.shinsengumi import modes as shinsengumi_modes
from tests.saves.past_games.test_past_games import RELEASED, store
from tests.saves.stored import company, shelved, solitaire, won_by_ito
from tests.scenes.shinsengumi.playing import CLASSIC, mixed, people

SIX = ("坂本龍馬", "Katsura", "西郷どん", "Ito", "Takasugi", "お龍")


def test_both_games_are_listed_filtered_and_opened_on_their_tables(launch):
    solitaire(12, 6)
    won_by_ito()
    driver = launch()
    driver.click("past_games")
    assert [entry.game for entry in driver.scene.page.entries] == ["shinsengumi", "jobutsu"]
    assert all(map(driver.says, ("Ito won", "Lost on turn 6", "Deal 12", "Today")))
    for game in ("jobutsu", "shinsengumi"):
        driver.click(f"only:{game}")
        assert driver.spots("game:") == ["game:0"]
        driver.click("game:0")
        assert isinstance(driver.scene.script, Replay)
        assert driver.scene.session.rules.game == game
        driver.scene.close()
        driver.settle()
    driver.click("search")
    for words, found in (("龍", 1), ("x", 0)):
        driver.type(words)
        driver.settle()
        assert len(driver.spots("game:")) == found
    assert driver.says("No game matches")


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("large", [False, pytest.param(True, marks=pytest.mark.long)])
def test_the_first_releases_games_and_six_players_fit_both_lists(launch, home, language, large):
    shutil.copytree(RELEASED, home, dirs_exist_ok=True)
    in_progress.discard(shinsengumi_modes.POLICY, [], company(*SIX).marks.id)
    company(*SIX)
    company(*SIX[:3])
    driver = launch(language=language, large_text=large)
    driver.click("past_games")
    assert len(driver.spots("game:")) == 5
    assert driver.says({"ja": "Itoの勝ち", "en": "Ito won"}[language])
    assert not driver.ui.cramped
    driver.click("close")
    driver.click("shinsengumi:others")
    assert all(map(driver.says, SIX))
    assert not driver.ui.cramped


def test_a_long_list_is_read_off_the_windows_thread_and_scrolls_to_its_end(launch, monkeypatch):
    for number in range(300):
        store(number, f"{number // 25 + 1:02}-{number % 25 + 1:02}", deal=1000 + number)
    threads, refresh = set(), index.refresh

    def watched(*args, **options):
        threads.add(threading.current_thread())
        return refresh(*args, **options)

    monkeypatch.setattr(index, "refresh", watched)
    driver = launch("jobutsu", "--deal", 1007)
    assert driver.scene.session.marks.assisted
    driver.app.go_home()
    driver.settle()
    driver.click("past_games")
    driver.click("jobutsu:statistics")
    driver.click("past_games")
    assert isinstance(driver.scene, PastGames)
    assert driver.says("Deal 1299")
    driver.hover("game:0")
    driver.wheel(999)
    driver.settle()
    assert driver.says("Deal 1000")
    assert threads
    assert threading.current_thread() not in threads


def test_a_game_whose_file_has_gone_is_explained(launch):
    solitaire(12, 6)
    driver = launch()
    driver.click("past_games")
    driver.scene.page.entries[0].path.unlink()
    driver.click("game:0", settle=False)
    driver.app.files.deliver(wait=5)
    driver.send()
    assert driver.says("There is no file")


def test_any_game_in_progress_can_be_continued_or_abandoned(launch):
    for deal in (1, 2, 3):
        solitaire(deal, deal)
    driver = launch()
    assert driver.says("2 more")
    driver.click("jobutsu:others")
    first, second, _ = (game.history.state.deal for game in driver.scene.waiting)
    for answer, left in (("cancel", 3), ("confirm", 2)):
        driver.click("discard:0")
        assert driver.says("counts as a loss")
        driver.click(answer)
        assert len(driver.spots("resume:")) == left
    (entry,) = queries.find(Filter()).entries
    assert (entry.deal, entry.outcome) == (first, "abandoned")
    driver.click("resume:0")
    assert driver.scene.session.history.state.deal == second


def test_a_game_in_another_window_is_offered_once_that_lets_it_go(launch, monkeypatch):
    solitaire(1, 1)
    theirs = solitaire(2, 2)
    held = {Path(theirs.path).stem}
    monkeypatch.setattr(locks, "held_elsewhere", lambda name: any(id in name for id in held))
    driver = launch()
    driver.click("jobutsu:others")
    assert isinstance(driver.scene, GamesInProgress)
    assert (len(driver.spots("elsewhere:")), len(driver.spots("discard:"))) == (1, 1)
    assert driver.says("another window")
    held.clear()
    driver.send(seconds=4)
    driver.settle()
    assert len(driver.spots("resume:")) == len(in_progress.listed(modes.POLICY, [])) == 2


@pytest.mark.parametrize("large_text", [False, True])
def test_a_game_in_progress_names_its_card_sets(launch, large_text):
    mine = replace(CLASSIC, cards=CLASSIC.cards[::-1], name=Text("猫組", "Cats"))
    tables = {
        "Classic": Setup(people(2)),
        "Societies": Setup(people(6), **mixed(*societies.IDS)),
        "Your own set": Setup(people(3), cards=replace(CLASSIC, rally_below=2)),
        "Cats, Societies": Setup(
            people(2), cards=societies.load("ninja"), decks=(societies.load("ninja"), mine)
        ),
    }
    for setup in tables.values():
        shelved(shinsengumi_modes.POLICY, ShinsengumiHistory(setup))
    driver = launch(large_text=large_text)
    driver.click("shinsengumi:others")
    assert tables.keys() <= set(driver.ui.texts)
    assert not driver.ui.cramped

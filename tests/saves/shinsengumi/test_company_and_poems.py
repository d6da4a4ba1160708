import json
import shutil
import tempfile
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given

from game.shinsengumi.rules.setup import Seat
from saves.shinsengumi import poems
from saves.shinsengumi.company import NEW_EVENING_AFTER, Company, CompanyFile, Played
from tests.fuzz import mangled
from tests.paths import SAMPLES
from tests.saves.stored import crown

STORED = SAMPLES / "home-1" / "shinsengumi"
STORED_PAGE = next((STORED / "poems").iterdir())


@pytest.fixture
def folder(home):
    return Path(shutil.copytree(STORED, home / "shinsengumi"))


def test_the_stored_files_of_version_1_still_open(folder):
    seats = [Seat("沖田総司", 2), Seat("Ryōma", 1, "hard")]
    assert CompanyFile([]).load() == Company(seats, "short", True, None, ["沖田総司"])
    poem = poems.Poem("Ryōma", 1, ["名月や", "逃げる背中を", "よく照らす"])
    page = poems.Page("キング沖田総司", 2, "月", [poem], date(2026, 12, 25))
    assert [poems.read(path, []) for path in poems.pages()] == [page]


def test_the_stored_company_of_version_2_still_opens(folder):
    shutil.copy(SAMPLES / "home-2" / "shinsengumi" / "company.json", folder)
    company = CompanyFile([]).load()
    assert (company.plays, company.decks, company.party) == ("societies", ["ninja", ""], True)
    assert (company.gods["Ryōma"], company.crowns_of("沖田総司")) == ("締め切り", 2)
    assert company.tonight[0].points == {"沖田総司": 9, "Ryōma": 4}


def test_a_game_counts_once_and_a_long_pause_begins_another_evening(folder):
    file = CompanyFile([])
    before = file.load()
    for key, ended in (("a", 0), ("a", 5), ("b", NEW_EVENING_AFTER)):
        file.score(Played(key, "沖田総司", {"沖田総司": 9}, ended))
    file.worship("Ryōma", "fox")
    file.remember(before)
    company = file.load()
    assert ([game.key for game in company.tonight], company.gods) == (["a", "b"], {"Ryōma": "fox"})
    assert company.crowns_of("沖田総司") == 3  # one is from version 1
    file.score(Played("c", "Ryōma", {"Ryōma": 9}, 2 * NEW_EVENING_AFTER + 1))
    assert [game.key for game in file.load().tonight] == ["c"]


def test_a_crown_won_in_another_window_is_kept(folder):
    file = CompanyFile([])
    company = file.load()
    crown("Ryōma")
    file.remember(company)
    assert file.load().kings == ["沖田総司", "Ryōma"]


def test_a_newer_company_is_never_written_over(folder):
    (folder / "company.json").write_text(newer := '{"version": 3}')
    crown("Ryōma", notices := [])
    assert (folder / "company.json").read_text() == newer
    assert notices[0].key == "common/files.left_alone"


@pytest.mark.parametrize("crests", [(1, 1), (1, 7)])
def test_a_company_with_impossible_crests_is_set_aside(folder, crests):
    seats = [{"name": str(place), "crest": crest} for place, crest in enumerate(crests)]
    (folder / "company.json").write_text(json.dumps({"version": 1, "seats": seats}))
    assert CompanyFile(notices := []).load() == Company()
    assert notices[0].key == "common/files.set_aside"


@given(mangled(STORED_PAGE.read_bytes()))
def test_any_page_is_read_or_kept_and_explained(data):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "page.json")).write_bytes(data)
        assert bool(poems.read(path, notices := [])) != bool(notices)
        assert [kept.read_bytes() for kept in Path(folder).iterdir()] == [data]


def test_the_companys_library_sets_follow_a_moved_folder(home, monkeypatch, tmp_path):
    inside, outside = "card-sets/家族/set.toml", str(tmp_path / "own.toml")
    CompanyFile([]).remember(Company(cards=str(home / inside), decks=["", "tosa", outside]))
    monkeypatch.setenv("FUDAYA_HOME", str(moved := home.rename(tmp_path / "moved")))
    company = CompanyFile([]).load()
    assert (company.cards, company.decks) == (str(moved / inside), ["", "tosa", outside])


def test_a_library_sets_whole_path_from_another_computer_leads_to_this_ones(home):
    (path := home / "card-sets/家族/set.toml").parent.mkdir(parents=True)
    path.touch()
    CompanyFile([]).remember(Company(cards=r"C:\Users\Ito\fudaya\card-sets\家族\set.toml"))
    assert CompanyFile([]).load().cards == str(path)


def test_a_game_dated_in_the_future_does_not_hold_the_evening_open():
    CompanyFile([]).score(Played("a", "Ito", {}, ended=2**40))
    crown("龍馬")
    assert [game.winner for game in CompanyFile([]).load().tonight] == ["龍馬"]

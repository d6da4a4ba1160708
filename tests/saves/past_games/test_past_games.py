import contextlib
import json
import os
import shutil
import sqlite3
from statistics import fmean

import pytest

from game.shuffle import Dice
from saves.disk import folders
from saves.games.game_folders import finished_folder
from saves.past_games import index, queries, summaries
from saves.past_games.queries import Filter, Tally
from tests.paths import SAMPLES

RELEASED = SAMPLES / "home-1"
COMPANY = [{"name": "龍馬", "crest": 1}, {"name": "Ito", "crest": 2, "level": "hard"}]


def store(name, day, status="won", game="jobutsu", turns=16, result=(), **keys):
    result = {"status": status, "turns": turns, **dict(result)}
    path = finished_folder(game) / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    record = {"finished": f"2026-{day}T10:00:00+09:00", "result": result} | keys
    path.write_text(json.dumps(record), "utf-8")
    return path


def names(**wanted):
    return [entry.path.stem for entry in queries.find(Filter(**wanted)).entries]


@pytest.fixture
def mixed():
    store("a", "01-05", deal=7)
    store("b", "02-01", "lost", deal=77, daily="2026-02-01")
    store("c", "02-03", game="shinsengumi", seats=COMPANY, result={"winner": 0, "points": [7, 2]})
    store("d", "03-01", game="shinsengumi", seats=COMPANY, result={"winner": 1, "points": [0, 7]})
    store("e", "03-02", "abandoned", deal=8)
    store("lesson", "03-03", deal=9, guided=True)


@pytest.mark.parametrize(
    ("wanted", "expected"),
    [
        ({}, "edcba"),
        ({"game": "shinsengumi"}, "dc"),
        ({"outcome": "lost"}, "db"),
        ({"game": "jobutsu", "outcome": "won"}, "a"),
        ({"words": "７"}, "a"),
        ({"words": "ｉｔ"}, "dc"),
        ({"words": "2026/2"}, "cb"),
        ({"words": "2026-02-03"}, "c"),
        ({"words": "2/3"}, "c"),
        ({"words": "%' OR 1 --"}, ""),
        ({"words": "9" * 30}, ""),
    ],
)
def test_the_list_is_newest_first_and_can_be_filtered(mixed, wanted, expected):
    assert names(**wanted) == list(expected)


def test_a_page_knows_the_total(mixed):
    page = queries.find(Filter(), 3, 1)
    assert (page.first, [entry.name for entry in page.entries], page.total) == (3, ["b.json"], 5)


def test_deals_dailies_and_bests(mixed):
    store("quick", "04-01", turns=14, deal=5, result={"par": 14})
    store("clever", "04-02", turns=15, deal=6, result={"par": 18})
    assert [queries.played(deal) for deal in (7, 8, 9, 1)] == [True, True, False, False]
    assert [entry.daily for entry in queries.dailies("jobutsu")] == ["2026-02-01"]
    assert [entry.deal for entry in queries.best(2, most=9)] == [5, 6, 7]
    assert [entry.deal for entry in queries.best(2, against_par=True, most=9)] == [6, 5]
    assert [entry.result.turns for entry in queries.best(2, deal=7)] == [16]


def test_only_new_and_changed_files_are_read_again(mixed, monkeypatch):
    names()
    read, opened = summaries.read, []
    monkeypatch.setattr(summaries, "read", lambda *args: opened.append(args[1]) or read(*args))
    store("f", "05-01")
    os.utime(store("a", "01-05", result={"par": 15}), ns=(1, 1))
    (finished_folder("jobutsu") / "b.json").unlink()
    assert names(game="jobutsu") == ["f", "e", "a"]
    assert sorted(opened) == ["a.json", "f.json"]


def test_an_old_file_edited_in_place_is_found_by_the_thorough_check(mixed):
    os.utime(finished_folder("jobutsu"), (1, 1))
    names()
    os.utime(store("a", "01-05", "lost"), (2, 2))
    assert index.check_every_file()
    assert names(outcome="lost") == ["d", "b", "a"]
    assert not index.check_every_file()


def test_a_damaged_or_unwritable_index_only_costs_time(mixed):
    names()
    (index_file,) = folders.cache().iterdir()
    index_file.write_bytes(index_file.read_bytes()[:5000] + b"\xff" * 50_000)
    assert len(names()) == 5
    shutil.rmtree(folders.cache())
    folders.cache().write_bytes(b"a file in the folder's place")
    assert len(names()) == 5


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET entry = x'7b00'",
        "UPDATE games SET entry = NULL",
        "UPDATE games SET entry = CAST(x'ff' AS TEXT)",
        "ALTER TABLE games RENAME entry TO other",
    ],
)
def test_damage_that_sqlite_does_not_notice_has_the_index_made_again(mixed, damage):
    before = names()
    (index_file,) = folders.cache().iterdir()
    with contextlib.closing(sqlite3.connect(index_file)) as database:
        database.executescript(damage)
    damaged = index_file.read_bytes()
    assert names() == before
    assert index_file.read_bytes() != damaged


def test_the_thorough_check_finds_games_that_a_damaged_page_hides(mixed):
    before = names()
    (index_file,) = folders.cache().iterdir()
    with contextlib.closing(sqlite3.connect(index_file)) as database:
        query = "SELECT (rootpage - 1) * page_size FROM sqlite_master, pragma_page_size"
        (start,) = database.execute(f"{query} WHERE name = 'by_moment'").fetchone()
    data = bytearray(index_file.read_bytes())
    data[start + 4] -= 2  # the page's count of rows
    index_file.write_bytes(data)
    assert index.check_every_file()
    assert names() == before


def test_cancelling_the_check_for_damage_keeps_the_index(mixed, monkeypatch):
    def cancel(done, total):
        raise KeyboardInterrupt

    names()
    (index_file,) = folders.cache().iterdir()
    monkeypatch.setattr("saves.past_games.database._STEPS_BETWEEN_REPORTS", 1)
    with pytest.raises(KeyboardInterrupt):
        index.check_every_file(cancel, games=())
    assert index_file.exists()


def test_files_that_cannot_be_read_are_counted_and_left(mixed):
    store("huge", "01-01", deal=10**30)
    store("cut", "01-01").write_bytes(b'{"fini')
    (finished_folder("jobutsu") / "folder.json").mkdir()
    assert (len(names()), queries.unreadable(), queries.unreadable("shinsengumi")) == (5, 3, 0)


def test_the_games_of_the_first_release_are_listed_with_their_winners(home):
    shutil.copytree(RELEASED, home, dirs_exist_ok=True)
    assert queries.find(Filter()).total == 4
    assert index.work_out_winners()
    assert not index.work_out_winners()
    (entry,) = queries.find(Filter("shinsengumi")).entries
    assert (entry.winner.name, entry.result.points) == ("Ito", (5, 4, 5, 7))


def counted(games):
    """Tally (status, turns, par), oldest first, without the database."""
    runs = "".join("w" if status == "won" else " " for status, _, _ in games).split(" ")
    turns = [turns for status, turns, _ in games if status == "won"]
    over = [turns - par for status, turns, par in games if status == "won" and par]
    streaks = len(runs[-1]), max(map(len, runs))
    return Tally(len(games), len(turns), *streaks, min(turns), fmean(turns), min(over), fmean(over))


def test_the_tallies_agree_with_counting_every_result():
    dice, kinds = Dice(1), {}
    for number in range(150):
        status, turns = dice.choice(["won", "won", "lost", "abandoned"]), 12 + dice.below(9)
        toll, assisted = dice.choice([2, 3]), dice.choice([False, True])
        day, par = f"{number % 12 + 1:02}-{number // 12 + 1:02}", dice.choice([None, 15, 17])
        store(number, day, status, turns=turns, result={"par": par}, toll=toll, assisted=assisted)
        kinds.setdefault((toll, assisted), {})[day] = (status, turns, par)
    assert queries.tallies() == {
        kind: counted([games[day] for day in sorted(games)]) for kind, games in kinds.items()
    }


def test_games_sort_by_the_moment_and_not_by_the_clock_face():
    store("tokyo", "12-25", finished="2026-12-25T10:00:00+09:00")
    store("london", "12-25", finished="2026-12-25T05:00:00+00:00")
    store("undated", "12-25", finished="yesterday")
    assert names() == ["london", "tokyo", "undated"]


def test_a_result_that_an_editor_saved_as_utf_16_counts():
    path = store("edited", "12-25")
    path.write_text(path.read_text("utf-8"), "utf-16")
    assert names() == ["edited"]


def test_unaided_wins_count_as_silver_at_par_and_as_gold_under_it():
    for number, turns in enumerate((13, 14, 14, 15, 15, 16)):
        store(f"won{number}", "01-05", turns=turns, result={"par": 15})
    store("helped", "01-06", turns=14, result={"par": 15}, assisted=True)
    store("lost", "01-07", "lost", turns=6, result={"par": 15})
    store("ascetic", "01-08", turns=14, result={"par": 15}, toll=3)
    index.check_every_file()
    assert (queries.medals(2), queries.medals(3)) == ((2, 3), (0, 1))

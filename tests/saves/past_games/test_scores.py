"""Shinsengumi's statistics, from the index."""

import json
import shutil
from collections import Counter
from dataclasses import replace

import pytest

from game.shinsengumi import record
from game.shinsengumi.cards import card_file, societies
from saves.disk import folders
from saves.past_games import index, queries
from saves.past_games.queries import Score
from scenes.shinsengumi.modes import POLICY
from tests.paths import SAMPLES
from tests.saves.past_games.test_past_games import store
from tests.saves.stored import leave


def deck(name):
    return card_file.to_data(societies.load(name))


def played(name, levels=(None, "normal"), winner=0, day="01-01", status="won", **keys):
    seats = [{"name": str(at), "level": level} for at, level in enumerate(levels)]
    result = {"winner": winner, "points": [1] * len(seats), "seats": seats}
    keys = {"seats": seats, "cards": deck("ninja")} | keys
    return store(name, day, status, "shinsengumi", result=result, **keys)


def test_games_count_by_the_persons_own_deck_and_the_rivals_level():
    own = card_file.to_data(replace(societies.load("ninja"), id="mine"))
    played("a", ("hard", None, "hard"), 1, decks=[None, deck("octopus"), deck("traders")])
    played("b", ("hard", None, "hard"), 0, decks=[None, deck("octopus"), None])
    played("c", (None, "easy", "hard"), 2, decks=[None, deck("octopus"), None])
    played("d", cards=deck("classic"))
    played("e", winner=None, status="abandoned", cards=own)
    assert sorted(queries.scores()) == [
        Score("classic", "normal", False, 2, 1, 1),
        Score("custom", "normal", False, 2, 1, 0),
        Score("ninja", "mixed", False, 3, 1, 0),
        Score("octopus", "hard", False, 3, 2, 1),
    ]


@pytest.mark.parametrize(
    ("keys", "assisted"),
    [
        ({"assisted": True}, True),
        ({"party": True}, True),
        ({"moves": ["seat 0 hard A", "draw", "seat 0 person A"]}, True),
        ({"moves": ["seat 1 easy B"]}, True),
        ({"moves": ["seat 0 person New name", "seat 1 normal B"]}, False),
    ],
)
def test_what_makes_a_game_assisted(keys, assisted):
    played("a", **keys)
    assert queries.scores() == [Score("ninja", "normal", assisted, 2, 1, 1)]


def test_only_one_person_in_a_counted_mode_is_counted():
    played("two people", (None, None, "easy"))
    played("nobody", ("easy", "easy"))
    played("another mode", mode="kyoto")
    played("lesson", guided=True)
    assert queries.scores() == []


def test_a_daily_table_counts_by_the_first_game_to_end():
    played("b", winner=1, day="01-01", mode="daily", daily="2026-01-01")
    played("a", winner=0, day="01-02", mode="daily", daily="2026-01-01")
    assert queries.scores() == [Score("ninja", "normal", False, 2, 1, 0)]


def test_a_game_of_the_first_release_counts_once_its_winner_is_worked_out(home):
    shutil.copytree(SAMPLES / "home-1", home, dirs_exist_ok=True)
    (path,) = home.glob("shinsengumi/finished/*")
    game = json.loads(path.read_bytes())
    for seat, level in zip(game["seats"], ("easy", "easy", "easy", None), strict=True):
        seat["level"] = level
    path.write_text(json.dumps(game), "utf-8")
    assert queries.scores() == []
    index.work_out_winners()
    assert queries.scores() == [Score("classic", "easy", False, 4, 1, 1)]


@pytest.mark.long
@pytest.mark.parametrize("sample", ["version-2.json", "version-3.json", "version-2-leap.json"])
def test_stored_games_of_societies_count_as_replaying_them_says(sample):
    game = json.loads((SAMPLES / "shinsengumi" / sample).read_bytes())
    expected = Counter()
    for person in range(len(game["seats"])):
        seats = [seat | {"level": "hard"} for seat in game["seats"]]
        seats[person]["level"] = None
        history = record.from_record(game | {"seats": seats})
        leave(POLICY, history)
        expected[societies.label(history.setup.cards_of(person))] += history.state.winner == person
    scores = queries.scores()
    assert {score.society: score.won for score in scores} == expected
    assert sum(score.played for score in scores) == len(game["seats"])


def test_an_index_of_an_earlier_schema_is_replaced():
    folders.cache().mkdir(parents=True)
    (old := folders.cache() / "past-games-2.sqlite3").write_bytes(b"SQLite format 3\0")
    played("a")
    assert len(queries.scores()) == 1
    assert not old.exists()

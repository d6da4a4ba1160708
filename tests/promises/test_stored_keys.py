"""The keys of saved games, which a release's docs invite scripts to read. Add, never take out."""

import json

from tests.saves import stored

ANY_GAME = {"game", "version", "deal", "moves", "id", "started", "assisted", "guided", "daily"}


def only_game(folder):
    (path,) = folder.glob("*.json")
    return json.loads(path.read_bytes())


def test_a_game_in_progress(home):
    stored.solitaire(7, 1)
    assert only_game(home / "jobutsu/playing").keys() >= ANY_GAME


def test_a_finished_game_of_jobutsu(home):
    stored.solitaire(7, 6)
    game = only_game(home / "jobutsu/finished")
    assert game.keys() >= ANY_GAME | {"finished"}
    assert game["result"].items() >= {"status": "lost", "turns": 7}.items()


def test_a_finished_game_of_shinsengumi(home):
    stored.won_by_ito()
    game = only_game(home / "shinsengumi/finished")
    assert game.keys() >= ANY_GAME | {"finished"}
    assert game["result"].keys() >= {"status", "turns", "winner", "points", "seats"}
    assert game["result"]["seats"][0].keys() >= {"name", "crest", "level"}

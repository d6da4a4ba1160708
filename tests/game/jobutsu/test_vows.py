from collections import Counter
from functools import cache

import pytest

from assets import puzzle_files
from assets.wording.words import word
from game.jobutsu import sage
from game.jobutsu.cards import DECK
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.variant import ORDINARY
from game.jobutsu.vows import VOWS, kept, standing
from game.reason import LANGUAGES, Reason


def ids(history, par=None):
    return {vow.id for vow in kept(history, par)}


_PAR = 30
_example = cache(puzzle_files.vow_record)


@pytest.mark.parametrize("vow", VOWS, ids=lambda vow: vow.id)
def test_a_stored_record_keeps_each_vow(vow):
    history = puzzle_files.vow_record(vow.id)
    par = sage.par(history) if vow.id == "ascetic_par" else None
    assert vow.id in ids(history, par)
    for language in LANGUAGES:
        keys = (f"{vow.id}.name", f"{vow.id}.task", f"rank.{vow.rank}")
        assert all(word(Reason(f"pilgrimage/vows.{key}"), language) for key in keys)


def test_every_vow_but_the_first_is_broken_by_some_win():
    wins = [ids(puzzle_files.vow_record(vow.id)) for vow in VOWS]
    assert set.intersection(*wins) == {"release"}


def test_a_game_keeps_no_vow_before_it_is_won():
    history = puzzle_files.vow_record("six")
    history.seek(history.cursor - 1)
    assert not kept(history)


def test_level_with_par_is_not_under_it():
    history = puzzle_files.vow_record("ascetic_par")
    turns = history.state.turn
    assert ["ascetic_par" in ids(history, par) for par in (None, turns, turns + 1)] == [0, 0, 1]


@pytest.mark.parametrize("vow", VOWS, ids=lambda vow: vow.id)
def test_a_vows_standing_is_borne_out_by_how_each_game_ends(vow):
    seen = set()
    for game in map(_example, ("no_cause", "six", vow.id)):
        keeps = vow in kept(game, _PAR)
        for cursor in range(0, len(game.moves), 3):
            game.seek(cursor)
            found = standing(vow, game, _PAR, par_known=True)
            assert found != ("broken" if keeps else "met"), cursor
            seen.add(found)
        game.seek(len(game.moves))
    assert seen - {"broken"}


@pytest.mark.parametrize(
    ("vow", "moves", "expected"),
    [
        ("every_turn", ["trash toku1", "end"], "open"),
        ("every_turn", ["end"], "broken"),
        ("no_cause", ["use en", "pick in"], "broken"),
        ("no_bond", ["use en", "done"], "open"),
        ("no_bond", ["use en", "pick in"], "broken"),
        ("ascetic", [], "broken"),
        ("early_love", ["trash toku1", "end", "trash toku1", *["end"] * 4], "open"),
        ("early_love", ["trash toku1", "end", "trash toku1", *["end"] * 5], "broken"),
    ],
)
def test_a_vow_is_ruled_out_as_soon_as_it_is_broken(vow, moves, expected):
    top = ["en", "in", "toku1"]
    deck = top + list((Counter(DECK) - Counter(top)).elements())
    game = JobutsuHistory(1, ORDINARY, (tuple(deck),))
    game.replay(moves)
    (found,) = (one for one in VOWS if one.id == vow)
    assert standing(found, game, None, par_known=False) == expected

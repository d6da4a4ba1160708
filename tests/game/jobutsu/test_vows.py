import pytest

from assets import puzzle_files
from assets.wording.words import word
from game.jobutsu import sage
from game.jobutsu.vows import VOWS, kept
from game.reason import LANGUAGES, Reason


def ids(history, par=None):
    return {vow.id for vow in kept(history, par)}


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

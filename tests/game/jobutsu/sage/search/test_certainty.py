"""A win is called sure only when no luck can spoil it."""

from dataclasses import replace

import pytest

from game.jobutsu import rules
from game.jobutsu.sage.search.certainty import sure_line
from game.jobutsu.state import State
from tests.scenes.jobutsu.hands import until_sure


def test_no_finish_is_offered_where_the_win_is_not_sure():
    stranded = State(hand=("toku1", "zaiyoku"), beyond=("toku2",) * 28)
    assert not sure_line(rules.view(stranded))
    assert not sure_line(rules.view(rules.start(7)))


@pytest.mark.long
@pytest.mark.parametrize("deal", range(1, 5))
def test_a_win_called_sure_is_won_however_the_cards_fall(deal):
    for luck in range(3):
        state = until_sure(deal).state
        state = replace(state, deal=luck, shuffles=state.shuffles[: state.crossings + 1])
        while state.status == "playing":
            moves = sure_line(rules.view(state))
            assert moves and state.turn < 40
            for move in moves:
                state = rules.apply(state, move)[0]
        assert state.status == "won"

"""The sage's calls, arguments and fields that a release's docs have shown. Add, never take out."""

import pytest

from game.jobutsu import record, rules, sage
from game.reason import Reason


class CancelledError(Exception):
    pass


def history_of(moves):
    return record.from_record({"game": "jobutsu", "version": 1, "deal": 7, "moves": moves})


@pytest.fixture(scope="module")
def lost():
    """Nothing is trashed, so the first toll cannot be paid."""
    return history_of(["end"] * 6)


def test_advice_and_its_reasons():
    view = rules.view(history_of([]).state)
    advice = sage.advise(view=view)
    assert isinstance(advice, sage.Advice)
    assert (advice.win > 0.9, advice.turns > 5, advice.doom) == (True, True, None)
    assert history_of(list(advice.moves)).cursor == len(advice.moves) > 0
    assert isinstance(sage.explain(view=view, advice=advice), Reason)
    explanation = sage.explanation(view=view, advice=advice)
    assert explanation.plan == sage.clicks(view=view, moves=advice.moves) != ()
    assert all(isinstance(claim.words, Reason) for claim in explanation.claims)
    assert any(claim.rival for claim in explanation.claims)


def test_doom_is_a_reason(lost):
    assert isinstance(sage.advise(rules.view(lost.state)).doom, Reason)


def test_par_is_the_length_of_the_sages_game(lost):
    told = []

    def progress(done, total):
        told.append(done <= total)

    last = sage.play_out(state=history_of([]).state, progress=progress)
    game = sage.par_game(history=lost, progress=progress)
    assert last.status == game.state.status == "won"
    assert sage.par(history=lost, progress=progress) == last.turn == game.state.turn
    assert set(told) == {True}


def test_a_review_of_a_loss(lost):
    review = sage.review(history=lost, progress=None)
    assert (len(review.points), len(review.decisions), len(review.mistakes)) == (7, 6, 3)
    assert review.deciding in review.decisions
    assert review.habit
    assert all(isinstance(mistake.why, Reason) for mistake in review.mistakes)
    assert 0 < sage.last_chance(history=lost, progress=None) < lost.cursor


@pytest.mark.parametrize("name", ["play_out", "par", "par_game", "last_chance", "review"])
def test_progress_may_raise_to_cancel(lost, name):
    def cancel(done, total):
        raise CancelledError

    with pytest.raises(CancelledError):
        getattr(sage, name)(history_of([]).state if name == "play_out" else lost, cancel)

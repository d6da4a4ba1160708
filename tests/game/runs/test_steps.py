"""The frame of a run, tried on the Road to Kyoto."""

import msgspec
import pytest

from game.reason import RecordError
from game.runs import steps
from game.shinsengumi.campaign import picks, stages
from game.shinsengumi.campaign.course import KYOTO
from tests.game.shinsengumi.campaign.travelling import TO_MIBU, after_game, travelled


def stored(run):
    return msgspec.json.decode(msgspec.json.encode(run))


def test_a_seed_fixes_the_run():
    assert travelled("W0", seed=5) == travelled.__wrapped__("W0", seed=5)
    assert len({repr(travelled("W", seed=seed).picks) for seed in range(3)}) == 3


def test_a_lost_stage_is_offered_again_with_a_new_deal_and_the_third_loss_ends_the_run():
    first, second = travelled(), travelled("L")
    assert second.stages == first.stages and second.phase == "choosing"
    assert len({steps.choose(KYOTO, run, 0).current["deal"] for run in (first, second)}) == 2
    assert travelled("LW0L").status == "playing"
    assert travelled("LW0LL").status == "lost"


def test_each_win_but_the_last_offers_three_picks():
    assert len(travelled("W").picks) == 3
    won = travelled(TO_MIBU + "LLW")
    assert (won.status, won.picks, won.stages, len(won.taken)) == ("won", (), (), 5)


def test_stored_offers_outlast_any_retuning(monkeypatch):
    choosing, picking = stored(travelled()), stored(travelled("W"))
    dealt, deck = steps.choose(KYOTO, travelled(), 1).current, travelled("W1").kit
    monkeypatch.setattr(picks, "offered", lambda *_: 1 / 0)
    monkeypatch.setattr(stages, "offered", lambda *_: [])
    assert steps.choose(KYOTO, steps.from_data(KYOTO, choosing), 1).current == dealt
    assert steps.pick(KYOTO, steps.from_data(KYOTO, picking), 1).kit == deck


def test_every_phase_is_read_back_as_it_was():
    playing = steps.choose(KYOTO, travelled("W2"), 1)
    for run in (
        playing,
        travelled("W"),
        steps.abandon(playing),
        after_game(travelled("LL"), False),
    ):
        assert steps.from_data(KYOTO, stored(run)) == run


@pytest.mark.parametrize(
    ("field", "value"),
    [("start", "mibu"), ("level", 9), ("stages", []), ("chosen", 2), ("length", 7), ("seed", "1")],
)
def test_a_run_that_cannot_go_on_is_refused_by_its_field(field, value):
    with pytest.raises(RecordError) as refused:
        steps.from_data(KYOTO, stored(travelled()) | {field: value})
    assert refused.value.reason.values == {"field": field}

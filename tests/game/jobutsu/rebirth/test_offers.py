"""What a run offers, and what it keeps."""

import json
from itertools import combinations

import msgspec
import pytest

from assets.art_files import baked
from game.jobutsu.differences import differences
from game.jobutsu.rebirth import offers, stand_in
from game.jobutsu.rebirth.course import REBIRTH
from game.jobutsu.rebirth.life import Soul
from game.jobutsu.rebirth.wheel import born, wheel
from game.jobutsu.variant_numbers import from_numbers
from game.reason import RecordError
from game.runs import steps
from game.shuffle import Dice
from tests.game.jobutsu.rebirth.living import TO_HEAVEN, life, lived
from tools.benchmarks.rebirth import lives

LEVELS = range(1, REBIRTH.levels + 1)


def stored(run):
    return json.loads(msgspec.json.encode(run))


def test_there_are_enough_of_each_and_all_are_drawn():
    known = wheel()
    assert (len(known.births), REBIRTH.levels, REBIRTH.length) == (6, 8, 6)
    assert len(known.charms) >= 16 and len(known.burdens) >= 10
    for sort, ids in (("birth", known.births), ("charm", known.charms), ("burden", known.burdens)):
        assert all(baked(f"props/{sort}-{id}").is_file() for id in ids)


@pytest.mark.parametrize("birth", REBIRTH.starts)
def test_each_levels_rule_touches_every_birth(birth):
    for level in LEVELS[1:-1]:
        assert differences(*(from_numbers(born(birth, n)) for n in (level - 1, level)))


@pytest.mark.parametrize("birth", REBIRTH.starts)
@pytest.mark.parametrize("level", LEVELS)
def test_even_a_soul_without_charms_is_offered_two_fair_lives(birth, level):
    first, second = offers.lives(Soul(birth), level, 0, Dice(level))
    assert first.burdens and second.burdens and first.burdens != second.burdens
    assert min(map(stand_in.ease, (first, second))) >= min(wheel().first_by_level) > 0.7


def test_every_life_on_offer_is_fair_and_each_of_its_burdens_does_harm():
    for one in map(lives.offered, range(40)):
        assert stand_in.ease(one) >= offers.least_chance(one) > 0.7
        assert all(any(not each.helps for each in one.effects(burden)) for burden in one.burdens)


def test_enma_offers_heavier_lives_than_the_level_before():
    souls = [lived(TO_HEAVEN[:4], birth).kit for birth in REBIRTH.starts]
    seventh, eighth = (
        sum(stand_in.ease(one) for soul in souls for one in offers.lives(soul, n, 2, Dice(1)))
        for n in (7, 8)
    )
    assert 12 - eighth > 1.25 * (12 - seventh)  # the losses to be expected in those twelve


def test_only_at_enmas_level_does_one_loss_end_the_run():
    assert [lived("L", level=n).status for n in (7, 8)] == ["playing", "lost"]


def test_only_enma_withholds_a_charm_and_never_two():
    souls = [lived(TO_HEAVEN, birth).kit for birth in REBIRTH.starts[:3]]
    seventh, eighth = (
        {len(one.charms) for soul in souls for one in offers.lives(soul, n, 5, Dice(1))}
        for n in (7, 8)
    )
    assert seventh == {5} and min(eighth) == 4


def test_a_mixture_that_only_looks_fair_is_known_to_be_lost():
    """The playing network guesses 77%, and the sage wins 3%."""
    trap = life("whisk six_coins offering_box", "cat_coins candle monkey", "cat", level=6)
    assert stand_in.ease(trap) < 0.5


def test_no_charm_is_offered_twice_or_to_a_deck_that_it_cannot_help():
    soul = lived("W0W0", "poet").kit
    seen = {one.id for seed in range(60) for one in offers.charms(soul, 1, Dice(seed))}
    assert seen == wheel().charms.keys() - {"dumplings", *(one.id for one in soul.charms)}


def test_the_most_that_burdens_and_charms_can_add_still_fits_a_deck():
    for birth in REBIRTH.starts:
        assert life("sutra", "feather_robe cat_coins belly", birth).variant().deck
        assert life("", "grudge monkey cloud_nap", birth).variant().deck


def test_burdens_on_one_number_are_told_one_after_the_other():
    one = life("", "grudge candle")
    told = [each for burden in one.burdens for each in one.as_told(burden)]
    assert [each[2:] for each in told if each[:2] == ("reach", "akirame")] == [(4, 3), (3, 1)]


def test_any_two_charms_make_a_variant_under_any_burden():
    for number, charms in enumerate(combinations(wheel().charms, 2)):
        burden, birth = list(wheel().burdens)[number % 12], REBIRTH.starts[number // 12 % 6]
        assert life(" ".join(charms), burden, birth, 1 + number % 8).variant().deck


def test_a_number_gives_the_same_run_on_every_machine():
    run = lived("W0W1", "cat", level=8, seed=7)
    assert [charm.id for charm in run.taken] == ["wooden_fish", "six_coins"]
    assert [[burden.id for burden in one.burdens] for one in run.stages] == [
        ["monkey", "belly", "oni_club"],
        ["cat_coins", "ledger"],
    ]
    hand = steps.choose(REBIRTH, run, 0).current["shuffles"][0][:5]
    assert hand == ["toku2", "toku2", "yurushi", "shokuyoku", "toku1"]


def test_a_lost_life_is_offered_again_and_dealt_afresh():
    first, again = lived(), lived("L")
    assert again.stages == first.stages
    deals = {steps.choose(REBIRTH, run, 0).current["deal"] for run in (first, again)}
    assert len(deals) == 2 and lived("LLL").status == "lost"


def test_a_stored_run_keeps_its_numbers_when_the_wheel_is_tuned(monkeypatch):
    run = lived("W0")
    variants = [one.variant() for one in run.stages]
    for changes in (wheel().charms, wheel().burdens):
        for id in changes:
            monkeypatch.setitem(changes, id, type(changes[id])(toll=1))
    assert [one.variant() for one in steps.from_data(REBIRTH, stored(run)).stages] == variants


@pytest.mark.parametrize(
    ("spoil", "field"),
    [
        (lambda run: run["kit"].update(birth="cat"), "kit"),
        (lambda run: run["stages"][1].update(realm=6), "realm"),
        (lambda run: run["stages"][1]["burdens"][0].update(id="anvil"), "burdens"),
        (lambda run: run["stages"][1]["charms"][0].update(id="anvil"), "charms"),
        (lambda run: run["stages"][1]["born"].update(hand=40), "hand"),
        (lambda run: run["stages"][0]["born"].update(toll=1), "current"),
    ],
)
def test_a_damaged_run_is_refused_by_the_name_of_its_field(spoil, field):
    data = stored(steps.choose(REBIRTH, lived("W0"), 0))
    spoil(data)
    with pytest.raises(RecordError) as caught:
        steps.from_data(REBIRTH, data)
    assert caught.value.reason.values["field"] == field

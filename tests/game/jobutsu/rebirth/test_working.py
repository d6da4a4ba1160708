"""A charm lights up when it works, and only then."""

import pytest

from game.jobutsu import rules
from game.jobutsu.rebirth import stand_in
from game.jobutsu.rebirth.wheel import wheel
from game.jobutsu.rebirth.working import working
from game.jobutsu.record import JobutsuHistory
from tests.game.jobutsu.rebirth.living import life
from tests.game.jobutsu.sage.positions import position


def lit(charm, moves, hand, deck="", **more):
    one = life(charm)
    states = [position(hand, deck, variant=one.variant(), **more)]
    for move in moves.split(", "):
        states.append(rules.apply(states[-1], move)[0])
    return [each.id for each in working(one, states, moves.split(", "))] == [charm]


@pytest.mark.parametrize(
    ("charm", "moves", "hand", "works"),
    [
        ("staff", "use akirame, pick zaiyoku", "akirame zaiyoku toku1", True),
        ("staff", "use akirame, pick toku2", "akirame toku2 toku1", False),
        ("dumplings", "use shokuyoku", "shokuyoku toku1", True),
        ("dumplings", "use toku1", "shokuyoku toku1", False),
        ("offering_box", "use toku2, trash toku2", "toku2 toku2", True),
        ("offering_box", "use toku2, trash shokuyoku", "toku2 shokuyoku", False),
        ("wooden_fish", "use kizuki", "kizuki toku1", True),
        ("broom", "use toku1", "toku1 toku1", False),
    ],
)
def test_it_lights_only_if_the_move_would_have_gone_otherwise(charm, moves, hand, works):
    assert lit(charm, moves, hand) == works


def test_a_charm_of_the_river_lights_at_a_crossing_and_not_at_every_turn():
    deck = "toku1 toku1 toku2 toku2 toku2 in"
    for charm, coins in (("incense", 0), ("hand_bell", 0), ("six_coins", 3)):
        assert lit(charm, "end", "toku1", discard=deck, coins=coins)
        assert not lit(charm, "end", "toku1", deck, coins=coins)


def test_a_charms_coins_are_not_those_of_a_burden():
    one = life("cucumber_horse", "oni_club")
    for coins, works in ((6, False), (2, True)):
        state = position("toku1", discard="toku2 in", variant=one.variant(), coins=coins)
        assert bool(working(one, [state, rules.apply(state, "end")[0]], ["end"])) == works


def test_a_charm_that_is_only_a_drawback_to_a_move_stays_dark():
    assert not lit("beads", "use toku3, use toku1, trash toku2", "toku3 toku1 toku2")
    assert not lit("incense", "use in", "in toku1", "toku1 toku1 toku2 toku2 toku2")


@pytest.mark.parametrize("charm", wheel().charms)
def test_every_charm_lights_up_in_the_sages_play(charm):
    one = life(charm)

    def lights(deal):
        history = JobutsuHistory(deal, one.variant())
        stand_in.play_out(history)
        states, moves = history.states, history.moves
        later = (working(one, states[at : at + 2], [move]) for at, move in enumerate(moves))
        return working(one, states[:1], []) or any(later)

    assert any(map(lights, range(8)))

"""Rule 50 goes by a deck's effects, and records before version 3 replay as they were played."""

import json
from dataclasses import replace

import pytest

from game.reason import Text
from game.shinsengumi import record
from game.shinsengumi.bots import matches
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.card_file import built_in
from game.shinsengumi.cards.model import Crop, Effect, Rulings
from game.shinsengumi.rules import engine, last_round, lots
from game.shinsengumi.rules.setup import Setup
from tests.game.shinsengumi.positions import card, company
from tests.paths import SAMPLES


def stored(name):
    return json.loads((SAMPLES / f"shinsengumi/{name}.json").read_bytes())


def turns_of_drawing(setup):
    state = engine.start(setup)
    while state.turns_left is None:
        state, _ = engine.apply(state, "draw")
    return state.turn_number + state.turns_left


def recropped(cards, crop):
    return replace(cards, cards=(replace(cards.cards[0], crop=crop), *cards.cards[1:]))


@pytest.mark.parametrize(("name", "turns"), [("version-2-cropped", 120), ("version-3", 201)])
def test_a_stored_game_ends_when_it_did_and_is_stored_as_it_was(name, turns):
    """Both are of 100 plain troops with a cropped picture, and everyone draws while they can."""
    history = record.from_record(stored(name))
    assert (history.state.turn_number, engine.outcome(history.state).at_dawn) == (turns, True)
    assert record.to_record(history) == stored(name)


def test_an_old_game_keeps_its_last_round_when_resumed_but_a_rematch_does_not():
    setup = record.from_record(stored("version-2-cropped") | {"moves": ["draw"]}).setup
    assert turns_of_drawing(setup) == 120
    assert turns_of_drawing(lots.dealt(setup, 2, again=True)) == 201


def test_only_an_effect_shortens_the_night():
    setup = record.from_record(stored("version-3") | {"moves": []}).setup
    plain = recropped(setup.cards, built_in().cards[0].crop)
    returning = replace(plain.cards[0], effects=(Effect("discarded", "return"),))
    sets = [
        plain,
        replace(plain, name=Text("組", "Club"), rulings=Rulings(rallied=2)),
        replace(plain, cards=(returning, *plain.cards[1:])),
    ]
    assert [turns_of_drawing(replace(setup, cards=one)) for one in sets] == [201, 201, 120]


@pytest.mark.parametrize(
    ("kind", "effect", "needed"),
    [
        ("shishi", Effect("main", "revive"), True),
        ("shishi", Effect("won", "revive"), True),
        ("treasure", Effect("main", "recover"), True),
        ("treasure", Effect("combat", "by_hand"), True),
        ("treasure", Effect("main", "revive"), False),
        ("shishi", Effect("combat", "power", per_hime=True), False),
    ],
)
def test_which_effects_need_a_last_round(kind, effect, needed):
    deck = replace(built_in(), cards=(card("a", kind, effect),))
    assert last_round.needed([built_in(), deck]) == needed


def test_every_society_has_a_last_round():
    assert all(last_round.needed([societies.load(one)]) for one in societies.IDS)


def test_a_crop_does_not_change_how_the_computer_plays():
    def course(cards):
        game = matches.play(Setup(company(2, "normal"), 3, cards=cards))
        return [(state.turn_number, state.rolls, state.societies[0].points) for state, _ in game]

    assert course(recropped(built_in(), Crop(150, 50, 50))) == course(built_in())

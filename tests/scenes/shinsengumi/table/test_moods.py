"""Whose face a seat has, and how it reacts."""

import pytest

from assets.art_files import ART, layout
from assets.cards.shinsengumi_face import picture_name
from game.shinsengumi.cards import societies
from game.shinsengumi.rules.events import Befell, Decided, Raided, Struck
from game.shinsengumi.rules.setup import CRESTS
from scenes.shinsengumi.heads import figurehead
from scenes.shinsengumi.table.moods import moods
from tests.game.shinsengumi import generated
from tests.game.shinsengumi.positions import Game, ronin, seat


def test_a_society_wears_its_leaders_face_and_classic_seats_differ():
    for deck in map(societies.load, societies.IDS):
        assert {figurehead(deck, crest).id for crest in CRESTS} == {deck.leader}
    classic = societies.load(societies.CLASSIC)
    assert len({figurehead(classic, crest) for crest in CRESTS}) == len(CRESTS)


def test_every_built_in_troop_has_its_face_marked():
    decks = map(societies.load, (societies.CLASSIC, *societies.IDS, "mibu"))
    troops = {picture_name(card.id) for deck in decks for card in deck.cards if card.is_troop}
    assert layout()["heads"].keys() == {*troops, "_shishi", "_hime"}


def test_any_set_has_a_face_even_without_troops():
    for deck in map(generated.card_set, range(30)):
        assert figurehead(deck, 6).is_troop == any(card.is_troop for card in deck.cards)


def test_only_those_in_a_raid_react_to_it():
    game = Game("dojo_crasher", ronin(1), ronin(1)).play("raid 2").open()
    felt = [moods(game.state, game.saw(kind)[0]) for kind in (Raided, Struck, Decided)]
    assert felt == [
        {0: "fierce", 2: "alarmed"},
        {0: "fierce", 2: "wincing"},
        {0: "pleased", 2: "wincing"},
    ]


@pytest.mark.parametrize("fate", ["losses", "stun", "blast", "caught", "slip_home"])
def test_a_troops_fate_is_felt_by_the_ally_who_sent_it_and_not_by_the_captain(fate):
    game = Game(seat(ronin(3), hand="plain_plot"), ronin(1), "tomboy_hime")
    game.play(f"operate plain_plot {ronin(3)}", "block ronin", "block tomboy_hime")
    allys = game.state.combat.sides[1].troops[1].piece
    felt = moods(game.state, Befell(fate, 1, (allys,)))
    assert felt == {2: "pleased" if fate == "slip_home" else "wincing"}


def test_every_picture_says_what_a_small_card_keeps_of_it():
    pictures = (ART / "baked/shinsengumi/pictures").glob("*.webp")
    assert sorted(one.stem for one in pictures) == sorted(
        [*layout()["heads"], *layout()["subjects"]]
    )

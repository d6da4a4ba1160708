"""The table under any variant: its numbers are the ones shown, and every card has a place."""

from pathlib import Path
from random import Random

import pytest

from assets.cards import composer
from assets.cards.face import jobutsu_face
from assets.wording.words import word
from game.jobutsu import rules
from game.jobutsu.cards import CARDS
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.variant import ORDINARY
from game.jobutsu.variant_numbers import Numbers, from_numbers
from game.reason import LANGUAGES
from saves.games.session import Session
from scenes.jobutsu.faces import Faces, about
from scenes.jobutsu.modes import POLICY
from scenes.jobutsu.sage.hints import Hints
from scenes.jobutsu.table.hand_places import HandPlaces, Piece
from scenes.jobutsu.table.scene import Table
from tests.game.jobutsu.variants import any_variant

CHANGED = from_numbers(
    Numbers(
        cost={"zaiyoku": 7, "toku2": 1},
        merit={"kizuki": 2, "shokuyoku": 1, "yurushi": 5},
        reach={"satori": 8},
        draws=2,
        puts_back=0,
        coins=3,
    )
)


def seated(launch, variant, deal=1, **settings):
    driver = launch(**settings)
    driver.app.push(Table(driver.app, Session(POLICY, JobutsuHistory(deal, variant)), Hints()))
    driver.settle()
    return driver


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ("zaiyoku", "cost 7)\nIt does nothing. Pay 7 merit"),
        ("shikiyoku", "Pay 8 merit to trash it."),
        ("kizuki", "and 2 merit"),
        ("shokuyoku", "Use it to gain 1 merit."),
        ("yurushi", "you gain 5 merit"),
        ("satori", "cost 8 or less"),
        ("in", "draw 2. No card can be put back."),
    ],
)
def test_a_cards_rule_has_the_variants_numbers(card, said):
    assert said in word(about(card, CHANGED), "en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_changed_face_has_its_cost_and_its_words_fit(language):
    faces = {card: jobutsu_face(card, language, CHANGED) for card in CARDS}
    assert [(faces[one].number, faces[one].raised) for one in ("zaiyoku", "toku2")] == [
        (7, 2),
        (1, -2),
    ]
    assert not any(composer.misfit(face, face.rules) for face in faces.values())


def test_a_packs_image_is_framed_with_the_new_numbers_only_where_they_differ(launch, monkeypatch):
    ui, image = launch().ui, Path("author.png")
    monkeypatch.setattr(Faces, "front", lambda *_: image)
    changed = Faces(CHANGED)
    assert changed.of(ui, "toku1") == Faces(ORDINARY).of(ui, "zaiyoku") == image
    assert (changed.of(ui, "zaiyoku").picture, changed.of(ui, "zaiyoku").number) == (image, 7)
    assert "8" in changed.of(ui, "satori").rules


def test_coins_count_towards_the_toll(launch):
    driver = seated(launch, CHANGED)
    assert driver.says("Far Shore · 0 + 3 coins") and driver.says("Toll 2: enough for 1 crossing")


def test_a_hand_of_the_whole_deck_has_a_place_for_every_kind():
    dealt = ["in", "toku1", "toku1", "toku1", "toku1"]
    places, held = HandPlaces(1, dealt), []
    for number, card in enumerate([*dealt, *CARDS]):
        places.arrive(Piece(card, number), held)
        held.append(Piece(card, number))
    kinds = {places.of[piece]: piece.card for piece in held}
    assert all(kinds[places.of[piece]] == piece.card for piece in held)


@pytest.mark.parametrize("seed", range(6))
def test_random_play_of_any_variant_is_drawn_whole_and_undone(launch, seed):
    variant, chance = any_variant(seed), Random(seed)
    driver = seated(launch, variant, seed, language=LANGUAGES[seed % 2])
    table = driver.scene
    while table.session.status == "playing" and table.session.history.cursor < 40:
        table.play([chance.choice(rules.legal_moves(table.session.history.state))])
        driver.send()
        assert sum(map(len, table.timeline.last.piles.values())) == len(variant.deck)
        assert not driver.ui.cramped
    table.go_back(0)
    assert table.session.view() == rules.view(rules.start(seed, variant))

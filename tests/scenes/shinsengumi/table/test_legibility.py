"""What the table tells without a hover: badges, powers, the hand and the last few turns."""

from dataclasses import replace
from typing import get_args

import pytest
from pygame import Rect

from game.reason import Reason
from game.shinsengumi.analysis.line_up import field_power
from game.shinsengumi.cards import societies, verbs
from game.shinsengumi.cards.model import Condition, Effect, When
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine
from game.shinsengumi.rules.setup import Setup
from saves.games.session import Session
from scenes.shinsengumi.modes import POLICY
from scenes.shinsengumi.table import layout
from scenes.shinsengumi.table.board import plaques, recap
from scenes.shinsengumi.table.cards import badges
from scenes.shinsengumi.table.cards.icons import PATHS
from scenes.shinsengumi.table.cards.small_cards import Look, named
from scenes.shinsengumi.wording import king
from scenes.ui.frame.stage import STAGE
from tests.saves.stored import crown
from tests.scenes.shinsengumi.playing import (
    asked,
    company,
    history_until,
    mixed,
    people,
    sensible,
    sit,
)

DECKS = [societies.load(one) for one in (societies.CLASSIC, *societies.IDS)]


def test_a_badge_says_when_and_what_and_how_much():
    raiding = Effect("combat", "power", 3, condition="raiding")
    assert badges.badge_of(raiding).parts == ("raiding", "+3")
    assert badges.badge_of(Effect("combat", "power", -2)).parts == ("−2",)
    assert badges.badge_of(Effect("won", "draw", 2)).parts == ("won", "cards", "2")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_sign_has_a_picture_and_a_line_in_the_legend(launch, language):
    effects = [effect for deck in DECKS for card in deck.cards for effect in card.effects]
    signs = {part for one in effects for part in badges.badge_of(one).parts if part[0].isalpha()}
    signs |= {*get_args(Condition), *get_args(When)} - {"combat"}
    assert {verbs.badge(one) for one in effects} - {"power"} <= signs <= PATHS.keys()
    driver = sit(launch, ShinsengumiHistory(Setup(people(2))), language=language)
    driver.press("b")
    assert all(driver.says(Reason(f"shinsengumi/table.legend.sign.{sign}")) for sign in signs)
    assert not driver.ui.cramped


@pytest.mark.parametrize(("size", "language"), [((1366, 768), "en"), ((960, 600), "ja")])
def test_six_plaques_show_their_societies_and_three_powers(launch, size, language):
    def later(state):
        return asked("action")(state) and state.turn_number > 18

    history = history_until(people(6), later, sensible, **mixed(*societies.IDS))
    driver = sit(launch, history, size=size, language=language)
    assert not driver.ui.cramped
    view, shown = engine.view(history.state, None), " ".join(driver.ui.texts)
    for seat in range(6):
        assert driver.says(view.cards_of(seat).name)
        powers = (
            (Reason(f"shinsengumi/table.seat.{one}"), field_power(view, seat, one))
            for one in plaques.ROLES
        )
        assert " ".join(f"{driver.ui.say(word)} {power}" for word, power in powers) in shown


@pytest.mark.parametrize("language", ["en", "ja"])
def test_any_ten_cards_in_a_hand_are_named_and_none_covers_another(launch, language):
    held = {c.id: c for deck in DECKS for c in deck.cards if c.kind in ("plot", "treasure")}
    cards, ronin = [replace(card, copies=1) for card in held.values()], DECKS[0].card("ronin")
    for start in range(0, len(cards), 10):
        ten = (cards * 2)[start : start + 10]
        kinds = [card.kind for card in ten]
        hand = tuple((kind, kinds.count(kind)) for kind in ("plot", "treasure"))
        deck = replace(DECKS[0], cards=(*ten, ronin), opening_field=(), opening_hand=hand)
        history = ShinsengumiHistory(Setup(people(2), cards=deck, open_hands=True))
        driver = sit(launch, history, language=language)
        assert [card.id for card in ten if not driver.says(card.name)] == []
        boxes = [driver.spot(spot).box for spot in driver.spots("card:")]
        assert [len(box.collidelistall(boxes)) for box in boxes] == [1] * 10
        driver.quit()


@pytest.mark.parametrize("count", range(2, 7))
def test_no_seat_lies_over_another_or_over_the_controls(count):
    areas = layout.seat_areas(count, 0)
    boxes = [area.plaque.union(area.field) for area in areas]
    boxes += [layout.tray(count), layout.RECAP, layout.HAND, layout.PROMPT, layout.CHOICES]
    assert all(STAGE.contains(box) for box in boxes)
    assert [len(box.collidelistall(boxes)) for box in boxes] == [1] * len(boxes)
    for area in areas:
        for kinds in range(1, 15):
            places = layout.places(kinds, area.field, area.card)
            assert all(area.field.inflate(1, 1).contains(box) and box.w >= 72 for box in places)


def test_after_five_computers_have_moved_each_turn_has_its_line_and_each_score_its_tag(launch):
    history = history_until(
        company(None, *["normal"] * 5),
        lambda s: asked("action")(s) and s.turn == 0 and any(x.points for x in s.societies[1:]),
        sensible,
        **mixed(*societies.IDS),
    )
    driver = sit(launch, history)
    assert not driver.ui.cramped
    for seat in history.state.seats[1:]:
        assert any(line.startswith(f"{seat.name} ") for line in driver.ui.texts)
    for seat, society in enumerate(history.state.societies[1:], 1):
        if society.points:
            assert recap.change(history, 0, seat).parts[-2:] == ("points", f"+{society.points}")
            assert driver.says(f"+{society.points}")


def test_a_replay_says_whose_decision_is_next(launch):
    history = history_until(company(None, "normal"), lambda s: s.turn_number == 4)
    driver = launch()
    driver.app.screens.shinsengumi.replay(history)
    driver.settle()
    for state in history.states[:3]:
        assert driver.says(
            Reason("shinsengumi/table.ask.next", name=state.seats[state.question.seat].name)
        )
        assert not (
            driver.says("thinking") or driver.says(Reason("shinsengumi/table.seat.your_turn"))
        )
        driver.click("later")


def test_a_replay_calls_nobody_king_before_the_game_is_won(launch):
    history = history_until(company("normal", "normal"), lambda s: s.winner is not None, sensible)
    name = history.state.seats[history.state.winner].name
    crown(name)
    driver = launch()
    driver.app.screens.shinsengumi.replay(history)
    driver.settle()
    assert driver.says(name) and not driver.says(king(name))
    driver.scene.session.history.seek(len(history.moves))
    driver.scene.jump()
    driver.settle()
    assert driver.says(king(name))


def test_two_seats_lie_between_their_deck_and_their_discards(launch):
    driver = sit(launch, ShinsengumiHistory(Setup(people(2))))
    for seat in range(2):
        deck, plaque, pile = (driver.spot(f"{n}:{seat}").box for n in ("deck", "seat", "discard"))
        assert plaque.centerx == pytest.approx((deck.centerx + pile.centerx) / 2)
        assert pile.size == deck.size and pile.right > 0.9 * STAGE.right
        assert deck.bottom > layout.seat_areas(2, 0)[seat].deck.box.bottom + 20  # and its label
    assert driver.says(Reason("shinsengumi/table.seat.discards", n=0))


@pytest.mark.parametrize(("size", "language"), [((1366, 768), "en"), ((960, 600), "ja")])
def test_a_crowded_field_or_hand_still_names_its_cards(launch, size, language):
    ui, area = launch(size=size, language=language).ui, layout.seat_areas(6, 0)[0]
    boxes = [layout.places(kinds, area.field, area.card)[0] for kinds in range(6, 13)]
    boxes += [layout.places(kinds, layout.HAND, layout.HAND_CARD)[0] for kinds in range(11, 21)]
    for card in DECKS[0].cards:
        plates = [named(ui, Look(card, card.kind, box.size)) for box in boxes]
        assert plates[0][1].whole or not card.is_troop
        for name, plate in plates:
            assert "".join(plate.lines).replace(" ", "")[:3] == name.replace(" ", "")[:3]


def test_the_first_frame_of_a_table_shows_the_hand(launch):
    driver = launch(speed="normal")
    session = Session.begin(POLICY, ShinsengumiHistory(Setup(company(None, *["easy"] * 5))), [])
    driver.app.screens.shinsengumi.open_table(session)
    driver.app.lay_out(answering=True)
    hand = [spot.box for spot in driver.ui.spots if layout.HAND.contains(spot.box)]
    drawn = [Rect(layer.box) for layer in driver.ui.layers if layer.box[2] < 200]
    assert hand
    assert all(any(one.contains(driver.ui.pixel_box(box)) for one in drawn) for box in hand)

"""What the table tells without a click: whole, large enough, and clear of everything else."""

from dataclasses import replace
from itertools import combinations

import pytest
from pygame import Rect

from assets.wording.card_rules import brief
from assets.wording.words import word
from game.reason import Reason
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules.match import Match, Result
from game.shinsengumi.rules.setup import Seat, Setup
from game.shinsengumi.rules.state import Piece
from saves.games.session import Session
from scenes.shinsengumi.modes import POLICY
from scenes.shinsengumi.table import layout
from scenes.shinsengumi.table.board import stacks as board_stacks
from scenes.shinsengumi.table.board.stacks import places
from scenes.shinsengumi.table.cards import tags
from scenes.ui.frame.stage import STAGE
from tests.scenes.shinsengumi.playing import (
    CLASSIC,
    Hands,
    asked,
    clicks,
    company,
    fresh,
    history_until,
    lively,
    mixed,
    people,
    play_out,
    sensible,
    sit,
)

DECKS = [societies.load(one) for one in (societies.CLASSIC, *societies.IDS)]
CARDS = list({card.id: card for deck in DECKS for card in deck.cards}.values())
SETTINGS = pytest.mark.parametrize(
    ("language", "large_text"), [("en", False), ("ja", False), ("en", True), ("ja", True)]
)


def check(ui):
    """At 1366 x 768 all text is whole and large enough, and no words lie over others."""
    assert not ui.cramped
    assert ui.least_px >= (18 if ui.large_text else 14)
    lines = [line for line in ui.lines if line.font != "brush"]
    inks = [line.layer.surface.get_bounding_rect().move(line.layer.box[:2]) for line in lines]
    pairs = combinations(zip(lines, inks, strict=True), 2)
    assert not [(a.words, b.words) for (a, one), (b, other) in pairs if one.colliderect(other)]


def rows_of(cards, count):
    for start in range(0, len(cards), count):
        yield [[Piece(at, 0, card)] for at, card in enumerate((cards * 2)[start:][:count])]


def test_the_places_lie_apart_on_the_stage():
    boxes = [layout.SEATS, layout.STREET, layout.HAND, layout.SIDE]
    assert all(STAGE.contains(box) for box in boxes)
    inner = [layout.ACTOR, layout.SHOWCASE, layout.POT, layout.FIELD, layout.PROMPT, layout.CARDS]
    inner += [layout.TOP_BUTTONS, layout.GOAL, layout.LOG, layout.CHOICES]
    for group in (
        boxes,
        *([*inner, *(layout.plaque(n, s) for s in range(n))] for n in range(2, 7)),
    ):
        assert [len(box.collidelistall(group)) for box in group] == [1] * len(group)


@SETTINGS
def test_any_seven_kinds_of_troop_tell_their_names_and_effects(launch, language, large_text):
    ui = launch(language=language, large_text=large_text).ui
    for stacks in rows_of([card for card in CARDS if card.is_troop], 7):
        for (troop,), (_, plate) in zip(stacks, places(ui, stacks, layout.FIELD), strict=True):
            assert "".join(plate.name).replace(" ", "") == ui.say(troop.card.name).replace(" ", "")
            said = "".join(plate.effects).replace(" ", "")
            for effect, line in zip(troop.card.effects, brief(troop.card), strict=True):
                clause = ui.say(line.values.get("clause", line) if "lead" in line.values else line)
                assert effect.when == "drawn" or clause.replace(" ", "") in said, troop.card.id


@SETTINGS
def test_any_ten_cards_in_a_hand_are_named_and_none_covers_another(launch, language, large_text):
    ui = launch(language=language, large_text=large_text).ui
    held = [card for card in CARDS if card.kind in ("plot", "treasure")]
    for count in (4, 10):
        for stacks in rows_of(held, count):
            placed = places(ui, stacks, layout.CARDS)
            boxes = [one.box for one in placed]
            assert [len(box.collidelistall(boxes)) for box in boxes] == [1] * count
            assert all(layout.CARDS.inflate(1, 1).contains(box) for box in boxes)
            assert all(plate.name and (plate.whole or count > 4) for _, plate in placed)


@pytest.mark.parametrize(
    ("size", "language"), [((1366, 768), "en"), ((960, 600), "ja"), ((2560, 1080), "en")]
)
def test_six_seats_and_a_dozen_troops_can_all_be_read_and_reached(launch, size, language):
    def hoard(state):
        return "draw" if "draw" in state.question.verbs else lively(state)

    history = history_until(
        people(6), lambda s: asked("action")(s) and len(s.question.troops) >= 12, hoard
    )
    driver, troops = (
        sit(launch, history, size=size, language=language),
        history.state.question.troops,
    )
    assert all(driver.says(troop.card.name) for troop in troops)
    for spot in ("raid", "cancel"):
        assert all(STAGE.contains(spot.box) for spot in driver.ui.spots)
        clicks(driver, spot)


@SETTINGS
def test_a_rival_is_brief_until_pointed_at(launch, language, large_text):
    history = fresh(people(6), open_hands=True, **mixed(*societies.IDS))
    driver = sit(launch, history, language=language, large_text=large_text)
    check(driver.ui)
    leader = history.state.societies[5].field[0].card
    assert not driver.says(leader.name)
    driver.hover("seat:5")
    driver.settle()
    society = history.state.societies[5]
    assert all(driver.says(piece.card.name) for piece in society.field + society.hand)
    assert driver.says(Reason("shinsengumi/table.about.deck", n=society.deck_size))
    assert not driver.ui.cramped


def test_an_empty_field_says_so_on_a_plaque(launch):
    driver = sit(launch, fresh(people(2), cards=replace(CLASSIC, opening_field=())), language="ja")
    (line,) = (line for line in driver.ui.lines if line.words == "場に手勢はいない")
    box = Rect(line.layer.box)
    beneath = driver.picture().get_at((box.left - 5, box.centery))
    assert max(beneath[:3]) < 50


@SETTINGS
def test_the_longest_names_cover_nothing(launch, language, large_text):
    seats = tuple(Seat("長" * 19 + "W" * 20 + str(n), n + 1) for n in range(6))
    driver = sit(launch, fresh(seats), language=language, large_text=large_text)
    check(driver.ui)


def test_the_first_frame_of_a_table_names_the_cards(launch):
    driver = launch(speed="normal")
    session = Session.begin(POLICY, fresh(company(None, *["easy"] * 5)), [])
    driver.app.screens.shinsengumi.open_table(session)
    driver.app.lay_out(answering=True)
    assert all(driver.says(piece.card.name) for piece in session.history.state.secrets[0])


@SETTINGS
@pytest.mark.long
def test_every_question_of_a_game_of_six_is_legible(launch, language, large_text):
    class Reading(Hands):
        def click(self, spot_id):
            # "Ask at each step" answers no question, and the fight would go on during a wait.
            if self.driver.scene is table and not table.peek.stage and spot_id != "stop":
                self.driver.hover((0, 0))
                for _ in range(8):  # for every card to be made, and a banner to go
                    self.driver.send(seconds=0.3)
                check(self.ui)
            super().click(spot_id)

    history = ShinsengumiHistory(Setup(people(6), 4 + large_text, 7, **mixed(*societies.IDS)))
    driver = sit(launch, history, language=language, large_text=large_text)
    table = driver.scene
    play_out(driver, sensible, Reading(driver))


@SETTINGS
def test_a_raids_verdicts_and_a_plots_numbers_fit_at_six_seats(launch, language, large_text):
    history = fresh(people(6), **mixed(*societies.IDS))
    driver = sit(launch, history, language=language, large_text=large_text)
    clicks(driver, "raid")
    assert driver.says({"ja": "倒せそう", "en": "Beatable"}[language])
    clicks(driver, "cancel", "secrets", "show")
    clicks(driver, f"take:{history.state.question.plots[0]}")
    clicks(driver, "what_if", "what_if")
    assert driver.scene.decision.supposes_the_worst


@pytest.mark.parametrize("language", ["ja", "en"])
def test_a_small_card_that_takes_says_from_whom(language):
    taking = [
        (effect.who, word(Reason(line.values["clause"].key, clause="…"), language))
        for card in CARDS
        for effect, line in zip(card.effects, brief(card), strict=True)
        if effect.do in ("poach", "loot")
    ]
    whom = dict(taking)
    assert whom["biggest"] == {"ja": "手勢最多から…", "en": "… from largest"}[language]
    assert len({"…", *whom.values()}) == len(whom) + 1


def test_no_tick_reaches_under_the_card_on_show(launch, monkeypatch):
    tops, tag = [], board_stacks.tag

    def noted(ui, words, at, style, sign="", share=0.5):
        tops.extend([at[1] - tags.HEIGHT / 2] * (sign == "picked"))
        tag(ui, words, at, style, sign, share)

    monkeypatch.setattr(board_stacks, "tag", noted)
    sit(launch, history_until(people(2), asked("arrest")))
    assert min(tops) >= layout.SHOWCASE.bottom


def test_a_matchs_wins_and_points_show_at_six_seats(launch):
    games = (Result(1, (3, 8, 2, 0, 0, 0)), Result(1, (0, 9, 2, 0, 0, 0)))
    driver = sit(launch, fresh(people(6), match=Match(earlier=games)), large_text=True)
    check(driver.ui)
    assert [line.words for line in driver.ui.lines].count("勝") == 2
    driver.hover(driver.spot("seat:1").box.center)
    driver.send(seconds=1)
    assert driver.says("won 2, scored 17") and not driver.ui.cramped

import math
from dataclasses import replace

import pygame
import pytest

from game.reason import Reason
from game.shinsengumi.analysis.forecast import forecast
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine
from game.shinsengumi.rules.events import Moved
from game.shinsengumi.rules.setup import Setup
from scenes.shinsengumi.table import animation
from scenes.shinsengumi.table.dialogs.folding_screen import FoldingScreen
from scenes.ui.frame.stage import STAGE
from tests.scenes.shinsengumi.playing import (
    asked,
    click,
    company,
    history_until,
    lively,
    make,
    people,
    sit,
    stacks_of,
    state_of,
)


def fresh(seats, first=0, **options):
    return history_until(
        seats, lambda state: state.turn_number == 1 and state.first == first, **options
    )


def pixels(driver):
    return pygame.image.tobytes(driver.picture(), "RGB")


def test_games_that_differ_only_in_secrets_look_the_same(launch):
    def everything_seen(history):
        driver = sit(launch, history, size=(960, 600))
        seen = []

        def look():
            seen.append((pixels(driver), list(driver.ui.texts)))
            seen.append([(s.id, s.why, s.tip, s.default, bool(s.action)) for s in driver.ui.spots])

        secret = [f"card:{held.id}" for held in state_of(driver).secrets[0]]
        steps = ["seat:1", "pile:hand", "close", "use", "close", secret[0], "all", "cancel"]
        steps += [
            secret[2],
            "close",
            "raid",
            "confirm",
            "treasure",
            "close",
            "fight",
            "fight",
            "log",
        ]
        for step in steps:
            driver.click(step)
            look()
        driver.quit()
        return seen

    games = {}
    for deal in range(1, 60):
        history = ShinsengumiHistory(Setup(people(3), deal))
        usable = {
            tuple(piece.card.works("combat") for piece in hand[1:])
            for hand in history.state.secrets[:1]
        }
        if history.state.first == 0:
            games[usable.pop()] = history
    assert everything_seen(games[True, True]) == everything_seen(games[False, False])


def test_secret_cards_show_only_behind_the_folding_screen(launch):
    driver = sit(launch, fresh(people(2)))
    plot = state_of(driver).secrets[0][0]
    driver.press("s")
    assert isinstance(driver.scene, FoldingScreen)
    assert not driver.spots("card:")
    driver.click("show:0")
    driver.hover(f"card:{plot.id}")
    driver.settle()
    assert driver.says(plot.card.flavour)
    driver.click(f"take:{plot.id}")
    driver.hover(f"card:{plot.id}")
    driver.settle()
    assert driver.spot("confirm")
    assert not driver.says(plot.card.name)


def test_open_hands_need_no_screen(launch):
    driver = sit(launch, fresh(people(2), open_hands=True))
    plot = state_of(driver).societies[0].hand[0]
    driver.hover(f"card:{plot.id}")
    driver.settle()
    assert driver.says(plot.card.flavour)
    assert not driver.spots("secrets")


def test_beats_keep_every_card_and_end_where_the_rules_do():
    for count in range(2, 7):
        history = history_until(people(count), lambda state: state.winner is not None)
        for move, events in enumerate(history.events):
            after = history.states[move + 1]
            beats = [
                step.snapshot
                for step in animation.steps(history, move, lambda s: engine.view(s, None))
            ]
            for beat in beats:
                unseen = sum(one.deck_size + len(one.secrets) for one in beat.view.societies)
                ids = {piece.id for piece, _ in beat.view.face_up()}
                assert unseen + len(ids) == count * after.cards.size
            moves = (
                sum(isinstance(event, Moved) for event in events[beats[-1].told :]) if beats else 1
            )
            if not moves:
                assert beats[-1].view.societies == after.societies


def test_a_drawn_card_is_shown_to_all_and_a_triple_click_draws_once(launch):
    driver = sit(launch, fresh(people(3)), speed="normal")
    top = state_of(driver).decks[0][-1]
    place = driver.hover("deck:0")
    for _ in range(3):
        driver.button(True, place)
        driver.button(False, place)
        assert driver.says(top.name)
    driver.settle()
    assert driver.scene.session.history.moves == ["draw"]


def test_the_click_that_skips_does_not_answer_for_the_next_person(launch):
    history = history_until(
        people(3), lambda s: asked("action")(s) and s.decks[s.turn][-1].kind == "plot"
    )
    driver = sit(launch, history, speed="normal")
    place = driver.hover("draw")
    for _ in range(2):
        driver.button(True, place)
        driver.button(False, place)
    assert driver.scene.session.history.cursor == history.cursor + 1
    assert not driver.scene.timeline.busy


def test_the_next_person_may_draw_without_waiting_for_the_animation(launch):
    history = history_until(
        people(3), lambda s: asked("action")(s) and s.decks[s.turn][-1].kind == "plot"
    )
    driver, seat = sit(launch, history, speed="normal"), history.state.turn
    driver.click(f"deck:{seat}", settle=False)
    driver.click(f"deck:{(seat + 1) % 3}", settle=False)
    assert driver.scene.session.history.moves[history.cursor :] == ["draw", "draw"]


def test_clicks_all_through_a_combats_animation_change_nothing(launch):
    history = history_until(people(4), asked("block"))
    driver = sit(launch, history, speed="slow")
    while history.state.combat:
        history.play(move := lively(history.state))
        make(driver, move, lambda spot: driver.click(spot, settle=False))
        driver.resize((1000 + history.cursor % 2 * 100, 700))
        for _ in range(3):
            driver.click((960, 40), settle=False)
        assert state_of(driver) == history.state


def test_a_computers_plain_turn_is_brisk_and_then_all_is_still(launch):
    history = history_until(
        company(None, "normal"),
        lambda s: (
            asked("action")(s)
            and s.turn_number == 1 == s.turn + 1
            and all(deck[-1].kind == "plot" for deck in s.decks)
        ),
    )
    driver = sit(launch, history, speed="normal")
    table = driver.scene
    table.script.choose = lambda *_: "draw"
    driver.click("deck:0", settle=False)
    while table.timeline.busy:
        driver.send()
    began = driver.ui.now
    driver.app.worker.deliver(wait=5)
    while not driver.ui.find("draw"):
        driver.send()
    assert table.session.history.moves == ["draw", "draw"]
    assert 0.5 < driver.ui.now - began < 1  # by the driver's own clock
    driver.settle()
    assert driver.ui.next_frame == math.inf


def test_a_raid_can_be_taken_back_before_a_computer_answers(launch):
    driver = sit(launch, fresh(company(None, "normal")), speed="normal")
    assert driver.spot("take_back").why
    driver.click("raid")
    driver.click("confirm", settle=False)
    driver.app.worker.deliver(wait=5)
    driver.click("take_back")
    assert driver.scene.session.history.cursor == 0
    assert driver.spot("draw")
    driver.click("draw")
    assert driver.spot("take_back").why


def test_continue_returns_to_the_middle_of_a_combat(launch):
    history = history_until(people(4), lambda s: asked("retreat")(s) and len(s.question.seats) > 1)
    history.seek(history.cursor - 1)
    move = history.undone[0]
    driver = sit(launch, history)
    make(driver, move)
    before = state_of(driver)
    driver.quit()
    driver = launch()
    driver.click("shinsengumi:play")
    assert state_of(driver) == before
    driver.click("retreat")
    assert driver.spots("retreat:") == [f"retreat:{seat}" for seat in before.question.seats]


def test_the_preview_follows_the_troops_picked_and_the_rival_chosen(launch):
    history = history_until(
        people(3),
        lambda s: (
            asked("action")(s)
            and len(s.question.troops) > 3
            and len(s.question.seats) == 2
            and s.question.plots
        ),
        open_hands=True,
    )
    driver, question = sit(launch, history), history.state.question
    click(driver, f"card:{question.plots[0]}")
    assert driver.says(Reason("shinsengumi/table.news.no_troops"))
    click(driver, "all")
    move = " ".join(map(str, ["operate", question.plots[0], *(t.id for t in question.troops)]))
    for spot, against in (
        ("what_if", question.seats),
        (f"rival:{question.seats[0]}", question.seats[1:]),
    ):
        click(driver, spot)
        side, powers, losses = forecast(engine.view(history.state, None), move, against).strikes[0]
        assert driver.says(
            f"{powers[side].total} to {powers[1 - side].total}, and defeats {losses}"
        )
    driver.press("escape")
    assert driver.spot("draw")


@pytest.mark.parametrize("effects", [1, 2])
def test_a_troops_effect_is_clicked_off_and_on(launch, effects):
    def fighter(state):
        question = state.question
        troops = [t for side in state.combat.sides for t in side.troops] if state.combat else []
        wanted = (t for t in troops if question and t.piece.id in question.switches)
        return next((t for t in wanted if len(t.piece.card.effects) == effects), None)

    driver = sit(launch, history_until(people(2), fighter))
    for off in ((effects - 1,), ()):
        if not driver.spots("switch:"):
            click(driver, "switches")
        click(driver, f"switch:{fighter(state_of(driver)).piece.id}")
        if effects > 1:
            click(driver, "effect:1")
        assert fighter(state_of(driver)).off == off


@pytest.mark.parametrize(
    ("size", "language"), [((1366, 768), "en"), ((960, 600), "ja"), ((2560, 1080), "en")]
)
def test_six_seats_and_a_dozen_troops_can_all_be_read_and_reached(launch, size, language):
    def hoard(state):
        return "draw" if "draw" in state.question.verbs else lively(state)

    history = history_until(
        people(6), lambda s: asked("action")(s) and len(s.question.troops) >= 12, hoard
    )
    driver = sit(launch, history, size=size, language=language)
    assert not driver.ui.cramped
    assert all(STAGE.contains(spot.box) for spot in driver.ui.spots)
    reached = {driver.ui.under(spot.box.center).id for spot in driver.ui.spots if spot.box}
    for society in history.state.societies:
        shown = {troop.card.id for troop in society.field if f"card:{troop.id}" in reached}
        assert shown == {troop.card.id for troop in society.field}

    click(driver, "raid")
    assert not driver.ui.cramped
    assert all(STAGE.contains(spot.box) for spot in driver.ui.spots)
    assert all(driver.place(f"card:{stack[0]}") for stack in stacks_of(history.state))


def test_like_troops_share_a_stack_that_tells_their_number(launch):
    def three_alike(state):
        field = [troop.card.id for troop in state.societies[0].field]
        return asked("action")(state) and len(field) == 6 and field.count("ronin") == 3

    driver = sit(launch, history_until(people(6), three_alike))
    assert driver.says("×3")


def test_an_operation_with_no_troops_asks_first_and_all_is_the_plain_answer(launch):
    history = history_until(
        people(3), lambda s: asked("action")(s) and s.question.troops, open_hands=True
    )
    driver = sit(launch, history)
    driver.click(f"card:{history.state.question.plots[0]}")
    assert driver.spot("all").default
    driver.click("confirm")
    assert driver.says(Reason("shinsengumi/table.unescorted.title"))
    driver.press("escape")
    assert state_of(driver) == history.state


def test_a_double_click_answers_for_one_seat_only_even_without_animation(launch):
    history = history_until(people(4), asked("block"))
    driver = sit(launch, history)
    place = driver.hover("decline")
    for _ in range(2):
        driver.button(True, place)
        driver.button(False, place)
    assert driver.scene.session.history.moves[history.cursor :] == ["decline"]


def test_every_pile_and_the_log_can_be_read(launch):
    history = history_until(
        people(3), lambda s: asked("action")(s) and s.pot and s.societies[1].discard
    )
    driver, state = sit(launch, history), history.state
    for spot, pile in (("pot", state.pot), ("discard:1", state.societies[1].discard)):
        click(driver, spot)
        assert len(driver.spots("exhibit:")) == min(len(pile), 18)
        assert driver.says(pile[0].card.flavour)
        driver.press("escape")
    driver.press("l")
    assert driver.says(f"{state.seats[state.turn].name}'s turn")


def test_pass_takes_the_place_of_draw_when_nothing_else_is_left(launch):
    cards = Setup(people(2)).cards
    ronin = replace(cards.card("ronin"), copies=1)
    cards = replace(
        cards,
        cards=(replace(cards.card("okita"), copies=1), ronin),
        opening_field=("ronin",),
        opening_hand=(),
        rally_below=0,
    )
    driver = sit(launch, fresh(people(2), cards=cards))
    game = driver.scene.session
    for spot in ("draw", "draw", "pass"):
        driver.click(spot)
    assert game.history.state.winner is not None
    assert driver.says("Dawn")

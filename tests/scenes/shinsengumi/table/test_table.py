import math
from dataclasses import replace

import pytest

from game.reason import Reason
from game.shinsengumi.rules import engine, party
from game.shinsengumi.rules.events import Moved
from game.shinsengumi.rules.setup import Setup
from scenes.shinsengumi.modes import POLICY
from scenes.shinsengumi.table import animation, layout
from scenes.shinsengumi.table.asking.decision import worst_case
from scenes.shinsengumi.table.dialogs.log import Log
from tests.saves.stored import shelved
from tests.scenes.shinsengumi.playing import (
    arranged,
    asked,
    clicks,
    company,
    fresh,
    history_until,
    mixed,
    people,
    sit,
    state_of,
)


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
    place = driver.hover("draw")
    for _ in range(3):
        driver.button(True, place)
        driver.button(False, place)
        assert driver.says(top.name)
    driver.settle()
    assert driver.scene.session.history.moves == ["draw"]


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
    driver.click("draw", settle=False)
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


def test_like_troops_share_a_stack_that_tells_their_number(launch):
    def three_alike(state):
        field = [troop.card.id for troop in state.societies[state.turn].field]
        return asked("action")(state) and len(field) == 6 and field.count("ronin") == 3

    driver = sit(launch, history_until(people(6), three_alike))
    assert driver.says("×3")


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


def hammer(driver, spot, times, seconds):
    place = driver.hover(spot)
    for _ in range(times):
        driver.app.worker.deliver(wait=driver.app.worker.busy)
        driver.button(True, place)
        driver.button(False, place)
        driver.send(seconds=seconds)


@pytest.mark.parametrize("seconds", [0.1, 0.5, 0.9])
@pytest.mark.parametrize("levels", [(None, "normal", "normal"), (None, None)])
def test_however_long_the_hurrying_goes_on_it_answers_nothing(launch, levels, seconds):
    driver = sit(launch, arranged(company(*levels), ["ronin"] * 3), speed="normal")
    history = driver.scene.session.history
    hammer(driver, "draw", 30, seconds)
    hammer(driver, driver.ui.pointer, 3, 60)
    moves = zip(history.states, history.moves, strict=False)
    asked_of_people = [move for state, move in moves if not levels[state.question.seat]]
    assert asked_of_people == ["draw"]
    assert driver.scene.decision
    driver.click(driver.ui.pointer, settle=False)
    assert driver.says(Reason("common/ui.still_hurrying.click"))
    [notice] = [line for line in driver.ui.lines if "still hurrying" in line.words]
    assert notice.layer.box[1] > driver.ui.px(layout.SEATS.bottom)


def test_whoever_moves_the_pointer_or_has_not_hurried_is_heard_at_once(launch):
    driver = sit(launch, arranged(people(3), ["ronin"] * 3), speed="normal")
    history = driver.scene.session.history
    driver.click("draw")
    hammer(driver, "draw", 2, 0.5)
    assert history.moves == ["draw"] * 2
    driver.hover("raid")
    driver.click("draw")
    assert history.moves == ["draw"] * 3


@pytest.mark.parametrize("key", ["return", "space", "d"])
def test_a_key_that_hurries_answers_nothing_until_it_rests(launch, key):
    driver = sit(launch, arranged(people(3), ["ronin"] * 3), speed="normal")
    history = driver.scene.session.history
    driver.press("d", settle=False)
    for _ in range(12):
        driver.send(seconds=0.5)
        driver.press(key, settle=False)
    assert history.moves == ["draw"]
    driver.send(seconds=3)
    driver.press(key)
    assert history.moves == ["draw"] * 2


def test_a_party_act_that_opens_under_hurrying_clicks_is_not_judged_by_them(launch):
    history = history_until(people(2), party.waiting, party=True)
    move = history.moves[-1]
    history.seek(history.cursor - 1)
    driver = sit(launch, history, speed="normal")
    table = driver.scene
    table.play([move])
    driver.settle()
    place = driver.spot("done").box.center
    driver.quit()
    driver = sit(launch, history, speed="normal")
    table = driver.scene
    table.play([move])
    hammer(driver, place, 6, 0.5)
    assert driver.spot("done")
    assert table.session.history.played[-1] == move


def test_clicks_all_through_a_combats_animation_change_nothing(launch):
    history = arranged(people(2), ["ronin", "ronin", "tomboy_hime"], open_hands=True)
    driver = sit(launch, history, speed="slow")
    played = driver.scene.session.history
    for spot in ("raid", "confirm", "fight", "fight"):
        driver.click(spot, settle=False)
        driver.resize((1000 + played.cursor % 2 * 100, 700))
        hammer(driver, (1500, 300), 4, 0.4)
    assert played.moves == ["raid 1", "fight", "fight"]
    assert driver.scene.decision.question.kind == "losses"


def test_continue_returns_to_the_middle_of_a_combat(launch):
    history = history_until(people(4), lambda s: asked("retreat")(s) and len(s.question.seats) > 1)
    shelved(POLICY, history)
    driver = launch()
    driver.click("shinsengumi:play", settle=False)
    assert state_of(driver) == history.state
    driver.click("stop")
    assert driver.says("Survivors go home")
    played = driver.scene.session.history
    driver.click("retreat")
    assert played.moves[history.cursor] == f"retreat {history.state.question.seat}"


def test_every_pile_and_the_log_can_be_read(launch):
    history = history_until(
        people(3), lambda s: asked("action")(s) and s.pot and s.societies[1].discard
    )
    driver, state = sit(launch, history), history.state
    for spots, pile in (("pot", state.pot), ("seat:1 pile:discard", state.societies[1].discard)):
        clicks(driver, *spots.split())
        assert len(driver.spots("exhibit:")) == min(len(pile), 18)
        assert driver.says(pile[0].card.flavour)
        driver.press("escape")
    driver.press("l")
    assert isinstance(driver.scene, Log)
    assert driver.says(f"{state.seats[state.turn - 1].name}'s turn")


@pytest.mark.parametrize("spot", ["raid", "menu"])
def test_a_button_that_is_pointed_at_keeps_its_colour(launch, spot):
    driver = sit(launch, fresh(people(2)))

    def colour():
        box = driver.spot(spot).box
        return driver.picture().get_at(driver.ui.to_pixels((box.right - 24, box.centery - 12)))

    before = colour()
    driver.hover(spot)
    driver.settle()
    assert math.dist(before, colour()) < 25


def test_an_operation_that_no_number_would_win_starts_with_nobody(launch):
    history = history_until(
        people(2),
        lambda state: (
            asked("action")(state)
            and state.question.troops
            and state.question.plots
            and worst_case(engine.view(state, None), state.question.plots[0]).needed is None
        ),
        open_hands=True,
    )
    driver = sit(launch, history)
    decision = driver.scene.decision
    decision.take(decision.plots[0])
    driver.settle()
    assert driver.says("Too few to win") and driver.says("With no troops")
    assert not decision.picked


def test_with_open_hands_neither_the_prompt_nor_the_keys_speak_of_secrets(launch):
    def two_plots(state):
        held = state.societies[state.turn].hand
        return (
            asked("action")(state) and len({p.card.id for p in held if p.card.kind == "plot"}) > 1
        )

    driver = sit(launch, history_until(people(2), two_plots, open_hands=True))
    driver.click("operate")
    assert driver.says("Choose a plot") and not driver.says("secret")
    assert not [words for _, words in driver.scene.keys if "secret" in driver.ui.say(words)]


def test_no_tip_of_a_choice_covers_a_hint(launch):
    def may_rally(state):
        own = state.societies[0]
        thin = len(own.field) < 2 and any(one.card.is_troop for one in own.discard)
        return asked("action")(state) and state.turn == 0 and thin

    driver = sit(
        launch, history_until(company(None, "easy"), may_rally, **mixed("ninja", "traders"))
    )
    assert driver.spot("draw").tip
    driver.click("hint")
    assert not driver.spot("draw").tip

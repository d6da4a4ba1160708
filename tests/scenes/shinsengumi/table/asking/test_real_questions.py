"""What the table asks in a combat, and what it answers for people."""

from dataclasses import replace

import pytest

from game.shinsengumi.analysis.forecast import natural_pick
from game.shinsengumi.bots.search import redeal
from game.shinsengumi.cards import societies
from game.shinsengumi.rules import engine, legal
from game.shinsengumi.rules.events import Decided, Struck
from game.shinsengumi.rules.setup import Setup
from game.shuffle import Dice
from scenes.shinsengumi.table.asking.auto_answers import AutoAnswers, foregone
from scenes.shinsengumi.table.asking.decision import worst_case
from tests.game.shinsengumi.positions import Game, ronin, seat
from tests.scenes.shinsengumi.playing import (
    CLASSIC,
    arranged,
    click,
    clicks,
    company,
    finished,
    fresh,
    make,
    mixed,
    people,
    sit,
    state_of,
    watch,
)


def plain(game, viewer=None):
    return foregone(engine.view(game.state, viewer))


def unarmed(launch, field, **options):
    cards = replace(arranged(people(2), field).setup.cards, opening_hand=(("plot", 1),))
    return sit(launch, fresh(people(2), cards=cards, open_hands=True), **options)


def told(history, kind):
    return [event for move in history.events for event in move if isinstance(event, kind)]


def test_nobody_is_asked_to_begin_but_any_secret_treasure_is_asked_about():
    assert plain(Game("ronin", "ronin tomboy_hime").play("raid 1")) == "fight"
    bluff = Game("ronin", seat("ronin", secret="tea")).play("raid 1")
    assert plain(bluff) is None
    assert plain(bluff, viewer=1) == "fight"  # one person alone has nobody to bluff


def test_whether_a_question_is_asked_depends_only_on_public_cards():
    history = finished(Setup(people(4), 5, **mixed(*societies.IDS[2:])))
    fighting = [state for state in history.states if state.combat and state.question]
    assert len(fighting) > 20
    for at, state in enumerate(fighting):
        other = redeal(engine.view(state, state.turn), Dice(at))
        assert foregone(engine.view(other, None)) == foregone(engine.view(state, None))
        assert not engine.view(state, None).secrets


def test_retreat_is_asked_only_of_a_losing_side_that_is_about_to_be_struck():
    game = Game(ronin(3), ronin(3)).play("raid 1")
    asked = []
    while game.state.combat:
        question, fight = game.state.question, game.state.combat
        if plain(game) is None:
            asked.append((question.seat, fight.striker))
        game.play("fight")
    assert game.saw(Decided)[0].winner == 0
    assert asked and set(asked) == {(1, 1)}


def test_a_side_that_could_meet_a_trick_is_asked_before_its_own_strike():
    trick = societies.load("tea_circle").card("iron_fan")
    game = Game(seat(ronin(3), hand=trick.id), ronin(3), extra=[trick]).play("raid 1")
    assert (game.asked, plain(game)) == (("retreat", 1), None)


def test_an_operation_is_never_asked_to_retreat_since_its_troops_are_spent_anyway():
    game = Game(seat(ronin(4), hand="plain_plot"), ronin(6))
    game.play(f"operate plain_plot {ronin(4)}", f"block {ronin(6)}")
    asked = []
    while game.state.combat:
        asked.append(game.asked)
        assert plain(game) == "fight"
        game.play("fight")
    assert game.saw(Decided)[0].winner == 1 and ("retreat", 0) in asked


def test_troops_that_the_rules_cannot_tell_apart_are_not_asked_about():
    alike = Game("ronin", "ronin blabbermouth").play("raid 1")
    assert alike.asked == ("losses", 1) and plain(alike).startswith("pick")
    assert plain(Game("ronin", "ronin hothead").play("raid 1").open()) is None


def test_a_certain_win_takes_no_click_from_the_winner(launch):
    driver = unarmed(launch, ["ronin"] * 3)
    history, asked = driver.scene.session.history, []
    make(driver, "raid 1")
    watch(driver)
    while history.state.combat:
        asked.append(history.state.question.seat)
        click(driver, "fight")
        watch(driver)
    assert len(told(history, Struck)) > 2
    assert told(history, Decided)[0].winner == 0
    assert set(asked) == {1}


def test_whoever_asks_may_switch_an_effect_off_and_retreat_while_winning(launch):
    driver = unarmed(launch, ["ronin", "ronin", "tomboy_hime"])
    table, history = driver.scene, driver.scene.session.history
    clicks(driver, "raid", "stop", "confirm")
    assert not driver.spots("switch")
    for off in ((0,), (), (0,)):
        clicks(driver, "menu", "switches", "switch:1003:0", "close")
        assert history.state.combat.sides[1].troops[2].off == off
    while (history.state.question.kind, history.state.question.seat) != ("retreat", 0):
        clicks(driver, "confirm" if driver.ui.find("confirm") else "fight")
    assert table.claims.line_up.winning
    clicks(driver, "retreat")
    assert not (history.state.combat or table.stopping)


def test_the_box_can_be_ticked_while_the_blows_are_falling(launch):
    driver = unarmed(launch, ["ronin"] * 3, speed="normal")
    driver.click("raid")
    driver.click("confirm", settle=False)
    driver.click("stop")
    assert driver.scene.session.history.moves == ["raid 1"]
    assert driver.spot("retreat")


def test_fighting_to_the_end_stops_when_a_treasure_turns_the_outlook(launch):
    driver = sit(launch, arranged(people(2), ["ronin", "ronin", "scheming_hime"], open_hands=True))
    history = driver.scene.session.history
    clicks(driver, "raid", "confirm")
    click(driver, f"card:{history.state.question.treasures[0]}")
    assert driver.scene.claims.line_up.winning
    driver.click("to_the_end")
    make(driver, f"play {history.state.question.treasures[0]}")
    driver.settle()
    assert history.state.question.seat == 1
    assert driver.says("The outlook has turned")
    assert driver.scene.claims.line_up.winning is False


def test_a_turned_outlook_is_told_before_ones_own_treasure_and_not_after_it():
    trick, auto = societies.load("tea_circle").card("iron_fan"), AutoAnswers()
    raider, raided = seat(ronin(5), hand="famous_sword"), seat(ronin(6), secret=trick.id)
    game = Game(raider, raided, extra=[trick]).play("raid 1")
    auto.fight_to_the_end(engine.view(game.state, None), "fight")
    game.play("fight", "play famous_sword")
    assert game.asked == ("trick", 1)
    assert auto.answer(engine.view(game.state, None)) is None and auto.turned
    game.play("play iron_fan")
    auto.answer(engine.view(game.state, None))
    assert not auto.turned


@pytest.mark.parametrize(("troops", "needed"), [(4, None), (5, 5)])
def test_the_rival_supposed_is_the_one_who_does_best_and_not_the_most_powerful(troops, needed):
    powerful, quick = f"{ronin(2)} tomboy_hime", f"{ronin(3)} false_starter"
    game = Game(seat(ronin(troops), hand="plain_plot"), powerful, quick)
    view = engine.view(game.state, 0)
    assert worst_case(view, view.question.plots[0]) == (needed, [2])
    game.play(f"operate plain_plot {ronin(4)}", "decline", f"block {quick}")
    while game.state.combat:
        game.play(plain(game) or next(legal.legal_moves(game.state)))
    assert game.saw(Decided)[0].winner == 1


def test_the_cheapest_loss_is_ticked_and_a_click_picks_another(launch):
    driver = unarmed(launch, ["ronin", "ronin", "tomboy_hime"])
    driver.click("raid")
    driver.click("confirm")
    assert driver.scene.decision.picked == natural_pick(state_of(driver)) == [1001]
    clicks(driver, "card:1003", "confirm")
    assert "pick 1003" in driver.scene.session.history.moves


def test_an_operation_starts_with_the_fewest_troops_that_win_and_follows_each_click(launch):
    driver = sit(launch, arranged(people(3), ["ronin"] * 4, open_hands=True))
    clicks(driver, "operate")
    decision = driver.scene.decision
    assert driver.scene.claims.line_up.winning
    clicks(driver, f"card:{decision.picked[0]}")
    assert driver.scene.claims.line_up.winning is False
    for spot, against in (("what_if", [1, 2]), ("rival:1", [2])):
        clicks(driver, spot)
        assert list(driver.scene.claims.line_up.sent.sides[1].seats) == against
    driver.press("escape")
    assert driver.spot("draw")


def test_each_kind_of_button_keeps_its_place(launch):
    driver = sit(launch, arranged(people(3), ["ronin", "ronin", "tomboy_hime"], open_hands=True))
    places = {"confirm": set(), "back": set()}
    kinds = {"confirm": "confirm", "fight": "confirm"}
    kinds |= dict.fromkeys(("cancel", "decline", "retreat"), "back")
    for spot in ["raid", "stop", "cancel", "operate", "send:0:3", "confirm", "send:1:3", "confirm"]:
        click(driver, spot)
    while not driver.ui.find("retreat"):
        click(driver, "confirm" if driver.ui.find("confirm") else "fight")
        for name in kinds.keys() & set(driver.spots()):
            places[kinds[name]].add(driver.spot(name).box.center)
    assert [len(boxes) for boxes in places.values()] == [1, 1]


@pytest.mark.parametrize("by_key", [True, False])
def test_no_close_up_opens_beneath_a_resting_pointer(launch, by_key):
    driver = sit(launch, arranged(company(None, "easy"), ["ronin"] * 3))
    flavour = CLASSIC.card("ronin").flavour
    driver.press("r")
    place = driver.spot("card:1").box.center
    driver.press("escape")
    driver.hover("card:1" if by_key else place)
    driver.settle()
    driver.press("r")
    assert not driver.says(flavour)
    driver.hover((place[0] + 30, place[1]))
    driver.settle()
    assert driver.says(flavour)

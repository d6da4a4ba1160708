"""Fights at the table: the forecast, the clicks that they take, and how they move."""

from dataclasses import replace

import pytest

from game.reason import Reason
from game.shinsengumi.analysis.forecast import forecast, natural_pick
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine, legal
from game.shinsengumi.rules.events import Struck
from game.shinsengumi.rules.setup import Setup
from scenes.shinsengumi.table import layout
from scenes.shinsengumi.table.draw_context import DrawContext
from tests.scenes.shinsengumi.playing import (
    asked,
    click,
    company,
    history_until,
    make,
    people,
    sit,
    stacks_of,
    state_of,
)

CLASSIC = Setup(people(2)).cards


def arranged(seats, field, weapon="power", **options):
    """Return a game in which seat 0 starts, and all have this field, one plot and one treasure."""
    treasure = next(
        card
        for card in CLASSIC.cards
        if card.kind == "treasure" and [e.do for e in card.effects] == [weapon]
    )
    troops = [replace(card, copies=9) for card in CLASSIC.cards if card.is_troop]
    cards = replace(
        CLASSIC,
        cards=(*troops, CLASSIC.card("swap_signs"), treasure),
        opening_field=tuple(field),
        opening_hand=(("plot", 1), ("treasure", 1)),
    )
    setups = (Setup(seats, deal, cards=cards, **options) for deal in range(1, 99))
    return next(game for game in map(ShinsengumiHistory, setups) if game.state.first == 0)


def doing(*verbs):
    """Return the id of a Classic troop with just these verbs, which always work."""
    return next(
        card.id
        for card in CLASSIC.cards
        if card.is_troop
        and [(e.do, e.condition) for e in card.effects] == [(v, None) for v in verbs]
    )


def strikes(history):
    return [event for move in history.events for event in move if isinstance(event, Struck)]


def test_a_coalition_fight_of_three_strikes_or_more_takes_nine_clicks(launch):
    field = ["ronin", "ronin", doing("draw"), doing("power")]
    driver = sit(launch, arranged(people(3), field, open_hands=True))
    history = driver.scene.session.history
    clicks = ["operate", "all", "confirm", "all", "confirm"]
    for spot in clicks:
        click(driver, spot)
    for spot in (f"card:{stacks_of(history.state)[0][0]}", "confirm"):
        click(driver, spot)
        clicks.append(spot)
    while history.state.combat:
        clicks.append("to_the_end" if driver.ui.find("to_the_end") else "confirm")
        driver.click(clicks[-1])
    assert len(strikes(history)) >= 3
    assert len(strikes(history)[0].combat.sides[1].seats) == 2
    assert len(clicks) == 9  # the aim is twelve


def test_fighting_to_the_end_stops_when_a_treasure_turns_the_outlook(launch):
    driver = sit(launch, arranged(people(2), ["ronin", "ronin", doing("draw")], open_hands=True))
    history = driver.scene.session.history
    make(driver, "raid 1")
    weapon = history.state.question.treasures[0]
    click(driver, f"card:{weapon}")
    assert driver.says("You win with")
    driver.click("to_the_end")
    make(driver, f"play {history.state.question.treasures[0]}")
    driver.settle()
    assert history.state.question.seat == 1
    assert driver.says("The outlook has turned")
    assert driver.says("They win with")


def test_the_forecast_counts_a_pending_stun_and_does_not_jump_when_the_block_is_made(launch):
    driver = sit(launch, arranged(people(2), ["ronin"] * 3 + [doing("power")], open_hands=True))
    for spot in ("operate", "all", "confirm", "all"):
        click(driver, spot)
    foretold = [line for line in driver.ui.texts if "strikes first" in line]
    click(driver, "confirm")
    assert foretold == [line for line in driver.ui.texts if "strikes first" in line]
    assert driver.says("Katsura strikes first, 5 to 6, and defeats 1 troop.")


def test_the_forecast_counts_the_selected_stun_gun_and_suggests_it(launch):
    driver = sit(launch, arranged(people(2), ["ronin"] * 4, "stun", open_hands=True))
    make(driver, "raid 1")
    gun = state_of(driver).societies[1].hand[-1]
    assert driver.says(f"win if you play “{gun.card.name.en}”")
    click(driver, f"card:{gun.id}")
    left = forecast(engine.view(state_of(driver), None), f"play {gun.id}").left
    assert driver.says(f"You win with {left} left, unless they play a treasure.")
    assert driver.says("2 to 4")


def test_a_secret_treasure_has_its_forecast_behind_the_folding_screen(launch):
    driver = sit(launch, arranged(people(2), ["ronin"] * 4, "stun"))
    for spot in ("raid", "confirm", "treasure", "show:1"):
        click(driver, spot)
    assert driver.says("Forecast: Win")
    assert not driver.ui.cramped


def test_the_cheapest_loss_is_ticked_and_every_stack_shows_whose_it_is(launch, monkeypatch):
    def allied_loss(state):
        if not asked("losses")(state):
            return False
        side = state.combat.sides[state.combat.side_of(state.question.seat)]
        return len({troop.home for troop in side.troops}) > 1

    history = history_until(people(4), allied_loss)
    driver, crests = sit(launch, history), []
    monkeypatch.setattr(DrawContext, "crest", lambda _, seat, at, __: crests.append((seat, at)))
    driver.send()
    homes = {t.piece.id: t.home for side in history.state.combat.sides for t in side.troops}
    for top, *_ in stacks_of(history.state):
        box = driver.spot(f"card:{top}").box.inflate(0, 30)
        assert [seat for seat, at in crests if box.collidepoint(at)] == [homes[top]]
    cheapest = set(natural_pick(history.state))
    click(driver, "confirm")
    assert set(legal.parse(driver.scene.session.history.moves[history.cursor])[1]) == cheapest


def test_each_kind_of_button_keeps_its_place(launch):
    driver = sit(launch, arranged(people(3), ["ronin", "ronin", doing("power")], open_hands=True))
    places = {"confirm": set(), "all": set(), "back": set()}
    kinds = {"confirm": "confirm", "fight": "confirm", "all": "all"}
    kinds |= dict.fromkeys(("cancel", "decline", "retreat"), "back")
    steps = ["raid", "cancel", "operate", "all", "confirm", "all", "confirm", "decline"]
    for spot in [*steps, "treasure", "cancel", "fight", "fight", "confirm", "confirm"]:
        click(driver, spot)
        for name in kinds.keys() & set(driver.spots()):
            places[kinds[name]].add(driver.spot(name).box.center)
    assert driver.spot("retreat")
    assert [len(boxes) for boxes in places.values()] == [1, 1, 1]


def test_nobody_is_asked_to_block_a_lost_cause(launch):
    driver = sit(launch, arranged(people(4), ["ronin"] * 3, open_hands=True))
    for spot in ("operate", "confirm", "confirm", "card:1001", "confirm"):
        driver.click(spot)
    history = driver.scene.session.history
    assert history.moves[1:] == ["block 1001", "decline", "decline"]
    assert history.state.question.kind == "action"
    assert driver.spot("take_back").why


def test_the_pot_is_told_between_the_ranks(launch):
    driver = sit(launch, history_until(people(3), lambda s: asked("block")(s) and len(s.pot) > 1))
    assert driver.spot("pot").box.centery == layout.BAND.centery
    assert driver.says(
        Reason("shinsengumi/table.pot.worth", n=sum(p.card.points for p in state_of(driver).pot))
    )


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


def test_a_strike_lunges_and_its_victim_falls(launch):
    driver = sit(launch, arranged(people(2), ["ronin"] * 3, open_hands=True), speed="normal")
    for spot in ("raid", "confirm", "fight"):
        driver.click(spot)
    driver.click("fight", settle=False)
    timeline, seen = driver.scene.timeline, {}
    while timeline.busy:
        driver.send()
        boxes = (layer.box for layer in driver.ui.layers)
        cards = [box for box in boxes if 100 < box[2] < 190 and 130 < box[3] < 210]
        kind = type(timeline.shown.event).__name__
        seen.setdefault(kind, set()).update(cards)
    tops = {kind: {box[1] for box in boxes} for kind, boxes in seen.items()}
    assert len(tops["Struck"]) > 15
    assert len({box[2] for box in seen["Befell"]}) > 5  # a card that turns takes a wider box

"""Each twist, level and pick does what the player is told."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from game.runs import steps
from game.shinsengumi import record
from game.shinsengumi.campaign import decks, picks, stages, stand_in
from game.shinsengumi.campaign.course import KYOTO
from game.shinsengumi.cards import card_file, societies
from game.shinsengumi.rules import events
from game.shuffle import Dice
from tests.game.shinsengumi.campaign.travelling import TO_MIBU, travelled

OWN = societies.load("ninja")
HOSTS = [one for one in societies.IDS if one != OWN.id]


@cache
def offers(place, level=1):
    return stages.offered(OWN, level, HOSTS[:place], Dice(7))


def start(twist):
    stage = next(one for place in range(6) for one in offers(place) if one.twist == twist)
    return stage.dealt(3, "en").state, stage.n


def on_every_field(state, card):
    return min(sum(one.card.id == card for one in seat.field) for seat in state.societies)


def test_the_twists():
    state, n = start("offerings")
    assert [(one.owner, one.card.kind) for one in state.pot] == [(0, "plot")] * n + [
        (1, "plot")
    ] * n
    state, _ = start("sake")
    assert state.open_hands and not any(state.secrets)
    state, _ = start("duel")
    assert [deck.rally_below for deck in state.card_sets] == [0, 0]
    state, n = start("swords")
    for deck, hand in zip(state.card_sets, state.secrets, strict=True):
        usual = dict(societies.load(deck.id).opening_hand)["treasure"]
        assert sum(one.card.kind == "treasure" for one in hand) == usual + n
    state, n = start("leap")
    for deck in state.card_sets:
        usual = societies.load(deck.id)
        gains = {one.points - usual.card(one.id).points for one in deck.cards if one.kind == "plot"}
        assert gains == {n}
    state, n = start("pilgrims")
    assert len(state.societies[0].field) == len(OWN.opening_field) + n
    state, n = start("festival")
    assert state.cards.rulings.reward(len(state.seats)) == n
    for twist, card in (("teahouse", "lecture_hime"), ("bonfire", "firework_maker")):
        state, n = start(twist)
        assert on_every_field(state, card) == n
    state, n = start("spirits")
    assert state.cards.rulings.rallied >= max(deck.rally_below for deck in state.card_sets)
    state, n = start("gate")
    assert [one.points for one in state.societies] == [0, n]
    state, n = start("wall")
    assert len(state.societies[0].field) == len(OWN.opening_field) - n
    assert state.secrets[0] and not state.secrets[1]


def test_each_level_adds_its_rule_to_those_below():
    def facts(level):
        setup = offers(2, level)[0].setup()  # the last place that has an easy rival
        rivals = setup.decks[1:]
        return [
            setup.twist.first == 1,
            any(one.id == "okita" for one in setup.cards.cards),
            all(decks.is_promoted(one.card(one.leader)) for one in rivals),
            0 in setup.twist.shown,
            [bool(one) for one in setup.twist.points] == [d.id in HOSTS[:2] for d in setup.decks],
            all(seat.level != "easy" for seat in setup.seats),
            any(one.startswith("officer_") for one in rivals[0].opening_field),
        ]

    for level in range(1, KYOTO.levels + 1):
        assert facts(level) == [rule < level - 1 for rule in range(7)]


def test_a_rule_that_waits_does_not_hold_at_the_first_place():
    host = offers(0, KYOTO.levels)[0].setup().decks[1]
    assert not any(decks.is_promoted(one) or one.id.startswith("officer_") for one in host.cards)


def test_the_road_has_two_to_four_seats_and_ends_at_mibu():
    run = travelled(TO_MIBU)
    assert {len(one.stage.names) for one in run.played} == {2, 3, 4}
    assert {one.stage.host for one in run.played} <= set(HOSTS)
    assert [one.host for one in run.stages] == ["mibu", "mibu"]


@pytest.mark.parametrize("society", societies.IDS)
def test_a_pick_changes_only_what_it_names(society):
    deck, dice = societies.load(society), Dice(1)
    for beaten in [one for one in societies.IDS if one != society]:
        offered = picks.offered(deck, [beaten], dice)
        assert len({(one.way, one.card) for one in offered}) == 3
        for pick in offered:
            before, after = pick.decks()
            assert before == deck
            joined = Counter(after.opening_field) - Counter(before.opening_field)
            changed = {one.id for one in set(before.cards) ^ set(after.cards)}
            assert pick.card in changed and changed <= {pick.card, *joined}
            assert (pick.way == "dismiss") == all(one.id != pick.card for one in after.cards)
            troops = pick.way == "recruit" and after.card(pick.card).is_troop
            gained = len(after.opening_field) - len(before.opening_field)
            assert gained == troops * decks.road().picks.troops
            assert pick.way != "dismiss" or all(
                decks.is_promoted(after.card(one)) for one in joined
            )
        assert societies.load(beaten).card(offered[0].card)
        deck = card_file.from_data(dice.choice(offered).after)


def test_a_deck_with_nothing_to_dismiss_is_offered_a_second_recruit():
    def ways(deck):
        return [one.way for one in picks.offered(deck, ["traders"], Dice(1))]

    assert ways(OWN) == ["recruit", "promote", "dismiss"]
    cards = tuple(one if one.id == OWN.leader else decks.promoted(one) for one in OWN.cards)
    assert ways(replace(OWN, cards=cards)) == ["recruit", "promote", "recruit"]


def test_a_game_of_the_road_replays_by_itself_and_counts_the_players_own_turns():
    history = KYOTO.rules.from_record(steps.choose(KYOTO, travelled(level=8), 0).current)
    stand_in.play_out("normal", history)
    kept = record.to_record(history)
    assert kept["version"] == 3
    assert record.from_record(kept).state == history.state
    begun = [one for move in history.events for one in move if isinstance(one, events.TurnBegan)]
    assert history.state.first == 1
    assert KYOTO.outcome(history).turns == sum(one.seat == 0 for one in begun)

"""The forecast that the table shows."""

from dataclasses import replace
from functools import cache

import pytest

from game.shinsengumi import bots
from game.shinsengumi.analysis.forecast import forecast, natural_pick
from game.shinsengumi.analysis.line_up import field_power
from game.shinsengumi.bots.search import redeal
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.model import Effect
from game.shinsengumi.rules import engine, fight_maths, legal
from game.shinsengumi.rules.events import Decided, Struck
from game.shinsengumi.rules.setup import Seat, Setup, host
from game.shinsengumi.rules.state import Question
from game.shuffle import Dice
from tests.game.shinsengumi.positions import Game, card, seat


@cache
def positions():
    """Return every position of a few games among societies, each with the move then made."""
    found = []
    for deal, count in enumerate((2, 3, 4, 6), 1):
        decks = tuple(map(societies.load, societies.by_lot(deal)[:count]))
        seats = tuple(Seat(str(seat)) for seat in range(count))
        state = engine.start(Setup(seats, deal, cards=host(decks), decks=decks))
        while state.question:
            move = bots.choose("normal", engine.view(state, state.question.seat), deal)
            found.append((state, move))
            state = engine.apply(state, move)[0]
    return found


def fights():
    verbs = ("raid", "operate", "block", "play")
    return [(state, move) for state, move in positions() if move.startswith(verbs)]


def test_the_forecast_is_the_fight_that_follows_if_nobody_does_anything_more():
    assert len(fights()) > 40
    for state, move in fights():
        against = range(0, len(state.seats), 2)
        foreseen = forecast(engine.view(state, state.question.seat), move, against)
        state, events = engine.apply(state, move)
        while not any(isinstance(event, Decided) for event in events):
            question, answer = state.question, "fight"
            if question.kind == "block":
                everyone = legal.write("block", *(troop.id for troop in question.troops))
                answer = everyone if question.seat in against else "decline"
            elif question.n:
                answer = legal.write("pick", *natural_pick(state))
            state, more = engine.apply(state, answer)
            events += more
        end = next(event for event in events if isinstance(event, Decided))
        assert (foreseen.winner, foreseen.ended) == (end.winner, end.combat)
        assert foreseen.strikes == tuple(e.strike for e in events if isinstance(e, Struck))


def test_the_forecast_is_the_same_whatever_the_secrets_are():
    for state, move in fights():
        if not move.startswith("play"):
            shared = engine.view(state, None)
            other = engine.view(redeal(replace(shared, seat=None), Dice(7)), None)
            assert forecast(shared, move, (0, 1)) == forecast(other, move, (0, 1))


def test_a_treasure_that_is_named_is_played_and_one_that_is_not_is_a_doubt():
    played = [(state, move) for state, move in positions() if move.startswith("play")]
    assert played
    for state, move in played:
        seat = state.question.seat
        view = engine.view(state, seat)
        named = forecast(view, treasure=legal.parse(move)[1][0])
        assert named.ended == forecast(view, move).ended
        assert named.ended.sides[named.ended.side_of(seat)].treasure
        assert seat in forecast(view).may_arm


def test_the_natural_loss_is_a_plain_troop_before_one_that_adds_power():
    tested = 0
    for state, _ in positions():
        question = state.question
        if question.kind == "losses" and question.n == 1:
            side = state.combat.side_of(question.seat)
            adding = {
                m.source.id for m in fight_maths.power(state.combat, side).modifiers if m.amount > 0
            }
            if adding and any(not troop.card.effects for troop in question.troops):
                tested += 1
                assert not adding.intersection(natural_pick(state))
    assert tested


def test_a_fields_power_is_what_it_raids_with_against_fewer_troops():
    raids = [(state, move) for state, move in positions() if move.startswith("raid")]
    compared = 0
    for state, move in raids:
        own, rival = state.societies[state.turn], state.societies[legal.parse(move)[1][0]]
        fight = engine.apply(state, move)[0].combat
        untouched = (
            fight and fight.striker is None and len(fight.sides[0].standing) == len(own.field)
        )
        if untouched and len(own.field) >= len(rival.field):
            compared += 1
            power = field_power(engine.view(state, None), state.turn, "raiding")
            assert power == fight_maths.power(fight, 0).total
    assert compared


@pytest.mark.parametrize(
    ("discard", "n", "lost"),
    [("", 1, ["ronin"]), ("ronin", 1, ["stand_in_log"]), ("", 2, ["ronin", "stand_in_log"])],
)
def test_the_stand_in_log_is_given_up_only_when_it_brings_a_troop_back(discard, n, lost):
    zones = seat("stand_in_log ronin ronin", discard=discard)
    state = Game(zones, "", extra=[societies.load("ninja").card("stand_in_log")]).state
    troops = state.societies[0].field
    state = replace(state, question=Question("arrest", 0, ("pick",), troops, n))
    names = {troop.id: troop.card.id for troop in troops}
    assert [names[troop] for troop in natural_pick(state)] == lost


def test_a_troop_that_would_score_is_lost_after_one_that_would_only_loot():
    scorer = card("scorer", "shishi", Effect("won", "score"))
    looter = card("looter", "shishi", Effect("won", "loot", who="foe", of="treasure"))
    game = Game("scorer looter", "ronin", extra=[scorer, looter]).play("raid 1").open()
    assert game.asked == ("losses", 0)
    assert natural_pick(game.state) == [int(game.move("pick looter").split()[1])]

"""Turning a plot up before its troops are picked (rule 16)."""

from dataclasses import replace

import pytest

from game.shinsengumi import bots
from game.shinsengumi.record import ShinsengumiHistory, from_record, to_record
from game.shinsengumi.rules import engine, lots
from game.shinsengumi.rules.setup import LEVELS, Setup
from tests.game.shinsengumi.positions import Game, company, seat


def holder(**zones):
    return Game(seat("ronin hothead", **zones), "ronin")


def test_a_plot_that_is_turned_up_is_seen_by_all_and_must_be_launched():
    game = holder(secret="giant_cat add_a_dot tea").play("reveal giant_cat")
    assert game.asked == ("send", 0)
    seen = [held.card and held.card.id for held in engine.view(game.state, None).hand(0)]
    assert seen == [None, None, "giant_cat"]
    for move in ("draw", "raid 1", "use tea", "operate add_a_dot ronin", "reveal add_a_dot"):
        assert game.refusal(move) == "revealed"
    assert len(list(engine.legal_moves(game.state))) == 4


def test_only_a_plot_of_ones_own_can_be_turned_up_and_only_as_the_action():
    game = holder(secret="giant_cat tea")
    assert game.refusal("reveal tea") == game.refusal("reveal ronin") == "plot"
    assert game.play("raid 1").refusal("reveal 1") == "not_now"
    assert holder().refusal("reveal 1") == "operate"


def test_a_known_copy_is_turned_up_in_place_of_a_secret_one():
    game = holder(hand="giant_cat", secret="giant_cat")
    (secret,), (known,) = game.state.secrets[0], game.state.societies[0].hand
    game.play(f"reveal {secret.id}")
    assert (game.state.question.plots, game.state.secrets[0]) == ((known.id,), (secret,))


def test_two_steps_end_where_one_does_in_whole_games():
    revealed = 0
    for deal in range(1, 4):
        state = engine.start(lots.dealt(Setup(company(3), by_lot=(0, 1, 2)), deal))
        while state.question:
            move = bots.choose("normal", engine.view(state, state.question.seat), deal)
            after = engine.apply(state, move)[0]
            if move.startswith("operate"):
                _, plot, *troops = move.split()
                half = engine.apply(state, f"reveal {plot}")[0]
                rest = " ".join(["operate", str(half.question.plots[0]), *troops])
                assert engine.apply(half, rest)[0] == after
                revealed += 1
            state = after
    assert revealed > 10


@pytest.mark.parametrize("level", LEVELS)
def test_a_computer_that_takes_the_seat_launches_that_plot(level):
    game = holder(secret="giant_cat add_a_dot").play("reveal add_a_dot")
    move = bots.choose(level, engine.view(game.state, 0), 1)
    assert move.split()[:2] == ["operate", str(game.state.question.plots[0])]


def test_it_is_stored_and_final_but_the_troops_may_be_taken_back():
    history = ShinsengumiHistory(Setup(company(2)))
    plot = history.state.question.plots[0]
    history.play(f"reveal {plot}")
    assert history.earliest_cursor() == 1
    record = to_record(history)
    assert record["version"] == 3
    assert from_record(record).state == history.state
    history.play(f"operate {plot}")
    assert history.earliest_cursor() == 1


def test_an_older_game_keeps_its_last_round_once_a_plot_is_turned_up():
    cards = Setup(company(2)).cards
    cards = replace(cards, rulings=cards.rulings._replace(each_ally=True))
    history = from_record(
        to_record(ShinsengumiHistory(Setup(company(2), cards=cards))) | {"version": 2}
    )
    assert history.setup.last_round_anyway
    history.play(f"reveal {history.state.question.plots[0]}")
    assert from_record(to_record(history)).setup.last_round_anyway

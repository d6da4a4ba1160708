import json
from dataclasses import replace

import pytest

from game.shinsengumi import bots, record
from game.shinsengumi.bots import matches
from game.shinsengumi.cards.card_file import built_in
from game.shinsengumi.cards.model import Effect
from game.shinsengumi.rules import engine, events, legal
from tests.game.shinsengumi.positions import Game, card, ronin, seat
from tests.paths import SAMPLES

NEARLY = "giant_cat giant_cat"  # six of the eight points
THINKERS = pytest.mark.parametrize("level", ["normal", "hard"])


def choice(level, state):
    return bots.choose(level, engine.view(state, state.question.seat), 1)


def stops(state, move):
    """Play the fight out by the rules, with every treasure that the operator could open with."""
    state, happened = engine.apply(state, move)
    if decided := [event for event in happened if isinstance(event, events.Decided)]:
        return decided[0].winner == 1
    opens = state.question.kind == "opening" and state.question.seat == state.turn
    moves = [one for one in legal.legal_moves(state) if one.startswith(("play", "fight"))]
    return all(stops(state, one) for one in (moves if opens else [choice("normal", state)]))


@THINKERS
def test_a_hopeless_block_is_still_made_and_fought_to_the_end(level):
    game = Game(seat(ronin(5), hand="plain_plot", scored=NEARLY), ronin(3))
    game.play(f"operate plain_plot {ronin(5)}")
    assert choice(level, game.state) == game.move(f"block {ronin(3)}")
    while game.state.combat:
        game.play(choice(level, game.state))
    assert not game.saw(events.Retreated)


@THINKERS
def test_a_smaller_block_is_made_where_only_it_strikes_first(level):
    underdog = card("ours", "shishi", Effect("combat", "power", 9, condition="outnumbered"))
    giant = card("theirs", "shishi", Effect("combat", "power", 4))
    operator = seat("theirs ronin", hand="plain_plot", scored=NEARLY)
    game = Game(operator, "ours ronin", extra=[underdog, giant])
    game.play("operate plain_plot theirs ronin")
    winning = [move for move in legal.legal_moves(game.state) if stops(game.state, move)]
    assert winning and game.move("block ours ronin") not in winning
    assert choice(level, game.state) in winning


@THINKERS
def test_the_last_operation_before_dawn_is_contested(level):
    game = Game(seat(ronin(5), hand="plain_plot"), ronin(2))
    game.state = replace(game.state, turns_left=0)
    assert choice(level, game.play(f"operate plain_plot {ronin(5)}").state).startswith("block")


@THINKERS
def test_points_from_a_cards_effect_count_towards_the_end(level):
    bonus = card("bonus", "plot", Effect("won", "score", 1), points=1)
    game = Game(seat(ronin(5), hand="bonus", scored=NEARLY), ronin(2), extra=[bonus])
    assert choice(level, game.play(f"operate bonus {ronin(5)}").state).startswith("block")


@pytest.mark.parametrize(
    ("seats", "games"), [(2, 20), pytest.param(4, 120, marks=pytest.mark.long)]
)
def test_no_game_ends_on_an_operation_that_a_rival_with_a_troop_let_by(seats, games):
    ended = []

    def finished(history):
        last = [one for one in history.events[-1] if isinstance(one, events.Decided)]
        if last and last[0].combat.sides[0].plot and history.state.winner == history.state.turn:
            others = [
                one for at, one in enumerate(history.state.societies) if at != history.state.turn
            ]
            ended.append(last[0].combat.sides[1].seats or not any(one.field for one in others))

    matches.series(
        ["normal"] * seats,
        games,
        3,
        built_in(),
        lambda *_: None,
        decks=[None] * seats,
        finished=finished,
    )
    assert len(ended) > 10
    assert all(ended)


@pytest.mark.long
def test_if_any_block_is_sure_to_stop_the_end_the_chosen_one_is():
    sure = []

    def finished(history):
        for state, move in zip(history.states, history.moves, strict=False):
            if state.question.kind == "block" and len(state.question.troops) <= 6:
                operator = state.societies[state.turn]
                ends = operator.points + sum(one.card.points for one in state.pot) >= state.goal
                known = not any(one.kind == "treasure" for one in operator.secrets)
                if ends and known and any(stops(state, one) for one in legal.legal_moves(state)):
                    sure.append(stops(state, move))

    matches.series(
        ["normal"] * 2, 900, 3, built_in(), lambda *_: None, decks=[None] * 2, finished=finished
    )
    assert len(sure) > 10
    assert all(sure)


@THINKERS
def test_both_rivals_block_the_last_operation_of_a_game_that_the_release_conceded(level):
    text = (SAMPLES / "shinsengumi/version-2-leap.json").read_text(encoding="utf-8")
    history = record.from_record(json.loads(text))
    assert list(history.moves[-2:]) == ["decline", "decline"]
    first, second = history.states[-3:-1]
    assert choice(level, first).startswith("block")
    assert choice(level, second).startswith("block")
    assert choice(level, engine.apply(first, choice(level, first))[0]).startswith("block")


def test_an_operator_plays_its_treasure_in_a_fight_for_the_game_that_it_seems_to_have_won():
    def opening(scored):
        game = Game(seat(ronin(4), hand="plain_plot famous_sword", scored=scored), ronin(2))
        game.play(f"operate plain_plot {ronin(4)}", f"block {ronin(2)}")
        return choice("normal", game.state).split()[0]

    assert (opening(NEARLY), opening("")) == ("play", "fight")


@pytest.mark.parametrize("scored", [NEARLY, ""])
def test_an_operator_arms_against_a_blockers_trick(scored):
    fan = card("fan", "treasure", Effect("combat", "power", 3, condition="struck"))
    operator = seat(ronin(3), hand="plain_plot famous_sword", scored=scored)
    game = Game(operator, seat(ronin(3), hand="fan"), extra=[fan])
    game.play(f"operate plain_plot {ronin(3)}", f"block {ronin(3)}")
    while game.state.combat:
        game.play(choice("normal", game.state))
    assert game.saw(events.Decided)[0].winner == 0

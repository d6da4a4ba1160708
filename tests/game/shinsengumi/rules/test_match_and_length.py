"""A match's standings and handicap, and the points that each length of game needs."""

import json
from dataclasses import replace
from itertools import product

import pytest

from game.reason import RecordError
from game.shinsengumi import bots, record
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine, length, lots, match, party
from game.shinsengumi.rules.match import Match, Result
from game.shinsengumi.rules.setup import Setup
from tests.game.shinsengumi.positions import card, company
from tests.paths import SAMPLES
from tools.benchmarks import evening


def played(setup):
    history = ShinsengumiHistory(setup)
    while question := history.state.question:
        history.play(bots.choose("normal", engine.view(history.state, question.seat), setup.deal))
    return history


@pytest.mark.parametrize(
    ("games", "order", "why"),
    [
        ([(0, (7, 6, 0)), (1, (0, 12, 0)), (0, (7, 6, 1))], [0, 1, 2], "wins"),
        ([(0, (7, 0, 3)), (1, (0, 7, 0)), (2, (4, 0, 7))], [0, 2, 1], "points"),
        ([(2, (0, 0, 7)), (0, (7, 0, 0)), (1, (0, 7, 0))], [1, 0, 2], "last_win"),
    ],
)
def test_wins_then_points_then_the_later_win_decide(games, order, why):
    games = [Result(*game) for game in games]
    assert ([one.seat for one in match.standings(games)], match.decided_by(games)) == (order, why)


def test_three_games_carry_their_results_and_a_fourth_begins_a_new_match():
    setup, results = Setup(company(3), points_to_win=3, match=Match(handicap=True)), []
    for deal in range(match.GAMES):
        history = played(lots.dealt(setup, deal))
        handicap = (results[-1].winner, 1) if results else None
        assert (setup.match.earlier, history.state.handicap) == (tuple(results), handicap)
        data = json.loads(json.dumps(record.to_record(history)))
        assert (data["version"], record.from_record(data).states) == (3, history.states)
        results.append(history.result)
        setup = history.rematch()
    assert setup.match == Match(handicap=True)


@pytest.mark.parametrize(
    ("seats", "goal", "points"),
    [(3, 7, [1, 0, 1]), (4, 9, [2, 0, 2, 2]), (4, 4, [1, 0, 1, 1]), (2, 1, [0, 0])],
)
def test_the_kings_rivals_have_a_head_start_and_nothing_else_changes(seats, goal, points):
    plain = Setup(company(seats), points_to_win=goal)
    rules = Match(handicap=True, earlier=(Result(1, (0,) * seats),))
    state = engine.start(replace(plain, match=rules))
    assert [one.points for one in state.societies] == points
    assert engine.view(state, None).handicap == ((1, points[0]) if points[0] else None)
    assert state.decks == engine.start(plain).decks
    assert engine.start(replace(plain, match=replace(rules, handicap=False))) == engine.start(plain)


def test_the_stored_match_game_still_ends_the_same_way():
    data = json.loads((SAMPLES / "shinsengumi/version-3-match.json").read_bytes())
    history = record.from_record(data)
    assert (history.state.handicap, list(history.result.points)) == ((1, 1), data["points"])


@pytest.mark.parametrize(
    "earlier",
    [
        [{"winner": 3, "points": [0, 0, 0]}],
        [{"winner": 0, "points": [7, 0]}],
        [{"winner": 0, "points": [7, 0, -1]}],
        [{"winner": 0, "points": [7, 0, 0]}] * 3,
        [7],
    ],
)
def test_a_record_with_impossible_results_is_refused(earlier):
    data = record.to_record(ShinsengumiHistory(Setup(company(3)))) | {"match": {"earlier": earlier}}
    assert record.from_record(data).setup.match is None  # version 1 has no such key
    with pytest.raises(RecordError, match="match"):
        record.from_record(data | {"version": 3})


def test_acts_are_never_a_third_of_the_goal_and_leave_as_much_to_win_with_cards():
    for deck, seats, how in product((societies.CLASSIC, "ninja"), range(2, 7), ("short", "usual")):
        decks = [societies.load(deck)] * seats
        plain, goal = (length.goal(decks, how, acts=on) for on in (False, True))
        assert goal > 3 * party.MOST_ACTS and goal - party.MOST_ACTS >= plain
    quiet = [replace(decks[0], cards=(card("mime", "shishi"),))] * 2
    assert length.goal(quiet, "usual", acts=True) == length.goal(quiet, "usual", acts=False)


@pytest.mark.long
@pytest.mark.parametrize("seats", [2, 4])
def test_a_shorter_party_game_lasts(seats):
    assert evening.shorter(Setup(company(seats), by_lot=tuple(range(seats))))["met"]

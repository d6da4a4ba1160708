"""Hints, reviews and the turning point. No test here depends on the network's exact values."""

import re
import subprocess
import sys
from copy import copy
from dataclasses import replace
from functools import cache
from statistics import fmean, stdev
from typing import get_args

import pytest

from assets.wording.words import word
from game.shinsengumi import bots
from game.shinsengumi.adviser import course
from game.shinsengumi.adviser.advice import advise
from game.shinsengumi.adviser.review import luck, review
from game.shinsengumi.analysis import story
from game.shinsengumi.bots import search
from game.shinsengumi.campaign.course import KYOTO
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine, legal
from game.shinsengumi.rules.events import Blocked, Decided
from game.shinsengumi.rules.state import Ask, points_of
from game.shuffle import Dice
from scenes.shinsengumi.adviser.words import turning_words
from tests.game.shinsengumi import generated
from tests.game.shinsengumi.adviser.games import own_view, played, table, twin
from tests.game.shinsengumi.adviser.sentence_checks import Case, holds
from tests.game.shinsengumi.campaign.travelling import travelled
from tests.game.shinsengumi.positions import Game, ronin, seat


@cache
def short_game():
    return played(table(1, 2, points_to_win=3), slips=3)


def one_move(state, *moves):
    """Return a history that begins at any position."""
    history = ShinsengumiHistory(table(0, len(state.seats)))
    history.states = [state]
    history.replay(moves)
    return history


def first_of_each_kind(histories):
    states = (state for history in histories for state in history.states if state.question)
    return {state.question.kind: state for state in states}


def check_hint(state):
    view = own_view(state)
    advice = advise(view, state.deal)
    assert advice.move == bots.choose("hard", view, state.deal) and 0 <= advice.win <= 1
    assert holds(Case(state, advice.move), advice.why)
    assert advise(own_view(twin(state, view.seat)), state.deal) == advice


def test_a_hint_is_hards_move_whatever_is_hidden():
    check_hint(first_of_each_kind([short_game()])["block"])


@pytest.mark.long
def test_every_kind_of_question_has_a_hint():
    sets = {number: generated.card_set(number, later=True) for number in (64, *range(40))}
    games = [played(table(deal, 3, cards=cards), most=80) for deal, cards in sets.items()]
    states = first_of_each_kind([*games, *(played(table(deal, 3)) for deal in range(1, 8))])
    action = next(one for one in games[-1].states + short_game().states if one.question.plots)
    states["send"] = engine.apply(action, f"reveal {action.question.plots[0]}")[0]
    fan = societies.load("tea_circle").card("iron_fan")
    raid = Game(ronin(3), seat(ronin(4), hand="iron_fan"), extra=[fan]).play("raid 1")
    states["trick"] = raid.state
    asks = {kind for part in get_args(Ask) for kind in get_args(part)}
    assert set(states) == asks
    for state in states.values():
        check_hint(state)


def test_a_blunder_is_named_and_the_winning_move_is_not():
    state = ready_to_win()
    plot = state.question.plots[0]
    (blunder,) = review(one_move(state, "draw"))
    assert blunder.advised.startswith("operate") and blunder.win == 1 and blunder.why
    assert holds(Case(state, blunder.advised, "draw"), blunder.why)
    (sound,) = review(one_move(state, f"reveal {plot}", f"operate {plot}"))
    assert (sound.cursor, sound.cost, sound.luck, sound.why) == (0, 0, 0, None)


def ready_to_win():
    """Both are a point from the goal, with a plot in hand and no troop to block with."""
    state = engine.start(table(4, 2, points_to_win=3))
    own, rival = (one._replace(bonus=2) for one in state.societies)
    societies = (
        own._replace(field=(), discard=own.field),
        rival._replace(field=(), discard=rival.field),
    )
    return replace(state, turn=0, societies=societies, question=legal.action_question(societies, 0))


@pytest.mark.long
def test_hidden_cards_change_nothing_of_a_review_but_its_luck():
    history = short_game()
    own = [at for at, state in enumerate(history.states) if engine.decider(state) == 0][:5]
    history, other = copy(history), copy(history)
    history.cursor = other.cursor = own[-1] + 1
    other.states = [twin(state, 0) for state in history.states]
    real, swapped = review(history), review(other)
    assert real and [replace(one, luck=0) for one in real] == [
        replace(one, luck=0) for one in swapped
    ]
    history.cursor = other.cursor = len(history.moves)
    assert course.chances_by_turn(history) == course.chances_by_turn(other)


def test_a_review_reports_progress_to_its_end():
    reports = []
    review(one_move(ready_to_win(), "draw"), lambda done, total: reports.append(done / total))
    assert reports == sorted(reports) and reports[-1] == 1


@pytest.mark.long
def test_luck_averages_zero_over_the_ways_that_the_cards_could_lie():
    view, dice = own_view(engine.start(table(2, 2))), Dice(5)
    found = [luck(search.redeal(view, dice), "draw") for _ in range(200)]
    assert 0 < abs(fmean(found)) < 3 * stdev(found) / len(found) ** 0.5


def check_turning_point(history):
    """Read the English sentence, and test each thing that it claims."""
    chances, end = course.chances_by_turn(history), history.state
    assert len(chances) == end.turn_number + 1 and chances[-1][end.winner] == 1
    assert all(sum(one) == pytest.approx(1, abs=1e-4) for one in chances)
    point = course.turning_point(history, chances)
    told, japanese = (word(turning_words(point, []), language) for language in ("en", "ja"))
    turn, own = int(re.match(r"On turn (\d+)", told)[1]), [one[end.winner] for one in chances]
    kept = [min(own[at + 1 :]) - own[at] for at in range(len(own) - 1)]
    assert kept[turn - 1] == max(kept)
    for figure, chance in zip(re.findall(r"(\d+)%", told), own[turn - 1 :], strict=False):
        assert abs(int(figure) - 100 * chance) <= 1
    assert ("That settled it" in told) == (turn == end.turn_number)
    assert "favourite" not in told or own[turn - 1] == max(chances[turn - 1])
    steps = [at for at, state in enumerate(history.states[:-1]) if state.turn_number == turn]
    before, after = history.states[steps[0]], history.states[steps[-1] + 1]
    verb = history.moves[steps[0]].split()[0]
    ends = [one for at in steps for one in history.events[at] if isinstance(one, Decided)]
    gained = after.societies[end.winner].points - before.societies[end.winner].points
    blockers = [one.seat for at in steps for one in history.events[at] if isinstance(one, Blocked)]
    stopped = verb == "operate" and ends[0].winner == 1
    claims = {
        "and stopped it": stopped and len(blockers) == 1,
        "led the block": stopped and len(blockers) > 1,
        "pulled off": verb == "operate" and not stopped,
        "raided": verb == "raid",
        "used “": verb == "use",
        "drew “": verb == "draw",
        "could do nothing": verb == "pass",
    }
    assert [words in told for words in claims] == list(claims.values()), told
    assert re.findall(r"gained (\d+)", told) == [str(gained)] * (gained > 0)
    pot = points_of(after.pot) if stopped else 0
    assert re.findall(r"left with (\d+)", told) == [str(pot)] * (pot > 0)
    assert f", {end.seats[blockers[0] if stopped else before.turn].name}" in told
    assert not stopped or f"{end.seats[before.turn].name}'s “" in told
    assert set(re.findall(r"\d+", re.sub("“.*”", "", told))) <= set(re.findall(r"\d+", japanese))
    return point


def test_the_turning_point_is_told_truly():
    check_turning_point(short_game())


@pytest.mark.long
def test_turning_points_are_told_truly_over_many_games():
    points = [
        check_turning_point(played(table(deal, 2 + deal % 3), most=9999)) for deal in range(80)
    ]
    assert len({one.kind for one in points}) > 2 and len({one.deed for one in points}) > 2
    assert any(one.deed.startswith("blocked") and one.pot for one in points)


@pytest.mark.long
def test_a_table_opens_without_numpy():
    code = "import sys, scenes.shinsengumi.table.scene; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_pot_that_a_twist_filled_is_counted_from_the_start():
    history = KYOTO.rules.from_record(travelled("W").played[0].record)
    assert story.pot_by_turn(history)[0] == points_of(history.states[0].pot) > 0

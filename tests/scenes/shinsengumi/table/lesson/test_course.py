"""Whatever the pupil answers, the guided round goes as its notes say."""

from random import Random

import pytest

from game.shinsengumi import bots
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine
from game.shinsengumi.rules import events as happened
from scenes.shinsengumi.table.lesson import course
from scenes.shinsengumi.table.lesson.course import FIRST, RIVAL, SECOND

SETUP = course.setup("ABC")


def played(seed):
    """Return each task's events, and the end. The pupil makes any move that is allowed."""
    chance, history = Random(seed), ShinsengumiHistory(SETUP)
    while question := (state := history.state).question:
        if question.seat == RIVAL:
            view = engine.view(state, RIVAL)
            history.play(course.rivals_move(view) or bots.choose("easy", view, state.deal))
            continue
        allowed = [m for m in engine.legal_moves(state) if not course.objection(state, m)]
        verb = chance.choice(sorted({move.split()[0] for move in allowed}))
        history.play(chance.choice([move for move in allowed if move.split()[0] == verb]))
    told, task = {task: [] for task in course.TASKS}, course.TASKS[0]
    for event in (event for events in history.events for event in events):
        task = course.TASKS[event.number - 1] if isinstance(event, happened.TurnBegan) else task
        told[task].append(event)
    return told, history.state


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def test_it_is_played_by_the_rules_of_societies_with_whole_decks_for_the_pupil():
    assert [deck.id for deck in SETUP.decks[:2]] == ["tea_circle", "clockwork"]
    assert all(deck == societies.load(deck.id) for deck in SETUP.decks[:2])
    for deck in map(societies.load, societies.IDS):
        assert (deck.rulings, deck.goal(3)) == (SETUP.cards.rulings, SETUP.goal)
        assert {one.rally_below for one in SETUP.decks} == {deck.rally_below}


@pytest.mark.parametrize("games", [12, pytest.param(200, marks=pytest.mark.long)])
def test_every_lesson_comes_about(games):
    held = set()
    for seed in range(games):
        told, end = played(seed)
        assert [(e.seat, e.piece.card.is_troop) for e in of(happened.Drew, told["draw"])] == [
            (FIRST, True)
        ]
        assert [e.seat for e in of(happened.Declined, told["operate"])] == [RIVAL, FIRST]
        assert [e.seat for e in of(happened.Scored, told["operate"])] == [SECOND]
        assert of(happened.DawnNears, told["dawn"]) == [happened.DawnNears(RIVAL)]
        assert of(happened.Raided, told["raid"]) == [happened.Raided(FIRST, RIVAL)]
        assert not of(happened.Gained | happened.Scored, told["raid"])
        assert {e.seat for e in of(happened.Befell, told["rally"]) if e.fate == "rally"} == {SECOND}
        blocks = [(e.seat, e.captain) for e in of(happened.Blocked, told["block"])]
        assert blocks == [(FIRST, True), (SECOND, False)]
        (decided,) = of(happened.Decided, told["block"])
        assert bool(end.pot) == (decided.winner == 1) != bool(end.societies[RIVAL].points)
        assert of(happened.Won, told["block"])[0].at_dawn
        held.add(decided.winner)
    assert held == {0, 1}

"""The prover against the rules, off the solution too, and the truth of its refutations."""

import json
from collections import Counter
from random import Random

import pytest

from assets import puzzle_files
from assets.wording.words import word
from game.jobutsu import rules
from game.jobutsu.cards import DECK
from game.jobutsu.puzzles import puzzle as puzzles
from game.jobutsu.puzzles.goal import Goal
from game.jobutsu.puzzles.prover import Prover, task_of
from game.jobutsu.puzzles.puzzle import PositionHistory
from game.jobutsu.puzzles.refutation import first_fault
from game.jobutsu.state import State
from game.reason import LANGUAGES, RecordError
from tools import mine_puzzles
from tools.puzzle_mining import naive
from tools.puzzle_mining.audit import Audit, proves

GREED, MERIT_3 = Goal("trash_card", card="zaiyoku"), Goal("trash_card", card="toku3")


def position(hand, deck="", discard="", shore=None, face_up=0):
    """Every other card is trashed, and `shore` of them are still on the Far Shore."""
    hand, deck, discard = (tuple(pile.split()) for pile in (hand, deck, discard))
    gone = tuple((Counter(DECK) - Counter(hand + deck + discard)).elements())
    shore = len(gone) if shore is None else shore
    piles = {"hand": hand, "deck": deck, "discard": discard, "shuffles": ((),) * 15}
    return State(**piles, higan=gone[:shore], beyond=gone[shore:], put_back=face_up)


def forced(state, goal):
    answer = Prover().forced(task_of(rules.view(state), goal))
    assert Audit(state, goal).forced(state) == answer
    assert Audit(state, goal).beaten(state) != answer
    return answer


def fault(state, goal, moves):
    history = PositionHistory(state)
    history.replay(moves.split(", "))
    return first_fault(Prover(), history.states, history.moves, goal)


def test_a_lucky_order_of_the_deck_forces_nothing_until_it_is_face_up():
    cards = "in toku2 zaiyoku", "toku3 en shokuyoku shokuyoku shokuyoku shikiyoku"
    assert not forced(position(*cards), GREED)
    assert forced(position(*cards, face_up=3), GREED)


def test_a_reshuffle_is_unseen_too():
    assert forced(position("in toku2 zaiyoku", "", "toku3 toku3 shokuyoku shokuyoku"), GREED)
    assert not forced(position("in toku2 zaiyoku", "", "toku3 shokuyoku shokuyoku satori"), MERIT_3)


def test_a_toll_that_cannot_be_paid_ends_the_line():
    cards = "in toku2 zaiyoku", "toku3", "shokuyoku shokuyoku"
    assert forced(position(*cards, shore=2), GREED)
    assert not forced(position(*cards, shore=1), GREED)


def test_cards_may_be_put_back_to_keep_a_second_cause_from_the_river():
    deck = "shokuyoku shokuyoku shikiyoku toku3"
    state = position("in in toku2 zaiyoku", deck, "toku1", shore=0)
    assert forced(state, GREED)


def test_the_present_turn_counts_towards_a_win():
    state = position("satori toku1 toku1 toku2")
    assert [forced(state, Goal("win_within", turns)) for turns in (2, 3)] == [False, True]
    assert proves(state, Goal("win_within", 3))
    assert not proves(state, Goal("win_within", 4)), "a turn fewer can be forced"


def test_the_thoughtless_players_do_solve_a_thoughtless_puzzle():
    state = position("toku3 toku2 zaiyoku")
    assert not naive.dearest_fails(state, GREED)
    assert naive.random_share(state, GREED, 300, shuffled=True) > 0.05


def test_a_kind_draw_is_refuted_by_the_one_that_could_have_come():
    state = position("in toku2 zaiyoku", "toku3 toku1 toku1 shokuyoku")
    at, refutation = fault(state, GREED, "use in")
    assert (at, refutation.dealt) == (0, False)
    assert refutation.draw == ("toku1", "toku1", "shokuyoku")
    assert "1 merit short" in word(refutation.shortfall, "en")


def test_a_move_that_leaves_a_gamble_is_shown_the_draw_that_beats_it():
    state = position("in toku1 toku2 zaiyoku", "toku3 toku1 toku1 shokuyoku")
    assert fault(state, GREED, "use toku2, use in") is None
    state = position("in akirame toku1 toku2 zaiyoku", "toku3 toku1 toku1 shokuyoku")
    at, refutation = fault(state, GREED, "use akirame, pick toku1")
    assert (at, refutation.line) == (0, ("use in",)), "every pick of 諦め already loses it"
    assert refutation.draw == ("toku1", "toku1", "shokuyoku")


@pytest.mark.parametrize(
    ("state", "goal", "moves", "says"),
    [
        (position("toku1 toku3 toku2 zaiyoku"), GREED, "trash toku1", "right short of trashing"),
        (position("toku3 toku3 toku2 toku1"), MERIT_3, "use toku3, use toku3", "not in your hand"),
        (
            position("kizuki toku1 toku1"),
            Goal("trash_count", 2),
            "use toku1",
            "you can trash only 1",
        ),
        (position("kizuki toku1 toku1"), Goal("trash_count", 2), "end", "last turn has ended"),
        (position("satori toku1 toku1 toku2"), Goal("win_within", 3), "end", "takes 3 turns"),
        (position("toku1 toku1 satori"), Goal("win_within", 4), "trash toku1", "trash Awakening"),
        (position("toku1 toku1 toku2 toku2"), Goal("win_within", 4), "end", "Merit 2 ×2"),
        (position("toku1 yurushi akirame"), Goal("win_within", 3), "trash toku1", "cost 0"),
        (position("in toku1", "kizuki toku1", "en", 1), Goal("trash_count", 2), "use in", "toll"),
        (position("toku1 toku1", shore=2), Goal("win_within", 3), "end", "toll"),
    ],
)
def test_a_refutation_names_what_is_lacking(state, goal, moves, says):
    assert says in word(fault(state, goal, moves)[1].shortfall, "en")


@pytest.mark.long
@pytest.mark.parametrize("realm", range(1, 7))
def test_random_moves_are_refuted_exactly_when_the_rules_say_so(realm):
    chance = Random(realm)
    for place in range(1, 9):
        puzzle = puzzle_files.on_map(realm, place)
        start, goal, prover = puzzle.start, puzzle.goal, Prover()
        audit = Audit(start, goal)
        for _ in range(4):
            history, found = PositionHistory(start), None
            while not (found or goal.met(start, history.state)):
                history.play(chance.choice(rules.legal_moves(history.state)))
                found = first_fault(prover, history.states, history.moves, goal)
                assert found or audit.forced(history.state)
            if found:
                refutation = found[1]
                assert all(word(refutation.shortfall, language) for language in LANGUAGES)
                lucky = refutation.draw and not (refutation.line or refutation.dealt)
                assert audit.forced(history.state) if lucky else audit.beaten(history.state)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"goal": {"win_within": 3}}, "goal"),  # with far more than seven cards left
        ({"goal": {"trash_card": "joker"}}, "goal"),
        ({"goal": {"trash_count": 2, "win_within": 2}}, "goal"),
        ({"face_up": 31}, "face_up"),
        ({"realm": 7}, "realm"),
    ],
)
def test_a_stored_puzzle_that_does_not_fit_names_its_field(change, field):
    stored = puzzle_files.on_map(1, 1).to_json() | {"version": 1}
    assert puzzles.read(stored) == puzzle_files.on_map(1, 1)
    with pytest.raises(RecordError) as caught:
        puzzles.read(stored | change)
    assert caught.value.reason.values == {"field": field}


@pytest.mark.long
def test_the_miner_finds_the_same_proved_puzzles_from_the_same_seed(capsys):
    runs = []
    for _ in range(2):
        mine_puzzles.main(
            ["--seed", "3", "--games", "3", "--realms", "ghosts", "--easy", "--prove"]
        )
        runs.append(capsys.readouterr().out)
    found = [puzzles.read(json.loads(line)) for line in runs[0].splitlines()]
    assert runs[0] == runs[1]
    assert {puzzle.realm for puzzle in found} == {2}

"""Every shipped puzzle is proved by the rules' own `apply`, and keeps the pilgrimage's promises."""

from collections import Counter
from datetime import date, timedelta

import pytest

from assets import puzzle_files
from assets.wording.puzzle_text import goal_name, puzzle_words, realm_words
from assets.wording.words import word
from game.jobutsu.puzzles.goal import cards_left
from game.jobutsu.puzzles.prover import solution
from game.jobutsu.puzzles.puzzle import PER_REALM, REALMS, WARM_UPS, PositionHistory
from game.jobutsu.record import from_record
from game.reason import LANGUAGES
from tools.puzzle_mining import audit, finds, naive

PLACES = [(realm, at + 1) for realm in range(1, len(REALMS) + 1) for at in range(PER_REALM)]
POOL = range(1, puzzle_files.DAILY_POOL + 1)


def check_form(puzzle):
    state = from_record(puzzle.record).state
    assert len(puzzle.record["shuffles"]) == state.crossings + 1
    assert state.put_back == 0, "what the player knows must be all in `face_up`"
    assert puzzle.goal.kind != "win_within" or cards_left(state) <= 7


def check_thought_is_needed(puzzle, games):
    assert naive.dearest_fails(puzzle.start, puzzle.goal), puzzle.id
    for shuffled in (False, True):
        share = naive.random_share(puzzle.start, puzzle.goal, games, shuffled=shuffled)
        assert share <= 1 / 20, puzzle.id


def test_the_map_has_eight_distinct_puzzles_in_each_realm_each_with_its_own_words():
    puzzles = [puzzle_files.on_map(*place) for place in PLACES]
    assert Counter(puzzle.realm for puzzle in puzzles) == dict.fromkeys(range(1, 7), 8)
    assert len({puzzle.start for puzzle in puzzles}) == 48
    for puzzle in puzzles:
        check_form(puzzle)
    for language in LANGUAGES:
        for part in ("title", "nudge", "insight"):
            assert len({word(puzzle_words(one, part), language) for one in puzzles}) == 48
        assert all(word(goal_name(puzzle.goal), language) for puzzle in puzzles)
        for part in ("name", "idea", "about"):
            assert len({word(realm_words(n, part), language) for n in range(1, 7)}) == 6


@pytest.mark.long
@pytest.mark.parametrize(("realm", "place"), PLACES)
def test_a_puzzle_on_the_map_is_forced_tight_and_of_its_realm(realm, place):
    puzzle = puzzle_files.on_map(realm, place)
    assert audit.proves(puzzle.start, puzzle.goal)
    solved = PositionHistory(puzzle.start)
    solved.replay(solution(puzzle.start, puzzle.goal))
    assert puzzle.goal.met(puzzle.start, solved.state)
    assert finds.realm_of(solved, puzzle.goal) == realm
    if place > WARM_UPS:
        check_thought_is_needed(puzzle, 400)


@pytest.mark.long
@pytest.mark.parametrize("part", range(6))
def test_the_daily_puzzles_are_forced_and_tight(part):
    for number in POOL[part::6]:
        puzzle = puzzle_files.from_pool(number)
        check_form(puzzle)
        assert audit.proves(puzzle.start, puzzle.goal), puzzle.id
        check_thought_is_needed(puzzle, 100)


@pytest.mark.long
def test_no_daily_puzzle_comes_twice_in_a_year_or_is_on_the_map():
    year = {puzzle_files.daily(date(2027, 6, 1) + timedelta(day)).start for day in range(366)}
    assert len(year) == 366
    assert not year & {puzzle_files.on_map(*place).start for place in PLACES}

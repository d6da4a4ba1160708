"""Every shipped puzzle is proved by the rules' own `apply`, and keeps the pilgrimage's promises."""

import hashlib
import json
from collections import Counter
from datetime import date, timedelta

import pytest

from assets import puzzle_files
from assets.wording.puzzle_text import goal_name, puzzle_words, realm_words
from assets.wording.words import word
from game.jobutsu.puzzles.goal import cards_left
from game.jobutsu.puzzles.prover import solution
from game.jobutsu.puzzles.puzzle import PER_REALM, REALMS, WARM_UPS, PositionHistory, read
from game.jobutsu.record import from_record
from game.reason import LANGUAGES
from tests.paths import SAMPLES
from tools.benchmarks.puzzles import failures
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


def test_the_map_has_ten_distinct_puzzles_in_each_realm_each_with_its_own_words():
    puzzles = [puzzle_files.on_map(*place) for place in PLACES]
    assert Counter(puzzle.realm for puzzle in puzzles) == dict.fromkeys(range(1, 7), 10)
    assert len({puzzle.start for puzzle in puzzles}) == 60
    for puzzle in puzzles:
        check_form(puzzle)
    for language in LANGUAGES:
        for part in ("title", "nudge", "insight"):
            assert len({word(puzzle_words(one, part), language) for one in puzzles}) == 60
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
    first = date(2026, 12, 1)  # so that some of the years span the changeover
    starts = [puzzle_files.daily(first + timedelta(day)).start for day in range(400)]
    assert all(len(set(starts[day : day + 366])) == 366 for day in range(35))
    assert not {*starts} & {puzzle_files.on_map(*place).start for place in PLACES}


def lines_of(name):
    return (puzzle_files.FOLDER / f"{name}.jsonl").read_bytes().splitlines()


def test_the_pools_seven_goals_come_equally_often_and_never_two_days_running():
    goals = [next(iter(json.loads(line)["goal"].items())) for line in lines_of("daily")]
    sorts = [
        min(5, max(3, value)) if kind == "trash_count" else value if kind == "trash_card" else kind
        for kind, value in goals
    ]
    assert sorted(Counter(sorts).values()) == [52] * 5 + [53] * 2
    assert all(sorts[at] != sorts[at - 1] for at in range(len(sorts)))


def test_the_released_puzzles_are_unchanged():
    def digest(lines):
        return hashlib.sha256(b"".join(lines)).hexdigest()[:16]

    first_eights = [line for at, line in enumerate(lines_of("pilgrimage")) if at % PER_REALM < 8]
    assert digest(first_eights) == "75152e598560acea"
    assert digest(lines_of("daily-2026")) == "2c9247710784b2d2"


def test_dates_before_the_changeover_keep_the_released_pool():
    released, present = lines_of("daily-2026"), lines_of("daily")
    for day in (date(2026, 12, 24) + timedelta(n) for n in range(18)):
        pool = released if day <= date(2027, 1, 3) else present
        assert puzzle_files.daily(day) == read(json.loads(pool[day.toordinal() % 366]))


def test_a_stored_daily_solution_still_solves_its_dates_puzzle():
    path = SAMPLES / "pilgrimage-1/jobutsu/daily-puzzles/2026-12-25.json"
    puzzle = puzzle_files.daily(date.fromisoformat(path.stem))
    solved = PositionHistory(puzzle.start)
    solved.replay(json.loads(path.read_bytes())["moves"])
    assert puzzle.goal.met(puzzle.start, solved.state)


@pytest.mark.long
def test_the_hard_puzzles_defeat_a_short_sighted_player_more_often_than_the_others():
    def share_failed(places):
        puzzles = [puzzle_files.on_map(realm, at) for realm, at in PLACES if at in places]
        return sum(len(failures(puzzle, 2, 3)) for puzzle in puzzles) / (3 * len(puzzles))

    assert share_failed((9, 10)) > 1.5 * share_failed(range(3, 9))


@pytest.mark.long
@pytest.mark.parametrize(("realm", "sights"), [(1, (1, 2)), (2, (1, 2, 3))])
def test_the_first_realms_last_puzzles_stop_a_short_sighted_player_one_card_short(realm, sights):
    for sight in sights:
        failed = failures(puzzle_files.on_map(realm, PER_REALM), sight, 30)
        assert len(failed) >= 10
        assert all(made == needed - 1 for made, needed in failed)

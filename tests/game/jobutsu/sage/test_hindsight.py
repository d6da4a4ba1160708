from dataclasses import replace
from functools import cache
from itertools import combinations
from statistics import fmean

import pytest

from game.jobutsu import rules, sage
from game.jobutsu.record import JobutsuHistory, to_record
from game.jobutsu.sage.hindsight.reviewing import review_line
from game.jobutsu.variant import ASCETIC, ORDINARY
from tests.game.jobutsu.sage.positions import play, position, recorded

game = cache(play)
IDLE = tuple(range(4, 99))  # turns that are thrown away


@cache
def reviewed(*slips):
    return sage.review(game(1, 3, slips))


def test_par_is_the_sages_own_game_however_the_player_did():
    assert sage.par(game(1, 3, IDLE)) == game(1, 3, ()).state.turn


def test_par_follows_a_listed_opening_shuffle():
    shuffles = rules.start(9).shuffles
    expected = sage.play_out(rules.start(1, ORDINARY, shuffles)).turn
    assert sage.par(JobutsuHistory(1, ORDINARY, shuffles)) == expected


def test_there_is_no_par_where_the_sage_loses():
    assert sage.play_out(rules.start(124, ASCETIC)).status == "lost"
    assert sage.par(JobutsuHistory(124, ASCETIC)) is None


def test_the_sages_own_game_has_luck_but_no_mistakes():
    review, last = reviewed(), game(1, 3, ()).state
    assert (review.mistakes, review.win_lost, review.turns_lost) == ([], 0, 0)
    assert [point.turn for point in review.points] == [*range(1, last.turn + 1), last.turn]
    assert (review.points[-1].win, review.points[-1].turns) == (1, last.turn)
    assert review.points[0].turns - review.turns_luck == pytest.approx(last.turn)


def test_mistakes_are_the_turns_thrown_away():
    review, history = reviewed(*IDLE), game(1, 3, IDLE)
    assert history.state.status == "lost"
    assert len(review.mistakes) == 3
    assert review.mistakes == sorted(review.mistakes, key=lambda mistake: -mistake.cost)
    for mistake in review.mistakes:
        assert mistake.turn in IDLE
        assert mistake.played == ("end",)
        assert mistake.advised == sage.advise(rules.view(history.states[mistake.cursor])).moves
    assert review.win_lost > 0.5


def test_a_decision_is_judged_before_its_draw():
    first = rules.start(1, ASCETIC).shuffles[0]
    decisions = []
    for deck in (first, first[:5] + first[:4:-1]):
        history = JobutsuHistory(1, ASCETIC, (deck,))
        history.play("end")
        decisions += sage.review(history).decisions
    assert decisions[0].win_lost == decisions[1].win_lost > 0
    assert decisions[0].win_luck != decisions[1].win_luck


def test_an_unfinished_game_is_reviewed_up_to_its_cursor():
    assert sage.review(JobutsuHistory()).decisions == ()
    history = JobutsuHistory(1, ASCETIC)
    history.replay(game(1, 3, ()).moves[:12])
    history.seek(9)
    before = to_record(history)
    review = sage.review(history)
    assert [move for decision in review.decisions for move in decision.played] == history.played
    assert to_record(history) == before


def test_the_last_chance_is_the_last_turn_that_had_one():
    history = game(1, 3, IDLE)
    cursor = sage.last_chance(history)
    points = reviewed(*IDLE).points
    assert cursor == [point.cursor for point in points if point.win >= 0.01][-1]
    assert 0 < cursor < history.cursor


@pytest.mark.parametrize("job", [sage.par, sage.review, sage.last_chance])
def test_progress_can_cancel(job):
    def cancel(done, total):
        assert 0 <= done <= total
        raise InterruptedError

    with pytest.raises(InterruptedError):
        job(game(1, 3, IDLE), cancel)


def test_a_loss_names_its_deciding_turn_and_a_habit():
    history = play(3, slips=range(1, 9))
    review = sage.review(history)
    assert history.state.status == "lost"
    worst = max(review.decisions, key=lambda decision: decision.win_lost)
    assert review.deciding == worst
    assert review.habit in {decision.habit for decision in review.decisions if decision.why}


def test_the_par_game_takes_par_and_has_nothing_to_mend():
    game = sage.par_game(JobutsuHistory(2))
    review = sage.review(game)
    assert game.state.turn == sage.par(game)
    assert (review.deciding, review.habit, review.mistakes) == (None, None, [])


def test_luck_averages_nothing_over_every_draw_that_could_have_come():
    deck = ["toku1", "toku1", "toku2", "shokuyoku", "zaiyoku", "akirame", "satori"]
    state = position("toku1 toku1 toku2 kizuki akirame", " ".join(deck), higan=1)
    tries = []
    for drawn in combinations(range(len(deck)), 5):
        order = sorted(range(len(deck)), key=lambda at: at not in drawn)
        tries.append(review_line(replace(state, deck=tuple(deck[at] for at in order)), ["end"]))
    luck = [one.win_luck for one in tries]
    assert max(luck) - min(luck) > 0.1
    assert fmean(luck) == pytest.approx(0, abs=1e-6)
    assert len({(one.win, one.win_lost, one.why) for one in tries}) == 1


def test_a_cause_with_one_known_card_is_no_blunder_and_has_no_luck():
    history = recorded("certain-draw")
    start, stop = 77, 85
    assert history.moves[stop - 2 : stop] == ["use en", "pick in"]
    decision = review_line(history.states[start], history.moves[start:stop])
    assert (decision.turn, decision.win_luck, decision.mistaken) == (11, 0, False)
    assert decision.win_left > 0.999


def test_passing_until_the_toll_hangs_on_one_hand_is_a_mistake_and_not_only_bad_luck():
    review = sage.review(recorded("no-trash"))
    assert (review.gamble.turn, review.mistakes[0].turn) == (4, 4)
    assert review.gamble.win_lost == pytest.approx(4 / 21, abs=0.02)  # the hands that lose at once
    assert review.win_after(review.gamble) == 0

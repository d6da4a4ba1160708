import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game.jobutsu import rules, sage
from game.jobutsu.sage.search import exact
from game.jobutsu.state import Question
from game.jobutsu.variant import BY_TOLL
from game.shuffle import Dice
from tests.game.jobutsu.sage.positions import (
    best_chance,
    drew,
    endgame,
    play,
    position,
    random_position,
    tidy,
)

HUGE = position(
    "akirame akirame kizuki kizuki satori satori shokuyoku toku1 toku2 toku2 toku3 toku3 yurushi",
    "toku1 shikiyoku toku1",
    used="in in en en",
    question=Question("put_back", "in", 3),
)


def advise(state):
    return sage.advise(rules.view(state))


@pytest.mark.parametrize("toll", [2, 3])
@pytest.mark.long
def test_the_shipped_weights_win_and_quickly(toll):
    games = [sage.play_out(rules.start(deal, BY_TOLL[toll])) for deal in range(1, 9)]
    turns = [game.turn for game in games if game.status == "won"]
    assert len(turns) >= {2: 8, 3: 7}[toll]
    assert sum(turns) / len(turns) < 14.5 + toll


def test_the_weights_are_small():
    sizes = {file.stem: file.stat().st_size for file in Path(sage.__file__).parent.glob("*.npz")}
    lives = sizes.pop("lives") + sizes.pop("judge_lives")
    assert 0 < sum(sizes.values()) < 2e6 and lives < 1.5e6


def test_the_hidden_order_of_the_deck_never_changes_the_answer():
    states = play(5).states[::3]
    assert any(state.put_back for state in states)
    for seed, state in enumerate(states):
        hidden = Dice(seed).shuffled(state.deck[state.put_back :])
        other = replace(
            state, deck=(*state.deck[: state.put_back], *hidden), deal=seed, shuffles=()
        )
        assert advise(other) == advise(state)


def test_earlier_questions_never_change_the_answer(monkeypatch):
    states = [HUGE, *(random_position(seed, 5 + seed) for seed in range(12))]
    answers = [advise(state) for state in states]
    monkeypatch.setattr(exact, "MEMO_LIMIT", 0)
    assert [advise(state) for state in states] == answers


@pytest.mark.parametrize("seed", range(60))
def test_a_line_ends_with_its_only_move_that_draws_or_wins(seed):
    state = random_position(seed, 1 + seed % 20) if seed else HUGE
    advice = advise(state)
    assert 0 <= advice.win <= 1
    assert advice.doomed or advice.turns >= 1
    closes = []
    for move in advice.moves:
        state, events = rules.apply(state, move)
        closes.append(drew(events) or state.status == "won")
    assert closes == [False] * (len(closes) - 1) + [True]


@pytest.mark.parametrize(("deal", "toll"), [(11, 2), (12, 3)])
def test_asking_again_after_every_step_wins_without_looping(deal, toll):
    state, seen = rules.start(deal, BY_TOLL[toll]), set()
    while state.status == "playing":
        assert state not in seen
        seen.add(state)
        state, _ = rules.apply(state, advise(state).moves[0])
    assert state.status == "won"
    assert state.turn < 21


def test_a_doomed_game_is_still_played_to_its_end():
    state = position("toku2 toku2 shokuyoku in en", "zaiyoku")
    assert advise(state).doomed
    assert sage.play_out(state).status == "lost"


def test_endgames_are_exact():
    chances = set()
    decks = ("kizuki toku2 akirame", "yurushi satori akirame", "shokuyoku toku2 kizuki")
    gambles = [position("", f"toku1 toku1 toku1 {deck}", higan=2) for deck in decks]
    for seed, state in enumerate([*gambles, *map(endgame, range(15))]):
        chance = best_chance(tidy(state), {})
        assert advise(state).win == pytest.approx(chance), seed
        chances.add(chance)
    assert sorted(chances) == pytest.approx([0, 1 / 3, 2 / 3, 5 / 6, 1])


@pytest.mark.parametrize(
    ("hand", "moves", "turns"),
    [
        ("kizuki", ("trash kizuki",), 1),
        ("toku1 yurushi", ("use toku1", "trash yurushi", "end"), 2),
        ("toku1 toku1 toku1", ("trash toku1", "end"), 3),
    ],
)
def test_the_turns_count_the_one_being_played(hand, moves, turns):
    assert advise(position(hand)) == sage.Advice(moves, 1.0, turns)


def test_a_finished_game_has_no_moves():
    assert advise(position("", status="won")) == sage.Advice((), 1.0, 0.0)
    lost = advise(position("toku1", status="lost"))
    assert (lost.moves, lost.win, lost.doomed) == ((), 0.0, True)


def test_numpy_waits_for_the_first_question():
    code = "import sys, game.jobutsu.sage; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0

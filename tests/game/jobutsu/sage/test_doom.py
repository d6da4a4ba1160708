from collections import Counter
from itertools import combinations

import pytest

from assets.wording.words import word
from game.jobutsu import rules, sage
from game.jobutsu.sage.doom import lacks_change, why_doomed
from game.jobutsu.sage.search.lines import situation_of
from game.jobutsu.sage.search.piles import pack
from game.jobutsu.sage.search.terms import terms_of
from game.jobutsu.state import Question
from game.jobutsu.variant import ORDINARY
from game.reason import LANGUAGES
from tests.game.jobutsu.sage.positions import best_chance, endgame, play, position, tidy
from tools.benchmarks.claims.by_rules import fewest_turns
from tools.benchmarks.claims.counting import no_change


def proof(state):
    return why_doomed(situation_of(rules.view(state)))


@pytest.mark.parametrize(
    ("key", "state"),
    [
        ("no_free_card", position("toku2 toku3 in en satori", "akirame yurushi")),
        ("too_dear", position("shikiyoku toku1 toku2 toku2 in")),
        ("no_hand", position("shikiyoku toku1 toku1 toku1 toku1", "toku1 toku1 toku2 toku2")),
        ("last_copy", position("toku3 toku3 toku2 toku1 toku1", "in")),
        ("no_change", position("toku1 toku2 toku2 akirame", "en in")),
        ("stuck", position("toku1 shokuyoku")),
        ("toll_now", position("toku1 toku1 toku1", higan=0)),
        ("toll_later", position("toku1 toku1 toku1 toku1", higan=1)),
    ],
)
def test_each_kind_of_doom_is_proved_and_worded(key, state):
    advice = sage.advise(rules.view(state))
    assert (advice.doom.key, advice.win, advice.turns) == (f"jobutsu/sage.doom.{key}", 0, 0)
    assert advice.moves
    assert len({word(advice.doom, language) for language in LANGUAGES}) == 2


@pytest.mark.parametrize(
    "state",
    [
        position("toku1 toku1 toku1 toku1", higan=3),
        position("zaiyoku satori toku1 toku1"),
        # Merit already gained pays for 色欲, though no later hand could.
        position("shikiyoku", "toku1", used="toku1 toku1 akirame", merit=8),
        position(
            "toku3 yurushi",
            "",
            used="toku1 kizuki",
            merit=3,
            question=Question("copy_reaction", "en"),
        ),
    ],
)
def test_a_narrow_escape_is_not_doom(state):
    assert best_chance(tidy(state), {}) > 0
    assert proof(state) is None


def test_doom_is_claimed_exactly_when_the_rules_allow_no_win():
    verdicts = []
    for seed in range(100, 150):
        state = endgame(seed)
        verdicts.append(best_chance(tidy(state), {}) == 0)
        assert (proof(state) is not None) == verdicts[-1], seed
    assert 10 < sum(verdicts) < len(verdicts) - 10


def test_no_position_of_a_won_game_is_doomed():
    history = play(2, toll=3)
    assert history.state.status == "won"
    assert not any(proof(state) for state in history.states[-60:-1:3])


def test_a_search_that_runs_out_proves_nothing(monkeypatch):
    monkeypatch.setattr("game.jobutsu.sage.doom.PROOF_POSITIONS", 1)
    assert proof(position("toku1 toku1 toku1 toku1", higan=1)) is None


@pytest.mark.parametrize("cards", [2, 3, pytest.param(4, marks=pytest.mark.long)])
def test_too_few_merit_1_never_win_by_the_plain_rules(cards):
    others = [
        "toku2",
        "toku2",
        "kizuki",
        "akirame",
        "akirame",
        "en",
        "satori",
        "satori",
        "yurushi",
        "in",
        "shokuyoku",
    ]
    tried = 0
    for pile in sorted(set(combinations(["toku1", *others], cards)))[:: max(1, cards - 2)]:
        assert bool(lacks_change(pack(pile), terms_of(ORDINARY))) == no_change(
            Counter(pile), ORDINARY
        )
        if no_change(Counter(pile), ORDINARY):
            tried += 1
            assert fewest_turns(position(" ".join(pile)), free_river=True) is None, pile
    assert tried > 20

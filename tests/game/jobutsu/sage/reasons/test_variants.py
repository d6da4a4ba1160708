"""No reason and no proof is given that does not hold under the rules in force."""

from collections import Counter
from itertools import combinations

import pytest

from assets.wording.words import word
from game.jobutsu import rules, sage
from game.jobutsu.sage.doom import by_counting
from game.jobutsu.sage.reasons.reasons import against
from game.jobutsu.sage.search.lines import situation_of
from game.jobutsu.table_help import warning, ways_to
from game.jobutsu.variant_numbers import Numbers, from_numbers
from game.reason import LANGUAGES
from game.shuffle import Dice
from tests.game.jobutsu.sage.positions import position
from tests.game.jobutsu.variants import any_variant
from tools.benchmarks import reasons
from tools.benchmarks.claims import counting
from tools.benchmarks.claims.by_rules import fewest_turns

DEAR_PARDON = from_numbers(Numbers(cost={"yurushi": 3}))
INCOME = from_numbers(Numbers(income=1))


@pytest.mark.parametrize("hints", [30, pytest.param(300, marks=pytest.mark.long)])
def test_hints_in_lives_are_true(hints):
    tally = reasons.Tally()
    for state in reasons.positions(hints, 101, reasons.a_life):
        words = tally.add(state).words
        assert all("{" not in word(words, language) for language in LANGUAGES)
    assert (tally.hints, tally.false) == (hints, [])


def small_position(seed):
    variant, dice = any_variant(seed), Dice(seed)
    cards = dice.shuffled(variant.deck)[: 2 + dice.below(4)]
    cut = 1 + dice.below(min(len(cards), variant.hand))
    hand, rest = " ".join(cards[:cut]), " ".join(cards[cut:])
    means = {"merit": variant.income, "rights": variant.rights}
    return position(hand, discard=rest, higan=99, variant=variant, **means)


def test_no_proof_of_doom_and_no_warning_is_false_in_any_variant():
    proofs = Counter()
    for state in map(small_position, range(400)):
        if doom := by_counting(situation_of(rules.view(state))):
            proofs[doom.key] += 1
            assert fewest_turns(state, free_river=True) is None, state
            continue
        for move in rules.legal_moves(state):
            after = rules.apply(state, move)[0]
            if after.status == "playing" and (doubt := warning(state, [move])):
                proofs[doubt.key] += 1
                assert fewest_turns(after, free_river=True) is None, (state, move)
    assert len(proofs) >= 6


def test_too_few_merit_ones_for_the_cheapest_card_can_never_win():
    others, tried = ["toku1", "toku1", "kizuki", "yurushi", "toku2", "in", "zaiyoku"], 0
    for pile in {*combinations(others, 3), *combinations(others, 4)}:
        if counting.short_change(Counter(pile), DEAR_PARDON):
            state = position("", " ".join(pile), variant=DEAR_PARDON)
            assert fewest_turns(state, free_river=True) is None, pile
            tried += 1
    assert tried > 10


@pytest.mark.parametrize(
    ("variant", "hand", "deck", "said"),
    [
        (DEAR_PARDON, "toku1 toku1", "yurushi", "that takes at least 3."),
        (INCOME, "toku2", "shokuyoku", "No card of cost 1 or less is left."),
    ],
)
def test_doom_is_told_with_the_variants_numbers(variant, hand, deck, said):
    advice = sage.advise(rules.view(position(hand, deck, variant=variant)))
    assert said in word(advice.doom, "en")


def test_what_is_doom_in_the_authors_game_may_be_a_win_in_another():
    for variant, doomed in ((INCOME, False), (DEAR_PARDON, True)):
        state = position("yurushi", variant=variant, merit=variant.income)
        assert sage.advise(rules.view(state)).doomed == doomed


def test_a_reason_names_the_card_that_the_ending_needs():
    variant = from_numbers(Numbers(cost={"shokuyoku": 0}, rights=2))
    state = position("toku1 toku3 akirame yurushi shokuyoku", "toku2", variant=variant, rights=2)
    ours = ["trash toku1", "end"]
    theirs = ["trash toku1", "trash shokuyoku", "use akirame", "pick yurushi", "end"]
    said = word(against(rules.view(state), ours, theirs).words, "en")
    assert "Gluttony" in said and "no card of cost 0 is left" in said


def test_a_trash_that_needs_the_merit_of_awareness_says_so():
    variant = from_numbers(Numbers(merit={"kizuki": 1}))
    state = position("kizuki toku1 shokuyoku toku2", variant=variant)
    assert ways_to(state, "trash toku2").values["merit"] == 2
    state = position("kizuki toku1 shokuyoku", variant=variant)
    assert ways_to(state, "trash shokuyoku").key == "jobutsu/game.refused.awareness_first"

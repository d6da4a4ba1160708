"""The move generator, held against the rules."""

from dataclasses import replace

import pytest

from game.jobutsu import rules
from game.jobutsu.cards import DECK
from game.jobutsu.sage.search import hands, trashing
from game.jobutsu.sage.search.choices import END, arrive, choices, prospect
from game.jobutsu.sage.search.exact import draws
from game.jobutsu.sage.search.hands import CARDS_MASK, merit_of, rights_of
from game.jobutsu.sage.search.lines import line, situation_of
from game.jobutsu.sage.search.piles import pack
from game.jobutsu.sage.search.terms import terms_of
from game.jobutsu.state import Fired, Question
from game.jobutsu.variant import ORDINARY
from game.shuffle import Dice
from tests.game.jobutsu.sage.positions import position, random_position, variant_position
from tests.game.jobutsu.variants import any_variant

PUT_BACK = Question("put_back", "in", 3)
KNOTTY = [
    position("en en satori yurushi toku2", "toku1"),
    position("satori toku2 toku1 kizuki akirame", "toku1"),
    position("en in akirame kizuki toku1", "toku1", "zaiyoku", higan=0),
    position("yurushi yurushi akirame en shikiyoku", "toku1", merit=3, used="toku3"),
    position("en satori toku2 in zaiyoku kizuki", "toku1", used="in", question=PUT_BACK),
    position("en", "toku1", used="akirame kizuki", rights=0),
    position("akirame akirame satori toku2", "toku1"),
]
POSITIONS = KNOTTY + [random_position(seed, 7 + seed % 20) for seed in range(70)]
POSITIONS += [one for one in map(variant_position, range(60)) if len(one.hand) < 8]


def outcome(start, state, move):
    """Describe what `move` closes: the put-back, the trash, and for 因 what is left in hand."""
    back = pack(state.deck[: len(state.deck) - len(start.deck)])
    trashed = pack(state.higan[len(start.higan) :])
    if move == "end":
        return back, trashed, None
    return (
        back,
        trashed,
        (pack(state.hand) - pack(["in"] * (move == "use in")), state.merit, state.rights),
    )


def by_the_rules(start):
    found, seen, queue = set(), set(), [start]
    while queue:
        state = queue.pop()
        for move in rules.legal_moves(state):
            after, events = rules.apply(state, move)
            if move == "end" or any(isinstance(e, Fired) and e.ability == "in" for e in events):
                if move == "end" or after.status != "lost":  # a 因 that loses is never listed
                    found.add(outcome(start, state, move))
                continue
            piles = map(pack, (after.hand, after.used, after.deck))
            if (key := (*piles, after.merit, after.rights, after.question)) not in seen:
                seen.add(key)
                queue.append(after)
    return found


def described(choice):
    back, trashed, after = choice
    left = (after & CARDS_MASK, merit_of(after), rights_of(after))
    return back, trashed, None if after == END else left


@pytest.mark.parametrize("state", POSITIONS)
def test_the_choices_are_exactly_what_the_rules_allow(state):
    situation = situation_of(rules.view(state))
    every = {described(choice) for choice in choices(situation, {}, every=True)}
    assert every == by_the_rules(state)
    usual = {described(choice) for choice in choices(situation, {}, every=False)}
    assert {choice for choice in every if not choice[2]} <= usual <= every


@pytest.mark.parametrize("start", POSITIONS)
def test_a_line_is_legal_and_leads_where_its_prospect_says(start):
    situation = situation_of(rules.view(start))
    for choice in choices(situation, {}, every=False)[:: 1 + len(start.hand) // 6 * 6]:
        state = start
        for move in line(situation, choice):
            state, _ = rules.apply(state, move)
        ahead = prospect(situation, *choice)
        assert (state.status == "lost") == (ahead.higan < 0)
        if state.status == "playing":
            reached = situation_of(rules.view(replace(state, question=None)))
            drawn = ahead.unseen - reached.unseen
            assert drawn in dict(draws(ahead.unseen, ahead.draws))
            assert arrive(ahead, drawn)._replace(put_backs=0) == reached


@pytest.mark.parametrize("seed", range(4))
def test_the_quick_list_of_what_a_hand_can_trash_is_the_plain_one(seed):
    dice, memo, terms = Dice(seed), {}, terms_of(ORDINARY)
    active = [card for card in DECK if card in ("en", "akirame", "kizuki", "yurushi", "satori")]
    for _ in range(250):
        cards = dice.shuffled([*active, *DECK[:12:3], *DECK[-5:]] if seed % 2 else DECK)
        held, used = pack(cards[: 1 + dice.below(8)]), pack(cards[8 : 8 + dice.below(3)])
        hand = hands.fresh_hand(held, used, dice.choice([0, 0, 1, 3]), dice.choice([0, 1, 1, 2]))
        hand += dice.choice([0, 0, 0, 0, 1, 2, 3, 4]) * hands.A_QUESTION
        assert trashing.trashable(hand, terms, {}) == hands.trashable(hand, terms, memo), hex(hand)


@pytest.mark.parametrize("seeds", [range(40), pytest.param(range(40, 900), marks=pytest.mark.long)])
def test_so_it_is_in_any_variant(seeds):
    for seed in seeds:
        dice, memo, variant = Dice(seed), {}, any_variant(seed)
        terms = terms_of(variant)
        for _ in range(25):
            cards = dice.shuffled(variant.deck)
            held, used = pack(cards[: 1 + dice.below(7)]), pack(cards[7 : 7 + dice.below(3)])
            hand = hands.fresh_hand(held, used, dice.choice([0, 1, 3]), dice.choice([0, 1, 2]))
            hand += dice.choice([0, 0, 0, 0, 1, 2, 3, 4]) * hands.A_QUESTION
            assert trashing.trashable(hand, terms, {}) == hands.trashable(hand, terms, memo), seed

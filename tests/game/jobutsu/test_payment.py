"""Payments, held against a search of the rules that shares no code with them."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest

from game.jobutsu import rules
from game.jobutsu.cards import ORDER
from game.jobutsu.payment import payments
from game.jobutsu.state import Fired, State
from game.jobutsu.variant import ORDINARY
from tests.game.jobutsu.variants import any_variant


@pytest.mark.parametrize(
    ("hand", "merit", "card", "ways"),
    [
        ("toku1 toku1 toku2 shokuyoku", 0, "shokuyoku", ["toku2"]),
        ("toku1 toku1 toku3 shokuyoku", 0, "shokuyoku", ["toku1 toku1"]),
        ("toku1 toku1 toku3 shokuyoku kizuki", 0, "shokuyoku", ["toku3"]),
        ("toku3 yurushi", 0, "yurushi", ["toku3"]),
        ("toku1 toku3 zaiyoku", 2, "zaiyoku", ["toku3"]),
        ("toku2 toku1", 0, "toku1", [""]),
        ("toku2 toku1", 0, "toku2", []),
        ("toku2 toku2 toku1", 0, "toku2", ["toku1 toku2"]),
        ("kizuki toku2 toku1 toku1 satori", 0, "satori", ["toku2", "toku1 toku1"]),
        ("toku2 toku1 satori", 0, "satori", ["toku2", "toku1 toku2"]),
        ("toku2 toku1 satori zaiyoku", 0, "satori", ["toku2"]),
        ("toku1 toku1 toku2 shokuyoku in", 0, "shokuyoku", ["toku2", "toku1 toku1"]),
    ],
)
def test_payments(hand, merit, card, ways):
    found = payments(State(hand=tuple(hand.split()), merit=merit), card)
    assert [" ".join(way) for way in found] == ways


@cache
def futures(state):
    """Return the cards trashed wherever the turn can end, and the position wherever Cause draws."""
    found = set()
    for move in rules.legal_moves(state):
        if move == "end":
            found.add(state.higan)
            continue
        after, events = rules.apply(state, move)
        piles = {zone: tuple(sorted(getattr(after, zone))) for zone in ("hand", "used", "higan")}
        after = replace(after, **piles)
        drew = any(isinstance(event, Fired) and event.ability == "in" for event in events)
        found |= {after} if drew else futures(after)
    return frozenset(found)


def every_way(state, card):
    purse = sorted((one for one in state.hand if state.variant.cards[one].pays), key=ORDER.get)
    if card in purse:
        purse.remove(card)
    for way in {way for n in range(len(purse) + 1) for way in combinations(purse, n)}:
        after = state
        for merit in way:
            after = rules.apply(after, f"use {merit}")[0]
        if not rules.refusal(after, f"trash {card}"):
            yield way, futures(rules.apply(after, f"trash {card}")[0])


def check(seeds, sizes, variant_of=lambda seed: ORDINARY):
    """Return how many trashes could be paid in several ways, and how many of those ask."""
    several = asked = 0
    for seed in seeds:
        chance, variant = Random(seed), variant_of(seed)
        *hand, used = chance.sample(variant.deck, chance.choice(sizes) + 1)
        merit, rights = chance.choice((0, 0, 1, 3)), chance.choice((1, 1, 2))
        state = State(hand=tuple(hand), used=(used,), merit=merit, rights=rights, variant=variant)
        for card in {card for card in hand if variant.cards[card].cost > merit}:
            ways, offered = dict(every_way(state, card)), payments(state, card)
            kept = [ways[way] for way in offered]
            assert all(any(way <= one for one in kept) for way in ways.values()), (seed, card)
            assert not any(a <= b or b <= a for a, b in combinations(kept, 2)), (seed, card)
            several, asked = several + (len(ways) > 1), asked + (len(offered) > 1)
        futures.cache_clear()
    return several, asked


def test_what_is_offered_gives_up_nothing_and_a_question_is_a_real_choice():
    several, asked = check(range(60), (4, 5))
    assert several > asked > 0


@pytest.mark.parametrize("games", [60, pytest.param(900, marks=pytest.mark.long)])
def test_the_same_in_any_variant(games):
    several, asked = check(range(games), (4, 5), any_variant)
    assert several > asked > 0


@pytest.mark.long
def test_the_same_in_many_hands_and_larger_ones():
    several, asked = check(range(1000, 1600), (5, 5, 6, 7))
    assert several > asked > 20

"""The sage at speed: its own move generator, which numba compiles as it is, and its network."""

import inspect
from collections import namedtuple
from collections.abc import Callable
from dataclasses import astuple, fields
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import overload, register_jitable

from game.jobutsu.sage.search import choices as choices_module
from game.jobutsu.sage.search import features, hands, piles, trashing
from game.jobutsu.sage.search import terms as terms_module
from game.jobutsu.sage.search.choices import (
    Prospect,
    Situation,
    arrive,
    choices,
    hopeless,
    prospect,
    remaining,
)
from game.jobutsu.sage.search.features import limits, measure
from game.jobutsu.sage.search.hands import CARDS_MASK, GATHERING, essence, question_of, steps
from game.jobutsu.sage.search.network import TURNS_SCALE, chance
from game.jobutsu.sage.search.outlook import worth
from game.jobutsu.sage.search.piles import ONE, N, count, pack, size
from game.jobutsu.sage.search.terms import LIVES, Terms, terms_of
from game.jobutsu.variant import ORDINARY, Variant
from game.weights import Weights

F = TypeVar("F", bound=Callable[..., Any])

HAZE = 0.1  # the share of its worth by which an exploring game may misjudge a choice
MEMO_PILES = 40_000_000
LARGEST_HAND = 9  # in a life, whose hands can grow to the whole deck: listing one takes minutes
# A variant for compiled code: its `Terms`, and then how a game begins.
_FIELDS = [*(field.name for field in fields(Terms)), "deck", "toll", "coins", "extra"]
_Record = namedtuple("_Record", _FIELDS)  # type: ignore[misc]
_PILES = numba.int64[::1]
_MEMO = numba.types.Tuple((numba.types.DictType(numba.int64, numba.int64), _PILES))

for _module in (piles, terms_module, hands, choices_module, features):
    for _, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ == _module.__name__ and _function is not hands.trashable:
            register_jitable(_function)
register_jitable(chance)
register_jitable(worth)


def compiled(function: F, *signature: object) -> F:
    return cast(F, numba.njit(*signature, fastmath=True, error_model="numpy")(function))


def _tight(function: F) -> F:
    """Compile an inner loop, which allocates nothing and so need not count references."""
    return cast(F, numba.njit(fastmath=True, error_model="numpy", _nrt=False)(function))


def record(variant: Variant) -> N:
    terms = [
        tuple(map(np.int8, one)) if isinstance(one, tuple) else one
        for one in astuple(terms_of(variant))
    ]
    return _Record._make((*terms, pack(variant.deck), variant.toll, variant.coins, variant.extra))


def _trashable(hand: int, variant: Any, memo: Any) -> Any:
    """`hands.trashable`, with its answers in one array, whose first item says where they end."""
    places, pool = memo
    if hand not in places:
        found = [0] * int(question_of(hand) == 0)
        for _, after, trashed in steps(hand, variant):
            for pile in _trashable(essence(after, variant), variant, memo):
                found.append(pile + trashed)
        found.sort()
        start = pool[0]
        for index, pile in enumerate(found):
            if index == 0 or pile != found[index - 1]:
                pool[pool[0]] = pile
                pool[0] += 1
        places[hand] = start << 32 | pool[0]
    place = places[hand]
    return pool[place >> 32 : place & 0xFFFFFFFF]


_trashable = compiled(_trashable, _PILES(numba.int64, numba.typeof(record(ORDINARY)), _MEMO))
overload(trashing.trashable, strict=False)(
    lambda hand, terms, memo: lambda hand, terms, memo: _trashable(hand, terms, memo)
)


def new_memo() -> Any:
    pool = np.zeros(2 * MEMO_PILES, np.int64)  # the second half is room to finish a game in
    pool[0] = 1
    return numba.typed.Dict.empty(numba.int64, numba.int64), pool


@compiled
def tidy(memo: Any) -> None:
    """Make room for another game."""
    if memo[1][0] > MEMO_PILES:
        forget(memo)


@compiled
def forget(memo: Any) -> None:
    """A memo serves one variant at a time."""
    memo[0].clear()
    memo[1][0] = 1


@compiled
def in_turn(variants: N, done: float, last: int, memo: Any) -> int:
    """Return the variant for this part of a round, so that each has an equal share."""
    at = int(done * len(variants))
    if at != last and len(variants) > 1:
        forget(memo)
    tidy(memo)
    return at


@compiled
def workspace(net: N) -> tuple[N, N]:
    """Return the `measures` and the `scratch` that judging by this network writes in."""
    scratch = (net[1].copy(), net[3].copy(), net[-2].copy(), np.zeros(len(net[1]), np.uint32))
    return np.zeros(len(net[-1]), np.int8), scratch


def summed(weights: Weights, network: int) -> tuple[N, ...]:
    """Sum the first layer's rows over each measure's levels, so one row stands for a value.

    After the weights come each measure's first row, and its limit.
    """
    most = np.array(limits(network))
    groups = np.split(weights[0], np.cumsum(most)[:-1])
    sums = [np.cumsum(np.pad(group, ((1, 0), (0, 0))), axis=0) for group in groups]
    return (np.concatenate(sums), *weights[1:], np.cumsum(most + 1) - most - 1, most)


@_tight
def _dense(inputs: N, matrix: N, bias: N, out: N, live: N) -> None:
    """Apply a layer to the positive `inputs`, four at a time to save trips to memory."""
    lives = 0
    for row in range(len(inputs)):
        live[lives] = row
        lives += inputs[row] > 0
    for column in range(len(out)):
        out[column] = bias[column]
    for at in range(0, lives - 3, 4):
        a, b, c, d = live[at], live[at + 1], live[at + 2], live[at + 3]
        p, q, r, s = inputs[a], inputs[b], inputs[c], inputs[d]
        for i in range(len(out)):
            out[i] += p * matrix[a, i] + q * matrix[b, i] + r * matrix[c, i] + s * matrix[d, i]
    for at in range(lives - lives % 4, lives):
        a = live[at]
        p = inputs[a]
        for i in range(len(out)):
            out[i] += p * matrix[a, i]


@_tight
def judge(ahead: Prospect, net: N, measures: N, scratch: N) -> tuple[float, float]:
    """`network.judge` for one prospect. Only what differs from the last one is added up."""
    if remaining(ahead) == 0:
        return 1.0, 1.0
    if hopeless(ahead):
        return 0.0, 1.0
    measure(ahead, measures)
    first, second, rows, live = scratch
    table, firsts, most = net[0], net[-2], net[-1]
    for index in range(len(most)):
        old, new = rows[index], firsts[index] + min(max(measures[index], 0), most[index])
        if old != new:
            rows[index] = new
            for column in range(len(first)):
                first[column] += table[new, column] - table[old, column]
    _dense(first, net[2], net[3], second, live)
    last, log_odds, scaled = net[4], net[5][0], net[5][1]
    for row in range(len(second)):
        value = max(second[row], np.float32(0))
        log_odds += value * last[row, 0]
        scaled += value * last[row, 1]
    turns = max(scaled * TURNS_SCALE, 1.0 + ahead.cause) + 1 - ahead.cause
    return chance(float(log_odds)), turns


@compiled
def draw(pile: int, cards: int, dice: N) -> int:
    drawn = 0
    for _ in range(cards):
        place, kind = int(dice.random() * size(pile - drawn)), 0
        while place >= count(pile - drawn, kind):
            place -= count(pile - drawn, kind)
            kind += 1
        drawn += ONE[kind]
    return drawn


@compiled
def dealt(ahead: Prospect, dice: N) -> Situation:
    """Make the draw. A life's hand sets aside at random the cards that make it too large."""
    drawn = draw(ahead.unseen, ahead.draws, dice)
    hand, used, known, unseen, discard, higan, toll, put_backs, terms = arrive(ahead, drawn)
    spare = size(hand & CARDS_MASK) - LARGEST_HAND if terms.network == LIVES else 0
    aside = draw(hand & CARDS_MASK, spare, dice)
    return Situation(
        hand - aside, used + aside, known, unseen, discard, higan, toll, put_backs, terms
    )


@compiled
def turn_start(unseen: int, discard: int, higan: int, variant: Any) -> Prospect:
    return prospect(Situation(0, 0, 0, unseen, discard, higan, variant.toll, 0, variant), 0, 0, 0)


@compiled
def opening(variant: Any) -> Prospect:
    start, cards = turn_start(variant.deck, 0, variant.coins, variant), variant.hand + variant.extra
    return Prospect(*start[:6], cards, *start[7:])


@compiled
def fidget(situation: Situation, dice: N) -> Situation:
    """Make a few moves at random, as a player may before asking for a hint."""
    hand, used, higan = situation.hand, situation.used, situation.higan
    for _ in range(1 + int(dice.random() * 4)):
        moves = steps(hand, situation.terms)
        if moves:
            _, after, trashed = moves[int(dice.random() * len(moves))]
            used += (hand & CARDS_MASK) - (after & CARDS_MASK) - trashed
            hand, higan = after | GATHERING, higan + size(trashed)
    return Situation(
        hand,
        used,
        0,
        situation.unseen,
        situation.discard,
        higan,
        situation.toll,
        0,
        situation.terms,
    )


@compiled
def choose(
    situation: Situation, net: N, memo: Any, measures: N, scratch: N, dice: N
) -> tuple[Prospect, float, float, Prospect]:
    """Return the best prospect, its chance and turns, and one that looks best through a haze."""
    best = hazy = prospect(situation, 0, 0, 0)
    best_win, best_turns, best_worth, hazy_worth = 0.0, 1.0, -1.0, -1.0
    for back, trashed, after in choices(situation, memo, False):
        ahead = prospect(situation, back, trashed, after)
        win, turns = judge(ahead, net, measures, scratch)
        value = worth(win, turns, situation.terms.haste)
        if value > best_worth:
            best, best_win, best_turns, best_worth = ahead, win, turns, value
        if value > hazy_worth and (value := value * (1 - HAZE * dice.random())) > hazy_worth:
            hazy, hazy_worth = ahead, value
    return best, best_win, best_turns, hazy


@compiled
def blunder(situation: Situation, memo: Any, dice: N) -> Prospect:
    """Play as a newcomer might: the most that can be trashed, among a few choices at random."""
    found = choices(situation, memo, False)
    best = found[int(dice.random() * len(found))]
    for _ in range(int(dice.random() * 6)):
        other = found[int(dice.random() * len(found))]
        if size(other[1]) > size(best[1]):
            best = other
    return prospect(situation, best[0], best[1], best[2])

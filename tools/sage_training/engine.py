"""The sage at speed: its own move generator, which numba compiles as it is, and its network."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import overload, register_jitable

from game.jobutsu.cards import DECK
from game.jobutsu.sage.search import choices as choices_module
from game.jobutsu.sage.search import features, hands, piles, trashing
from game.jobutsu.sage.search.choices import (
    Prospect,
    Situation,
    choices,
    hopeless,
    prospect,
    remaining,
)
from game.jobutsu.sage.search.features import LIMITS, measure
from game.jobutsu.sage.search.hands import CARDS_MASK, GATHERING, essence, question_of, steps
from game.jobutsu.sage.search.network import TURNS_SCALE, chance
from game.jobutsu.sage.search.outlook import worth
from game.jobutsu.sage.search.piles import ONE, N, count, pack, size
from game.weights import Weights

F = TypeVar("F", bound=Callable[..., Any])

HAZE = 0.1  # the share of its worth by which an exploring game may misjudge a choice
MEMO_PILES = 40_000_000
FULL_DECK = pack(DECK)
_MEASURES = len(LIMITS)
_LIMITS = np.array(LIMITS)
_FIRST_ROW = np.cumsum(_LIMITS + 1) - _LIMITS - 1
_PILES = numba.int64[::1]
_MEMO = numba.types.Tuple((numba.types.DictType(numba.int64, numba.int64), _PILES))

for _module in (piles, hands, choices_module, features):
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


def _trashable(hand: int, memo: Any) -> Any:
    """`hands.trashable`, with its answers in one array, whose first item says where they end."""
    places, pool = memo
    if hand not in places:
        found = [0] * int(question_of(hand) == 0)
        for _, after, trashed in steps(hand):
            for pile in _trashable(essence(after), memo):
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


_trashable = compiled(_trashable, _PILES(numba.int64, _MEMO))
overload(trashing.trashable, strict=False)(
    lambda hand, memo: lambda hand, memo: _trashable(hand, memo)
)


def new_memo() -> Any:
    pool = np.zeros(2 * MEMO_PILES, np.int64)  # the second half is room to finish a game in
    pool[0] = 1
    return numba.typed.Dict.empty(numba.int64, numba.int64), pool


@compiled
def tidy(memo: Any) -> None:
    """Make room for another game."""
    if memo[1][0] > MEMO_PILES:
        memo[0].clear()
        memo[1][0] = 1


@compiled
def workspace(net: N) -> tuple[N, N]:
    """Return the `measures` and the `scratch` that judging by this network writes in."""
    scratch = (net[1].copy(), net[3].copy(), _FIRST_ROW.copy(), np.zeros(len(net[1]), np.uint32))
    return np.zeros(_MEASURES, np.int8), scratch


def summed(weights: Weights) -> tuple[N, ...]:
    """Sum the first layer's rows over each measure's levels, so one row stands for a value."""
    groups = np.split(weights[0], np.cumsum(_LIMITS)[:-1])
    sums = [np.cumsum(np.pad(group, ((1, 0), (0, 0))), axis=0) for group in groups]
    return (np.concatenate(sums), *weights[1:])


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
    table = net[0]
    for index in range(_MEASURES):
        old, new = rows[index], _FIRST_ROW[index] + min(measures[index], _LIMITS[index])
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
def turn_start(unseen: int, discard: int, higan: int, toll: int) -> Prospect:
    return prospect(Situation(0, 0, 0, unseen, discard, higan, toll, 0), 0, 0, 0)


@compiled
def fidget(situation: Situation, dice: N) -> Situation:
    """Make a few moves at random, as a player may before asking for a hint."""
    hand, used, higan = situation.hand, situation.used, situation.higan
    for _ in range(1 + int(dice.random() * 4)):
        moves = steps(hand)
        if moves:
            _, after, trashed = moves[int(dice.random() * len(moves))]
            used += (hand & CARDS_MASK) - (after & CARDS_MASK) - trashed
            hand, higan = after | GATHERING, higan + size(trashed)
    return Situation(hand, used, 0, situation.unseen, situation.discard, higan, situation.toll, 0)


@compiled
def choose(
    situation: Situation, net: N, haste: float, memo: Any, measures: N, scratch: N, dice: N
) -> tuple[Prospect, float, float, Prospect]:
    """Return the best prospect, its chance and turns, and one that looks best through a haze."""
    best = hazy = prospect(situation, 0, 0, 0)
    best_win, best_turns, best_worth, hazy_worth = 0.0, 1.0, -1.0, -1.0
    for back, trashed, after in choices(situation, memo, False):
        ahead = prospect(situation, back, trashed, after)
        win, turns = judge(ahead, net, measures, scratch)
        value = worth(win, turns, haste)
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

"""Compiled self-play. It runs the sage's own move generator, which numba compiles as it is."""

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
    arrive,
    choices,
    hopeless,
    prospect,
    remaining,
)
from game.jobutsu.sage.search.features import LIMITS, measure
from game.jobutsu.sage.search.hands import CARDS_MASK, GATHERING, essence, question_of, steps
from game.jobutsu.sage.search.network import TURNS_SCALE, Weights, chance
from game.jobutsu.sage.search.outlook import worth
from game.jobutsu.sage.search.piles import COPIES, COST, KINDS, ONE, N, count, pack, size

F = TypeVar("F", bound=Callable[..., Any])

LAMBDA = 0.7  # how far a target looks beyond the next decision
HAZE = 0.1  # the share of its worth by which an exploring game may misjudge a choice
MEMO_PILES = 40_000_000
LONGEST_GAME = 128  # decisions
_FULL_DECK = pack(DECK)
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


def _compiled(function: F, *signature: object) -> F:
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


_trashable = _compiled(_trashable, _PILES(numba.int64, _MEMO))
overload(trashing.trashable, strict=False)(
    lambda hand, memo: lambda hand, memo: _trashable(hand, memo)
)


def new_memo() -> Any:
    pool = np.zeros(2 * MEMO_PILES, np.int64)  # the second half is room to finish a game in
    pool[0] = 1
    return numba.typed.Dict.empty(numba.int64, numba.int64), pool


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
def _judge(ahead: Prospect, net: N, measures: N, scratch: N) -> tuple[float, float]:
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


@_compiled
def _draw(pile: int, cards: int, dice: N) -> int:
    drawn = 0
    for _ in range(cards):
        place, kind = int(dice.random() * size(pile - drawn)), 0
        while place >= count(pile - drawn, kind):
            place -= count(pile - drawn, kind)
            kind += 1
        drawn += ONE[kind]
    return drawn


@_compiled
def _turn_start(unseen: int, discard: int, higan: int, toll: int) -> Prospect:
    return prospect(Situation(0, 0, 0, unseen, discard, higan, toll, 0), 0, 0, 0)


@_compiled
def _late_start(toll: int, dice: N, net: N, measures: N, scratch: N) -> Prospect:
    """Make up a position from any stage: play from the opening alone never finds a win.

    Large piles whose outcome is in doubt are preferred, which draws learning towards the opening.
    """
    while True:
        share, pile = dice.random(), 0
        for kind in range(KINDS):
            odds = share * (1.0 if COST[kind] == 0 else 0.4 + 0.8 * dice.random())
            for _ in range(COPIES[kind]):
                pile += ONE[kind] * (dice.random() < odds)
        gone = size(_FULL_DECK - pile)
        crossings = int(dice.random() ** 0.6 * (gone // toll + 1))
        discard = _draw(pile, int(dice.random() * (size(pile) + 1)), dice)
        ahead = _turn_start(pile - discard, discard, gone - crossings * toll, toll)
        if pile and not hopeless(ahead):
            win = _judge(ahead, net, measures, scratch)[0]
            doubt = 0.02 + 0.15 * win + 1.7 * (win * (1 - win)) ** 0.5
            if dice.random() < doubt * (size(pile) + 4) / 34:
                return ahead


@_compiled
def _fidget(situation: Situation, dice: N) -> Situation:
    """Make a few moves at random, as a player may before asking for a hint."""
    hand, used, higan = situation.hand, situation.used, situation.higan
    for _ in range(1 + int(dice.random() * 4)):
        moves = steps(hand)
        if moves:
            _, after, trashed = moves[int(dice.random() * len(moves))]
            used += (hand & CARDS_MASK) - (after & CARDS_MASK) - trashed
            hand, higan = after | GATHERING, higan + size(trashed)
    return Situation(hand, used, 0, situation.unseen, situation.discard, higan, situation.toll, 0)


@_compiled
def _choose(
    situation: Situation, net: N, haste: float, memo: Any, measures: N, scratch: N, dice: N
) -> tuple[Prospect, float, float, Prospect]:
    """Return the best prospect, its chance and turns, and one that looks best through a haze."""
    best = hazy = prospect(situation, 0, 0, 0)
    best_win, best_turns, best_worth, hazy_worth = 0.0, 1.0, -1.0, -1.0
    for back, trashed, after in choices(situation, memo, False):
        ahead = prospect(situation, back, trashed, after)
        win, turns = _judge(ahead, net, measures, scratch)
        value = worth(win, turns, haste)
        if value > best_worth:
            best, best_win, best_turns, best_worth = ahead, win, turns, value
        if value > hazy_worth and (value := value * (1 - HAZE * dice.random())) > hazy_worth:
            hazy, hazy_worth = ahead, value
    return best, best_win, best_turns, hazy


@_compiled
def _blunder(situation: Situation, memo: Any, dice: N) -> Prospect:
    """Play as a newcomer might: the most that can be trashed, among a few choices at random."""
    found = choices(situation, memo, False)
    best = found[int(dice.random() * len(found))]
    for _ in range(int(dice.random() * 6)):
        other = found[int(dice.random() * len(found))]
        if size(other[1]) > size(best[1]):
            best = other
    return prospect(situation, best[0], best[1], best[2])


@_compiled
def play(
    net: N, toll: int, haste: float, late: float, memo: Any, dice: N, seen: N, targets: N
) -> tuple[int, int, int, int]:
    """Play games until `seen` is nearly full of measures, with their TD(λ) `targets`.

    A share `late` of them start from made-up positions. Return the rows filled, and for the
    faultless games from the opening: how many, how many were won, and the turns of those wins.
    """
    scratch = (net[1].copy(), net[3].copy(), _FIRST_ROW.copy(), np.zeros(len(net[1]), np.uint32))
    measures = np.zeros(_MEASURES, np.int8)
    trace, new_turn = np.zeros(LONGEST_GAME), np.zeros(LONGEST_GAME)
    rows = games = wins = turns_won = 0
    while rows + LONGEST_GAME <= len(seen):
        if memo[1][0] > MEMO_PILES:
            memo[0].clear()
            memo[1][0] = 1
        opening = dice.random() >= late
        ahead = (
            _turn_start(_FULL_DECK, 0, 0, toll)
            if opening
            else _late_start(toll, dice, net, measures, scratch)
        )
        sloppy = 0.0 if dice.random() < 0.35 else 0.6 * dice.random() ** 2
        start, turn, win = rows, 0, 0.0
        while remaining(ahead) and not hopeless(ahead):
            turn += 1 - ahead.cause
            measure(ahead, seen[rows])
            situation = arrive(ahead, _draw(ahead.unseen, ahead.draws, dice))
            ahead, win, turns, hazy = _choose(situation, net, haste, memo, measures, scratch, dice)
            targets[rows, 0], targets[rows, 1] = win, win * turns
            trace[rows - start] = LAMBDA
            if dice.random() < sloppy:
                trace[rows - start] = 0.0  # what follows says nothing about best play here
                slip = dice.random()
                if slip < 0.5:
                    ahead = hazy
                elif slip < 0.8:
                    ahead = _blunder(situation, memo, dice)
                else:
                    situation = _fidget(situation, dice)
                    ahead = _choose(situation, net, haste, memo, measures, scratch, dice)[0]
            new_turn[rows - start] = 1 - ahead.cause
            rows += 1
        for row in range(rows - 2, start - 1, -1):
            mix, later = trace[row - start], targets[row + 1]
            targets[row, 0] += mix * (later[0] - targets[row, 0])
            targets[row, 1] += mix * (later[1] + later[0] * new_turn[row - start] - targets[row, 1])
        if opening and not sloppy:
            games += 1
            wins += remaining(ahead) == 0
            turns_won += turn * (remaining(ahead) == 0)
    return rows, games, wins, turns_won

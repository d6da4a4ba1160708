"""Lessons for the judging network: what good play can still make of a careless player's game."""

from typing import Any

import numpy as np

from game.jobutsu.sage.search.choices import (
    END,
    Prospect,
    Situation,
    choices,
    hopeless,
    prospect,
    remaining,
)
from game.jobutsu.sage.search.features import measure
from game.jobutsu.sage.search.piles import KINDS, N, count, size
from tools.sage_training.engine import (
    choose,
    compiled,
    dealt,
    fidget,
    in_turn,
    judge,
    opening,
    workspace,
)
from tools.sage_training.selfplay import LONGEST_GAME, late_start

LAMBDA = 0.8  # how far a target looks beyond the next decision
DRAWS = 12  # averaged in a target at a turn's start. 因 has far more choices, and gets two
MADE_UP = 0.15  # the share of lessons that begin at a position from no game
SAFE = 0.15  # the share of won positions that are taught, since hints weigh their turns
SETTLED = 0.003  # a lesson may end once its chance is this near to 0 or 1
LARGE_HAND = 6  # cards before 因 draws: slow to list, so seldom taught


@compiled
def _slip(situation: Situation, tastes: N, memo: Any, dice: N) -> Prospect:
    """Choose by a liking for each kind of trash, for 因 and for putting back, and by whim."""
    if dice.random() < 0.15:
        situation = fidget(situation, dice)
    elif dice.random() < 0.7 or size(situation.hand) > LARGE_HAND + 2:
        hand, used, known, unseen, discard, higan, toll, _, terms = situation
        situation = Situation(hand, used, known, unseen, discard, higan, toll, 0, terms)
    best, most = (0, 0, END), -np.inf
    for back, trashed, after in choices(situation, memo, False):
        liking = tastes[KINDS] * (after != END) - size(back) * tastes[KINDS + 1]
        for kind in range(KINDS):
            liking += tastes[kind] * count(trashed, kind)
        liking += tastes[KINDS + 2] * dice.random()
        if liking > most:
            best, most = (back, trashed, after), liking
    return prospect(situation, best[0], best[1], best[2])


@compiled
def _tastes(variant: Any, dice: N) -> N:
    """Make up a player. Some trash all they can, some the dearest, and some very little."""
    tastes = np.empty(KINDS + 3)
    eager, dear, odd = 1.5 * dice.random() - 0.4, 0.5 * dice.random(), 2 * dice.random() ** 2
    for kind in range(KINDS):
        tastes[kind] = eager + dear * variant.cost[kind] + odd * (2 * dice.random() - 1)
    tastes[KINDS] = 12 * dice.random() - 3
    tastes[KINDS + 1] = dice.random()
    tastes[KINDS + 2] = 0.1 + 8 * dice.random() ** 3
    return tastes


@compiled
def _careless_game(variant: Any, net: N, memo: Any, dice: N) -> list[Prospect]:
    """Play one, and return some of its positions, above all those whose outcome is in doubt."""
    measures, scratch = workspace(net)
    ahead, tastes = opening(variant), _tastes(variant, dice)
    care = min(max(0.0, 1.8 * dice.random() - 0.6), 0.9)
    found = [ahead][:0]
    while remaining(ahead) and not hopeless(ahead):
        win = judge(ahead, net, measures, scratch)[0]
        doubt = 0.02 + SAFE * win + 1.6 * (win * (1 - win)) ** 0.5
        if dice.random() < doubt * (0.2 if size(ahead.cards) > LARGE_HAND else 1.0):
            found.append(ahead)
        situation = dealt(ahead, dice)
        if dice.random() < care and size(ahead.cards) <= LARGE_HAND:
            ahead = choose(situation, net, memo, measures, scratch, dice)[0]
        else:
            ahead = _slip(situation, tastes, memo, dice)
    return found


@compiled
def _lesson(ahead: Prospect, net: N, memo: Any, dice: N, seen: N, targets: N) -> int:
    """Play well from here, filling rows of `seen` and `targets`. Return how many.

    A target is the average over several draws, corrected by the error that later play shows in the
    one that was followed. That leaves most of the luck out of it.
    """
    measures, scratch = workspace(net)
    followed, rows = np.zeros((LONGEST_GAME, 3)), 0
    while remaining(ahead) and not hopeless(ahead):
        measure(ahead, seen[rows])
        tries = 1 if not ahead.draws else 2 if ahead.cause else DRAWS
        best, win, turns = ahead, 0.0, 0.0
        targets[rows, 0] = targets[rows, 1] = 0
        for _ in range(tries):
            situation = dealt(ahead, dice)
            best, win, turns, _ = choose(situation, net, memo, measures, scratch, dice)
            targets[rows, 0] += win / tries
            targets[rows, 1] += win * turns / tries
        ahead = best
        followed[rows, 0], followed[rows, 1], followed[rows, 2] = win, win * turns, 1 - ahead.cause
        rows += 1
        if size(ahead.cards) > LARGE_HAND and dice.random() < 0.7:
            break
        if min(win, 1 - win) < SETTLED and dice.random() < 0.3:
            break
    for row in range(rows - 2, -1, -1):
        win, win_turns = targets[row + 1, 0], targets[row + 1, 1]
        targets[row, 0] += LAMBDA * (win - followed[row, 0])
        targets[row, 1] += LAMBDA * (win_turns + win * followed[row, 2] - followed[row, 1])
    for row in range(rows):
        if not 0 < targets[row, 0] <= 1:
            targets[row, 1] *= (targets[row, 0] > 0) / max(targets[row, 0], 1)
            targets[row, 0] = targets[row, 0] > 0
    return rows


@compiled
def play(net: N, variants: N, memo: Any, dice: N, seen: N, targets: N) -> None:
    """Give lessons until `seen` is nearly full of measures, with their `targets`."""
    measures, scratch = workspace(net)
    rows, at = 0, -1
    while rows + LONGEST_GAME <= len(seen):
        at = in_turn(variants, rows / len(seen), at, memo)
        starts = _careless_game(variants[at], net, memo, dice)
        for _ in range(len(starts)):
            if dice.random() < MADE_UP:
                starts.append(late_start(variants[at], dice, net, measures, scratch))
        for ahead in starts:
            if rows + LONGEST_GAME <= len(seen):
                rows += _lesson(ahead, net, memo, dice, seen[rows:], targets[rows:])

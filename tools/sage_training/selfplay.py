"""Self-play, from which the playing network learns."""

from typing import Any

import numpy as np

from game.jobutsu.sage.search.choices import Prospect, hopeless, remaining
from game.jobutsu.sage.search.features import measure
from game.jobutsu.sage.search.piles import KINDS, ONE, N, count, size
from tools.sage_training.engine import (
    blunder,
    choose,
    compiled,
    dealt,
    draw,
    fidget,
    in_turn,
    judge,
    opening,
    turn_start,
    workspace,
)

LAMBDA = 0.7  # how far a target looks beyond the next decision
LONGEST_GAME = 128  # decisions


@compiled
def late_start(variant: Any, dice: N, net: N, measures: N, scratch: N) -> Prospect:
    """Make up a position from any stage: play from the opening alone never finds a win.

    Large piles whose outcome is in doubt are preferred, which draws learning towards the opening.
    """
    while True:
        share, pile = dice.random(), 0
        for kind in range(KINDS):
            odds = share * (1.0 if variant.cost[kind] == 0 else 0.4 + 0.8 * dice.random())
            for _ in range(count(variant.deck, kind)):
                pile += ONE[kind] * (dice.random() < odds)
        gone, toll = size(variant.deck - pile) + variant.coins, variant.toll
        crossings = int(dice.random() ** 0.6 * (gone // toll + 1))
        discard = draw(pile, int(dice.random() * (size(pile) + 1)), dice)
        ahead = turn_start(pile - discard, discard, gone - crossings * toll, variant)
        if pile and not hopeless(ahead):
            win = judge(ahead, net, measures, scratch)[0]
            doubt = 0.02 + 0.15 * win + 1.7 * (win * (1 - win)) ** 0.5
            if dice.random() < doubt * (size(pile) + 4) / (size(variant.deck) + 4):
                return ahead


@compiled
def play(
    net: N, variants: N, late: float, memo: Any, dice: N, seen: N, targets: N
) -> tuple[int, int, int, int]:
    """Play games until `seen` is nearly full of measures, with their TD(λ) `targets`.

    A share `late` of them start from made-up positions. Return the rows filled, and for the
    faultless games from the opening: how many, how many were won, and the turns of those wins.
    """
    measures, scratch = workspace(net)
    trace, new_turn = np.zeros(LONGEST_GAME), np.zeros(LONGEST_GAME)
    rows = games = wins = turns_won = 0
    at = -1
    while rows + LONGEST_GAME <= len(seen):
        at = in_turn(variants, rows / len(seen), at, memo)
        variant, whole = variants[at], dice.random() >= late
        ahead = opening(variant) if whole else late_start(variant, dice, net, measures, scratch)
        sloppy = 0.0 if dice.random() < 0.35 else 0.6 * dice.random() ** 2
        start, turn, win = rows, 0, 0.0
        while remaining(ahead) and not hopeless(ahead):
            turn += 1 - ahead.cause
            measure(ahead, seen[rows])
            situation = dealt(ahead, dice)
            ahead, win, turns, hazy = choose(situation, net, memo, measures, scratch, dice)
            targets[rows, 0], targets[rows, 1] = win, win * turns
            trace[rows - start] = LAMBDA
            if dice.random() < sloppy:
                trace[rows - start] = 0.0  # what follows says nothing about best play here
                slip = dice.random()
                if slip < 0.5:
                    ahead = hazy
                elif slip < 0.8:
                    ahead = blunder(situation, memo, dice)
                else:
                    situation = fidget(situation, dice)
                    ahead = choose(situation, net, memo, measures, scratch, dice)[0]
            new_turn[rows - start] = 1 - ahead.cause
            rows += 1
        for row in range(rows - 2, start - 1, -1):
            mix, later = trace[row - start], targets[row + 1]
            targets[row, 0] += mix * (later[0] - targets[row, 0])
            targets[row, 1] += mix * (later[1] + later[0] * new_turn[row - start] - targets[row, 1])
        if whole and not sloppy:
            games += 1
            wins += remaining(ahead) == 0
            turns_won += turn * (remaining(ahead) == 0)
    return rows, games, wins, turns_won

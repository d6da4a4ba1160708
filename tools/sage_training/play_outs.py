"""Finishing a game many times over, to check a judgement by what then happens."""

from typing import Any

import numpy as np

from game.jobutsu.sage.search.choices import (
    END,
    Choice,
    Prospect,
    Situation,
    arrive,
    choices,
    hopeless,
    prospect,
    remaining,
)
from game.jobutsu.sage.search.outlook import worth
from game.jobutsu.sage.search.piles import N
from tools.sage_training.engine import choose, compiled, draw, judge, tidy, workspace


@compiled
def play_outs(start: Prospect, games: int, net: N, haste: float, memo: Any, dice: N) -> N:
    """Return the turns that each game took, counting the one being played, or 0 for a loss."""
    measures, scratch = workspace(net)
    chosen = {arrive(start, 0): start}  # small endings come again and again
    chosen.clear()
    turns = np.zeros(games, np.int64)
    for game in range(games):
        tidy(memo)
        ahead, turn = start, 1
        while remaining(ahead) and not hopeless(ahead):
            turn += 1 - ahead.cause
            situation = arrive(ahead, draw(ahead.unseen, ahead.draws, dice))
            if situation not in chosen:
                chosen[situation] = choose(situation, net, haste, memo, measures, scratch, dice)[0]
            ahead = chosen[situation]
        turns[game] = turn * (remaining(ahead) == 0)
    return turns


@compiled
def best_choice(situation: Situation, net: N, haste: float, memo: Any) -> Choice:
    """Return the choice that the network likes best, for a game that is played by the rules."""
    measures, scratch = workspace(net)
    tidy(memo)
    best, most = (0, 0, END), -1.0
    for back, trashed, after in choices(situation, memo, False):
        win, turns = judge(prospect(situation, back, trashed, after), net, measures, scratch)
        if worth(win, turns, haste) > most:
            best, most = (back, trashed, after), worth(win, turns, haste)
    return best

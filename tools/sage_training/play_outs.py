"""Finishing a game many times over, to check a judgement by what then happens."""

from functools import cache
from typing import Any

import numpy as np

from game.jobutsu.sage.search import network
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
from game.jobutsu.sage.search.terms import terms_of
from game.jobutsu.variant import Variant
from tools.sage_training.engine import (
    choose,
    compiled,
    dealt,
    forget,
    judge,
    new_memo,
    record,
    summed,
    tidy,
    workspace,
)


@compiled
def play_outs(start: Prospect, games: int, net: N, memo: Any, dice: N) -> N:
    """Return the turns that each game took, counting the one being played, or 0 for a loss."""
    measures, scratch = workspace(net)
    chosen = {arrive(start, 0)[:8]: start}  # small endings come again and again
    chosen.clear()
    turns = np.zeros(games, np.int64)
    for game in range(games):
        tidy(memo)
        ahead, turn = start, 1
        while remaining(ahead) and not hopeless(ahead):
            turn += 1 - ahead.cause
            situation = dealt(ahead, dice)
            if situation[:8] not in chosen:
                chosen[situation[:8]] = choose(situation, net, memo, measures, scratch, dice)[0]
            ahead = chosen[situation[:8]]
        turns[game] = turn * (remaining(ahead) == 0)
    return turns


@compiled
def best_choice(situation: Situation, net: N, memo: Any) -> Choice:
    """Return the choice that the network likes best, for a game that is played by the rules."""
    measures, scratch = workspace(net)
    tidy(memo)
    best, most, haste = (0, 0, END), -1.0, situation.terms.haste
    for back, trashed, after in choices(situation, memo, False):
        win, turns = judge(prospect(situation, back, trashed, after), net, measures, scratch)
        if worth(win, turns, haste) > most:
            best, most = (back, trashed, after), worth(win, turns, haste)
    return best


class Finisher:
    """Those two, for positions of any variant."""

    def __init__(self, seed: int) -> None:
        self._dice, self._memo = np.random.default_rng(seed), new_memo()
        self._variant: Variant | None = None

    def turns(self, variant: Variant, start: Prospect, games: int) -> N:
        terms, net = self._ready(variant)
        return play_outs(start._replace(terms=terms), games, net, self._memo, self._dice)

    def choice(self, variant: Variant, situation: Situation) -> Choice:
        terms, net = self._ready(variant)
        return best_choice(situation._replace(terms=terms), net, self._memo)

    def _ready(self, variant: Variant) -> tuple[N, N]:
        if variant != self._variant:
            forget(self._memo)
            self._variant, self._record = variant, record(variant)
        return self._record, _net(terms_of(variant).network)


@cache
def _net(which: int) -> N:
    return summed(network.shipped(which), which)

"""A quick and careless player, whose games pass through more varied positions than the sage's."""

import numpy as np

from game.jobutsu import rules
from game.jobutsu.puzzles.goal import Goal
from game.jobutsu.puzzles.prover import options, task_of
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.sage.search.choices import cards_left, prospect
from game.jobutsu.sage.search.lines import line
from game.jobutsu.sage.search.network import judge
from game.jobutsu.sage.search.piles import SHIKIYOKU, TOKU3, count, holds, pack, size
from game.jobutsu.state import Pile
from game.jobutsu.variant import BY_TOLL

_LONG_GAME = 30
_HOPELESS = 0.02
_RELUCTANCE = 0.06  # the chance to win that a tardy player gives up to keep a card
_LARGEST_HAND = 7  # a second 因 makes hands too large for a puzzle, and slow to play


def play(
    deal: int, toll: int = 2, *, tardy: bool = False, shuns: str = "", keeps: Pile = ()
) -> JobutsuHistory:
    """Play a deal by the sage's network and some noise, until it ends or is all but lost.

    A `tardy` player puts off trashing, and so comes to the river with little to pay with.
    One that `shuns` a card never uses it. One that `keeps` some stops when only they are left.
    """
    chance = np.random.default_rng(deal)
    noise = 0.005 if keeps else chance.choice([0.005, 0.02, 0.05, 0.1])
    history = JobutsuHistory(deal, BY_TOLL[toll])
    while history.state.status == "playing" and history.state.turn < _LONG_GAME:
        task = task_of(rules.view(history.state), Goal("win_within", _LONG_GAME))
        choices = options(task._replace(situation=task.situation._replace(put_backs=0)))
        if shuns == "in" or len(history.state.hand) >= _LARGEST_HAND:
            choices = [choice for choice in choices if not choice[2]]
        if keeps:
            if not (spare := cards_left(task.situation) - pack(keeps)):
                break
            choices = [choice for choice in choices if holds(spare, choice[1])]
        ahead = prospect(task.situation, *np.array(choices, np.int64).T)
        win, turns = judge(ahead)
        if win.max() < _HOPELESS:
            break
        scores = win * (1 - 0.01 * turns) + noise * chance.standard_normal(len(choices))
        trashed = np.array(choices, np.int64)[:, 1]
        if tardy:
            scores -= _RELUCTANCE * size(trashed)
        if keeps:  # the network would take its time, counting on the kept cards for the toll
            dearest = 2 * count(trashed, SHIKIYOKU) + count(trashed, TOKU3)
            scores += win * (0.1 * size(trashed) + dearest)
        lines = (line(task.situation, choices[place]) for place in np.argsort(-scores))
        history.replay(next(moves for moves in lines if f"use {shuns}" not in moves))
    return history


def opening(deal: int, *, rights: bool = False) -> JobutsuHistory:
    """Use each 因 that the first turn brings: the cheapest way to see many large hands.

    With `rights`, each 縁 first copies a 気づき, so that more than three cards can be paid for.
    """
    history = JobutsuHistory(deal)
    while "in" in history.state.hand:
        while rights and {"en", "kizuki"} <= {*history.state.hand}:
            history.replay(["use en", "pick kizuki"])
        history.replay(["use in", "done"])
    return history

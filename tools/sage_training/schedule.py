"""Alternate self-play and learning."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.jobutsu.sage.features import LIMITS
from game.jobutsu.sage.network import Weights
from game.jobutsu.sage.outlook import HASTE
from tools.sage_training import selfplay
from tools.sage_training.learner import Learner

ROUND = 8192  # positions played between two spells of learning
REMEMBERED = 32  # rounds
BATCH, BATCHES = 512, 48
FIRST_RATE, LAST_RATE = 1.5e-3, 3e-5
MEMO_LIMIT = 3_000_000


class Round(NamedTuple):
    """The weights after a round, and how its faultless games from the opening went."""

    weights: Weights
    games: int
    wins: int
    turns: int


def train(toll: int, seed: int, rounds: int) -> Iterator[Round]:
    dice = np.random.default_rng([seed, toll])
    learner = Learner(dice)
    memo = selfplay.new_memo()
    seen = np.zeros((REMEMBERED, ROUND, len(LIMITS)), np.int8)
    targets = np.zeros((REMEMBERED, ROUND, 2), np.float32)
    for number in range(rounds):
        if len(memo) > MEMO_LIMIT:
            memo = selfplay.new_memo()
        slot = number % REMEMBERED
        late = max(0.4, 1 - number / 150)
        net = selfplay.summed(learner.average)
        _, *tally = selfplay.play(
            net, toll, HASTE[toll], late, memo, dice, seen[slot], targets[slot]
        )
        rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 + math.cos(math.pi * number / rounds)) / 2
        for _ in range(BATCHES):
            slots = dice.integers(min(number + 1, REMEMBERED), size=BATCH)
            rows = dice.integers(ROUND - selfplay.LONGEST_GAME, size=BATCH)
            learner.learn(seen[slots, rows], targets[slots, rows], rate)
        yield Round(learner.average, *tally)

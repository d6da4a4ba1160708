"""Alternate self-play and learning."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.jobutsu.sage.search.features import LIMITS
from game.jobutsu.sage.search.network import Weights
from game.jobutsu.sage.search.outlook import HASTE
from tools.sage_training import selfplay
from tools.sage_training.learner import Learner, random_weights

ROUND = 8192  # positions played between two spells of learning
REMEMBERED = 64  # rounds
BATCH, BATCHES = 512, 64
FIRST_RATE, LAST_RATE = 1.5e-3, 2e-5


class Round(NamedTuple):
    """The weights after a round, and how its faultless games from the opening went."""

    weights: Weights
    games: int
    wins: int
    turns: int


def train(toll: int, seed: int, rounds: int, start: Weights | None = None) -> Iterator[Round]:
    """Train from `start`, or from random weights."""
    dice = np.random.default_rng([seed, toll])
    learner = Learner(start or random_weights(dice))
    memo = selfplay.new_memo()
    seen = np.zeros((REMEMBERED, ROUND, len(LIMITS)), np.int8)
    targets = np.zeros((REMEMBERED, ROUND, 2), np.float32)
    for number in range(rounds):
        slot = number % REMEMBERED
        late = max(0.4, 0.9 - number / 200)
        net = selfplay.summed(learner.average)
        _, *tally = selfplay.play(
            net, toll, HASTE[toll], late, memo, dice, seen[slot], targets[slot]
        )
        rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - number / rounds) ** 1.5
        for _ in range(BATCHES):
            ages = dice.integers(min(number // 10 + 1, REMEMBERED), size=BATCH)
            slots = (number - ages) % REMEMBERED
            rows = dice.integers(ROUND - selfplay.LONGEST_GAME, size=BATCH)
            learner.learn(seen[slots, rows], targets[slots, rows], rate)
        yield Round(learner.average, *tally)

"""Alternate self-play and learning."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.jobutsu.sage.search.features import LIMITS
from game.jobutsu.sage.search.outlook import HASTE
from game.weights import Floats, Weights
from tools.sage_training import careless, engine, selfplay
from tools.sage_training.learner import Learner, random_weights

ROUND = 8192  # positions played between two spells of learning
REMEMBERED = 64  # rounds
BATCH, BATCHES = 512, 64
FIRST_RATE, LAST_RATE = 1.5e-3, 2e-5
JUDGE_RATE, JUDGE_BATCHES = 8e-4, 96  # it starts from weights that are nearly right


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
    memo = engine.new_memo()
    seen, targets = _memory()
    for number in range(rounds):
        slot = number % REMEMBERED
        late = max(0.4, 0.9 - number / 200)
        net = engine.summed(learner.average)
        _, *tally = selfplay.play(
            net, toll, HASTE[toll], late, memo, dice, seen[slot], targets[slot]
        )
        _study(learner, seen, targets, number, _rate(FIRST_RATE, number / rounds), BATCHES, dice)
        yield Round(learner.average, *tally)


def train_judge(toll: int, seed: int, rounds: int, start: Weights) -> Iterator[Weights]:
    """Teach a copy of the playing network the positions that careless players reach."""
    dice = np.random.default_rng([seed, toll, 1])
    learner, memo = Learner(start), engine.new_memo()
    seen, targets = _memory()
    for number in range(rounds):
        slot, net = number % REMEMBERED, engine.summed(learner.average)
        careless.play(net, toll, HASTE[toll], memo, dice, seen[slot], targets[slot])
        rate = _rate(JUDGE_RATE, number / rounds)
        _study(learner, seen, targets, number, rate, JUDGE_BATCHES, dice, recent=2)
        yield learner.average


def _memory() -> tuple[NDArray[np.int8], Floats]:
    shape = REMEMBERED, ROUND
    return np.zeros((*shape, len(LIMITS)), np.int8), np.zeros((*shape, 2), np.float32)


def _rate(first: float, done: float) -> float:
    return float(LAST_RATE + (first - LAST_RATE) * (1 - done) ** 1.5)


def _study(
    learner: Learner,
    seen: NDArray[np.int8],
    targets: Floats,
    number: int,
    rate: float,
    batches: int,
    dice: np.random.Generator,
    recent: int = 10,
) -> None:
    """Learn from the latest of the rounds so far: one in `recent` of them."""
    for _ in range(batches):
        ages = dice.integers(min(number // recent + 1, REMEMBERED), size=BATCH)
        slots = (number - ages) % REMEMBERED
        rows = dice.integers(ROUND - selfplay.LONGEST_GAME, size=BATCH)
        learner.learn(seen[slots, rows], targets[slots, rows], rate)

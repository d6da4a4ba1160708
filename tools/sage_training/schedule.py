"""Alternate self-play and learning."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numba.typed import List
from numpy.typing import NDArray

from game.jobutsu.sage.search.features import limits
from game.jobutsu.sage.search.piles import N
from game.jobutsu.sage.search.terms import LIVES
from game.jobutsu.variant import BY_TOLL
from game.shuffle import Dice
from game.weights import Floats, Weights
from tools.sage_training import careless, engine, lives, selfplay
from tools.sage_training.learner import Learner, random_weights

ROUND = 8192  # positions played between two spells of learning
VARIANTS = 128  # in a round of the lives' network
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


def train(network: int, seed: int, rounds: int, start: Weights | None = None) -> Iterator[Round]:
    """Train from `start`, or from random weights."""
    dice = np.random.default_rng([seed, network])
    learner = Learner(start or random_weights(network, dice), network)
    memo = engine.new_memo()
    seen, targets = _memory(network)
    for number in range(rounds):
        slot = number % REMEMBERED
        late = max(0.4, 0.9 - number / 200)
        net = engine.summed(learner.average, network)
        variants = _variants(network, learner.average, Dice(seed, number))
        _, *tally = selfplay.play(net, variants, late, memo, dice, seen[slot], targets[slot])
        _study(learner, seen, targets, number, _rate(FIRST_RATE, number / rounds), BATCHES, dice)
        yield Round(learner.average, *tally)


def train_judge(network: int, seed: int, rounds: int, start: Weights) -> Iterator[Weights]:
    """Teach a copy of the playing network the positions that careless players reach."""
    dice = np.random.default_rng([seed, network, 1])
    learner, memo = Learner(start, network), engine.new_memo()
    seen, targets = _memory(network)
    for number in range(rounds):
        slot, net = number % REMEMBERED, engine.summed(learner.average, network)
        variants = _variants(network, learner.average, Dice(seed, number))
        careless.play(net, variants, memo, dice, seen[slot], targets[slot])
        rate = _rate(JUDGE_RATE, number / rounds)
        _study(learner, seen, targets, number, rate, JUDGE_BATCHES, dice, recent=2)
        yield learner.average


def _variants(network: int, weights: Weights, dice: Dice) -> N:
    some = lives.lesson(weights, dice, VARIANTS) if network == LIVES else [BY_TOLL[network]]
    return List([engine.record(variant) for variant in some])


def _memory(network: int) -> tuple[NDArray[np.int8], Floats]:
    shape = REMEMBERED, ROUND
    return np.zeros((*shape, len(limits(network))), np.int8), np.zeros((*shape, 2), np.float32)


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

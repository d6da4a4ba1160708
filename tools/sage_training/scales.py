"""Fit Rebirth's scales to the results of trials."""

from collections.abc import Iterable

import numpy as np

from game.jobutsu.rebirth.scales import measures
from game.jobutsu.sage.search.network import chance
from game.jobutsu.variant import Variant
from game.weights import Floats, Weights, forward
from tools.adam import Adam, backward, random_layers

NETWORKS, LAYERS = 4, (96, 32, 1)
PASSES, BATCH, RATE, DECAY = 25, 256, 3e-3, 3e-4


def fit(trials: Iterable[tuple[Variant, float]], seed: int) -> Weights:
    table = np.array([[won, *measures(variant)] for variant, won in trials], np.float32)
    dice = np.random.default_rng(seed)
    return [array for _ in range(NETWORKS) for array in _learnt(table[:, 1:], table[:, :1], dice)]


def _learnt(seen: Floats, won: Floats, dice: np.random.Generator) -> Weights:
    mean, spread = seen.mean(axis=0), seen.std(axis=0) + 0.2
    seen = (seen - mean) / spread
    adam = Adam(random_layers((seen.shape[1], *LAYERS), dice), averaging=0.01)
    steps = PASSES * len(seen) // BATCH
    for step in range(steps):
        rows = dice.integers(len(seen), size=BATCH)
        layers = forward(adam.weights, seen[rows])
        slopes = backward(adam.weights, layers, (chance(layers[-1]) - won[rows]) / BATCH)
        for slope, matrix in zip(slopes[::2], adam.weights[::2], strict=True):
            slope += DECAY * matrix
        adam.step(slopes, RATE * (1 - step / steps))
    first, bias, *rest = adam.average  # which is made to take the measures as they are
    return [first / spread[:, None], bias - (mean / spread) @ first, *rest]

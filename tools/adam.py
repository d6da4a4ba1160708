"""Adam, by which both games' networks learn."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from game.weights import Floats, Weights


def random_layers(sizes: Sequence[int], dice: np.random.Generator) -> Weights:
    weights: Weights = []
    for inputs, outputs in pairwise(sizes):
        matrix = dice.normal(0, inputs**-0.5, (inputs, outputs)).astype(np.float32)
        weights += [matrix, np.zeros(outputs, np.float32)]
    return weights


def backward(weights: Weights, layers: list[Floats], error: Floats) -> Weights:
    """Return the slopes that follow from an `error` in the last of `game.weights.forward`."""
    found: Weights = []
    for index in reversed(range(len(layers) - 1)):
        found[:0] = [layers[index].T @ error, error.sum(axis=0)]
        if index:
            error = error @ weights[2 * index].T * (layers[index] > 0)
    return found


class Adam:
    """`weights` follow the gradient; their running `average` is steadier, and plays."""

    def __init__(self, start: Weights, averaging: float) -> None:
        self.weights = [array.copy() for array in start]
        self.average = [array.copy() for array in self.weights]
        self._mean = [np.zeros_like(array) for array in self.weights]
        self._square = [np.zeros_like(array) for array in self.weights]
        self._averaging, self._steps = averaging, 0

    def step(self, slopes: Weights, rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.995**self._steps) ** 0.5
        for index, slope in enumerate(slopes):
            mean, square = self._mean[index], self._square[index]
            # The small constants keep idle units clear of denormal numbers, which are slow.
            mean += 0.1 * (slope + 1e-20 - mean)
            square += 0.005 * (slope * slope + 1e-16 - square)
            self.weights[index] -= rate * mean / np.sqrt(square + 1e-14)
            self.average[index] += self._averaging * (self.weights[index] - self.average[index])

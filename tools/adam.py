"""Adam, by which both games' networks learn."""

import numpy as np

from game.weights import Weights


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

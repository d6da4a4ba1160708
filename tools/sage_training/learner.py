"""Fit the network to self-play's targets, with Adam."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.jobutsu.sage.search.features import limits
from game.jobutsu.sage.search.network import TURNS_SCALE, activations, chance
from game.weights import Floats, Weights
from tools.adam import Adam

LAYERS = (256, 64, 2)  # after the inputs
TURNS_WEIGHT = 4.0  # of the turns' error in the loss, beside the cross-entropy of winning
AVERAGING = 0.02


def gradients(
    weights: Weights, measures: NDArray[np.int8], targets: Floats, network: int
) -> Weights:
    """Differentiate the loss. A target is a chance, and that chance times the turns."""
    layers = activations(weights, measures, network)
    win, win_turns = targets.T
    # Weighting by the chance makes the second output the turns of games that are won.
    turns_error = TURNS_WEIGHT * (win * layers[-1][:, 1] - win_turns / TURNS_SCALE)
    error = np.stack([chance(layers[-1][:, 0]) - win, turns_error], axis=1) / len(win)
    found: Weights = []
    for index in reversed(range(len(layers) - 1)):
        found[:0] = [layers[index].T @ error, error.sum(axis=0)]
        if index:
            error = error @ weights[2 * index].T * (layers[index] > 0)
    return found


def random_weights(network: int, dice: np.random.Generator) -> Weights:
    weights: Weights = []
    for inputs, outputs in pairwise((sum(limits(network)), *LAYERS)):
        matrix = dice.normal(0, inputs**-0.5, (inputs, outputs)).astype(np.float32)
        weights += [matrix, np.zeros(outputs, np.float32)]
    return weights


class Learner(Adam):
    """The network as it learns."""

    def __init__(self, start: Weights, network: int) -> None:
        super().__init__(start, AVERAGING)
        self._network = network

    def learn(self, measures: NDArray[np.int8], targets: Floats, rate: float) -> None:
        self.step(gradients(self.weights, measures, targets, self._network), rate)

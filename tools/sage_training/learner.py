"""Fit the network to self-play's targets, with Adam."""

import numpy as np
from numpy.typing import NDArray

from game.jobutsu.sage.search.features import limits
from game.jobutsu.sage.search.network import TURNS_SCALE, activations, chance
from game.weights import Floats, Weights
from tools.adam import Adam, backward, random_layers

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
    return backward(weights, layers, error)


def random_weights(network: int, dice: np.random.Generator) -> Weights:
    return random_layers((sum(limits(network)), *LAYERS), dice)


class Learner(Adam):
    """The network as it learns."""

    def __init__(self, start: Weights, network: int) -> None:
        super().__init__(start, AVERAGING)
        self._network = network

    def learn(self, measures: NDArray[np.int8], targets: Floats, rate: float) -> None:
        self.step(gradients(self.weights, measures, targets, self._network), rate)

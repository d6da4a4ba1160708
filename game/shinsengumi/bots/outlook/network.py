"""The network that rates each seat, beside the average of its rivals, at a table of any size."""

from functools import cache
from importlib import resources
from typing import NamedTuple

import numpy as np

from game import weights
from game.weights import Floats, Weights

FILE = "weights.npz"


class Layers(NamedTuple):
    """Each is by position and seat."""

    own: Floats
    both: Floats  # `own`, and then its mean over the other seats
    hidden: Floats
    chances: Floats


@cache
def shipped() -> Weights:
    with (resources.files("game.shinsengumi.bots.outlook") / FILE).open("rb") as file:
        return weights.read(file)


def layers(net: Weights, rows: Floats) -> Layers:
    first, first_bias, second, second_bias, last, direct = net
    own = np.maximum(dense(rows, first) + first_bias, 0)
    both = np.concatenate([own, of_rivals(own)], axis=2)
    hidden = np.maximum(dense(both, second) + second_bias, 0)
    ratings = hidden @ last + rows @ direct
    odds = np.exp(ratings - ratings.max(axis=1, keepdims=True))
    return Layers(own, both, hidden, odds / odds.sum(axis=1, keepdims=True))


def dense(rows: Floats, matrix: Floats) -> Floats:
    """Multiply as one matrix, which is many times quicker than a stack of small ones."""
    return (rows.reshape(-1, rows.shape[2]) @ matrix).reshape(*rows.shape[:2], -1)


def of_rivals(rows: Floats) -> Floats:
    mean: Floats = (rows.sum(axis=1, keepdims=True) - rows) / (rows.shape[1] - 1)
    return mean

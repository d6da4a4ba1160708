"""The small network that values prospects, and its shipped weights: to play, and to judge."""

from functools import cache
from importlib import resources
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from game.jobutsu.sage.search.choices import Prospect, hopeless, remaining
from game.jobutsu.sage.search.features import LIMITS, measure
from game.jobutsu.sage.search.piles import N
from game.weights import Floats, Weights, read

Role = Literal["player", "judge"]

TURNS_SCALE = 8.0  # keeps the second output near 1

# A measure enters as one input per level that it reaches, so near values look alike.
_MEASURE = np.repeat(np.arange(len(LIMITS)), LIMITS)
_LEVEL = np.concatenate([np.arange(limit, dtype=np.int8) for limit in LIMITS])
INPUTS = len(_LEVEL)
_BATCH = 256  # larger ones are no quicker, and their memory is never given back


def file_name(toll: int, role: Role = "player") -> str:
    return f"toll{toll}.npz" if role == "player" else f"judge{toll}.npz"


@cache
def shipped(toll: int, role: Role = "player") -> Weights:
    with (resources.files("game.jobutsu.sage") / file_name(toll, role)).open("rb") as file:
        return read(file)


def activations(weights: Weights, measures: NDArray[np.int8]) -> list[Floats]:
    """Return every layer, from the inputs to the log-odds of a win and the scaled turns.

    The weights are each layer's matrix, and then its bias.
    """
    layers = [(measures[:, _MEASURE] > _LEVEL).astype(np.float32)]
    for index in range(0, len(weights), 2):
        layer = layers[-1] @ weights[index] + weights[index + 1]
        layers.append(layer if index + 2 == len(weights) else np.maximum(layer, 0))
    return layers


def chance(log_odds: N) -> N:
    return 0.5 + 0.5 * np.tanh(0.5 * log_odds)


def judge(ahead: Prospect, weights: Weights | None = None) -> tuple[NDArray[Any], NDArray[Any]]:
    """Return each prospect's chance, and its turns counting the one now being played."""
    measures = np.empty((len(LIMITS), len(ahead.cards)), np.int8)
    measure(ahead, measures)
    weights = weights or shipped(ahead.toll)
    batches = (measures.T[at : at + _BATCH] for at in range(0, len(ahead.cards), _BATCH))
    out = np.concatenate([activations(weights, batch)[-1] for batch in batches], dtype=np.float64)
    won = remaining(ahead) == 0
    win = np.where(won, 1.0, chance(out[:, 0]) * ~hopeless(ahead))
    turns = np.maximum(out[:, 1] * TURNS_SCALE, 1 + ahead.cause) + 1 - ahead.cause
    return win, np.where(won, 1.0, turns)

"""The small network that values prospects, and its shipped weights: to play, and to judge."""

from functools import cache
from importlib import resources
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from game.jobutsu.sage.search.choices import Prospect, hopeless, remaining
from game.jobutsu.sage.search.features import limits, measure
from game.jobutsu.sage.search.piles import N
from game.jobutsu.sage.search.terms import LIVES
from game.weights import Floats, Weights, forward, read

Role = Literal["player", "judge"]

TURNS_SCALE = 8.0  # keeps the second output near 1
_BATCH = 256  # larger ones are no quicker, and their memory is never given back


def file_name(network: int, role: Role = "player") -> str:
    if network == LIVES:
        return "lives.npz" if role == "player" else "judge_lives.npz"
    return f"toll{network}.npz" if role == "player" else f"judge{network}.npz"


@cache
def shipped(network: int, role: Role = "player") -> Weights:
    with (resources.files("game.jobutsu.sage") / file_name(network, role)).open("rb") as file:
        return read(file)


@cache
def _inputs(network: int) -> tuple[NDArray[Any], NDArray[np.int8]]:
    """A measure enters as one input per level that it reaches, so near values look alike."""
    most = limits(network)
    levels = np.concatenate([np.arange(limit, dtype=np.int8) for limit in most])
    return np.repeat(np.arange(len(most)), most), levels


def activations(weights: Weights, measures: NDArray[np.int8], network: int) -> list[Floats]:
    """Return every layer, from the inputs to the log-odds of a win and the scaled turns."""
    which, levels = _inputs(network)
    return forward(weights, (measures[:, which] > levels).astype(np.float32))


def chance(log_odds: N) -> N:
    return 0.5 + 0.5 * np.tanh(0.5 * log_odds)


def judge(ahead: Prospect, role: Role = "player") -> tuple[NDArray[Any], NDArray[Any]]:
    """Return each prospect's chance, and its turns counting the one now being played."""
    network = ahead.terms.network
    measures = np.empty((len(limits(network)), len(ahead.cards)), np.int8)
    measure(ahead, measures)
    weights = shipped(network, role)
    batches = (measures.T[at : at + _BATCH] for at in range(0, len(ahead.cards), _BATCH))
    out = np.concatenate(
        [activations(weights, batch, network)[-1] for batch in batches], dtype=np.float64
    )
    won = remaining(ahead) == 0
    win = np.where(won, 1.0, chance(out[:, 0]) * ~hopeless(ahead))
    turns = np.maximum(out[:, 1] * TURNS_SCALE, 1 + ahead.cause) + 1 - ahead.cause
    return win, np.where(won, 1.0, turns)

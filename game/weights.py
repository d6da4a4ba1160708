"""A small network's weights, and their file. Importing this loads NumPy."""

import io
from typing import IO

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Weights = list[Floats]


def read(file: IO[bytes]) -> Weights:
    with np.load(file, allow_pickle=False) as arrays:
        return [arrays[name] for name in arrays.files]


def as_bytes(weights: Weights) -> bytes:
    file = io.BytesIO()
    np.savez(file, *weights)
    return file.getvalue()


def forward(weights: Weights, inputs: Floats) -> list[Floats]:
    """Return every layer from the inputs on. The weights are each one's matrix, then its bias."""
    layers = [inputs]
    for index in range(0, len(weights), 2):
        layer = layers[-1] @ weights[index] + weights[index + 1]
        layers.append(layer if index + 2 == len(weights) else np.maximum(layer, 0))
    return layers

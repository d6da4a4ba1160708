"""A small network's weights, and their file. Importing this loads NumPy."""

import io
from typing import IO

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Weights = list[Floats]


def read(file: IO[bytes]) -> Weights:
    with np.load(file, allow_pickle=False) as arrays:
        return [arrays[name].astype(np.float32, copy=False) for name in arrays.files]


def as_bytes(weights: Weights, *, half: bool = False) -> bytes:
    """`half` precision is enough for a network on which no par and no offer hangs."""
    file = io.BytesIO()
    np.savez(file, *(array.astype(np.float16) if half else array for array in weights))
    return file.getvalue()


def forward(weights: Weights, inputs: Floats) -> list[Floats]:
    """Return every layer from the inputs on. The weights are each one's matrix, then its bias."""
    layers = [inputs]
    for index in range(0, len(weights), 2):
        layer = layers[-1] @ weights[index] + weights[index + 1]
        layers.append(layer if index + 2 == len(weights) else np.maximum(layer, 0))
    return layers

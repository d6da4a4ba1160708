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

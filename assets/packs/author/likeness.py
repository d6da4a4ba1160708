"""Recognising a picture that has been scaled or saved in another format."""

from collections.abc import Mapping, Sequence

import numpy as np
from PIL import Image

from assets.packs.picture import Picture

_SIZE = (30, 42)
_ALIKE = 24  # levels of 255, as a root mean square
_MARGIN = 0.5  # the best card must be at least twice as near as any other


def identify(
    pictures: Sequence[Picture], known: Mapping[str, Sequence[Picture]]
) -> list[str | None]:
    """Return the card whose `known` pictures each picture clearly resembles, or None."""
    if not known:
        return [None] * len(pictures)
    samples = {card: np.stack([_levels(p) for p in faces]) for card, faces in known.items()}
    cards: list[str | None] = []
    for levels in map(_levels, pictures):
        (best, card), *others = sorted(
            (float(np.sqrt(((faces - levels) ** 2).mean(axis=1).min())), card)
            for card, faces in samples.items()
        )
        clear = best < _ALIKE and all(best < _MARGIN * distance for distance, _ in others)
        cards.append(card if clear else None)
    return cards


def _levels(picture: Picture) -> np.ndarray:
    small = picture.preview.resize(_SIZE, Image.Resampling.BILINEAR)
    return np.asarray(small, dtype=np.float32).ravel()

"""Normalising a user's text in a time that its length alone decides."""

import unicodedata
from typing import Literal

_PIECE = 1000  # characters; Unicode sorts a run of combining marks in the square of its length


def normalised(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """Like `unicodedata.normalize`, but a run of over a thousand marks is sorted in pieces."""
    if text.isascii():
        return text
    pieces, start = [], 0
    while start < len(text):
        end = start + _PIECE
        while end < min(len(text), start + 2 * _PIECE) and unicodedata.combining(text[end]):
            end += 1
        pieces.append(unicodedata.normalize(form, text[start:end]))
        start = end
    return "".join(pieces)

"""The number of a deal or a run, as somebody typed or pasted it."""

import unicodedata

from game.shuffle import MAX_DEAL


def typed_number(typed: str) -> int | None:
    # An IME types full-width digits, and a pasted number may come with # or commas.
    digits = unicodedata.normalize("NFKC", typed).replace(",", "").strip("# ")
    return int(digits) if digits.isdecimal() and int(digits) <= MAX_DEAL else None

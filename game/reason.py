"""Reasons as data. `assets.wording.words` turns them into Japanese or English."""

from typing import Literal, NamedTuple

Language = Literal["ja", "en"]
LANGUAGES: tuple[Language, ...] = ("ja", "en")


class Text(NamedTuple):
    """Words that come with their data, such as a card's name."""

    ja: str
    en: str

    def of(self, language: Language) -> str:
        return self.ja if language == "ja" else self.en


class Reason:
    """A message's key and the values for its blanks.

    A value may be a `Text`, another `Reason`, or a list of values.
    """

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Reason) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Reason({self.key!r}, {self.values!r})"


class FudayaError(Exception):
    """Something a player can be told about, and usually put right."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class MalformedMoveError(FudayaError):
    """The text is not a move in any position."""


class IllegalMoveError(FudayaError):
    """The move is well formed, but the rules refuse it here."""


class RecordError(FudayaError):
    """A stored document is damaged or breaks the rules."""


class NewerVersionError(RecordError):
    """A stored document comes from a later Fudaya, and must be left alone."""

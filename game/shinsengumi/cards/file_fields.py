"""One table of a card-set file, read leniently, whose errors name the card and the field."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from game.reason import FudayaError, Reason
from game.text import normalised

W = TypeVar("W", bound=str)

_SHOWN = 40  # characters of a user's value that a message repeats
_ALIKE = 0.65  # how like a valid word a slip must be, for that word to be suggested
_SPELLINGS = {
    "志士": "shishi",
    "姫": "hime",
    "計略": "plot",
    "新撰組": "shinsengumi",
    "新選組": "shinsengumi",
    "宝物": "treasure",
    "flavor": "flavour",
}


class CardSetError(FudayaError):
    """A card set cannot be played as it is written."""


def folded(text: str) -> str:
    """Return `text` without differences of case, width or surrounding space."""
    return normalised("NFKC", text).strip().casefold()


def shown(value: object) -> str:
    try:
        text = str(value).lower() if isinstance(value, bool) else str(value)
    except ValueError:  # Python will not print a number of thousands of digits
        return "…"
    return text if len(text) <= _SHOWN else text[:_SHOWN] + "…"


def unknown(
    typed: object, words: Sequence[str], key: str = "shinsengumi/card_set.unknown_word"
) -> Reason:
    """Say that `typed` is none of `words`, and which of them it may be a slip for."""
    from difflib import SequenceMatcher

    spellings = [*words, *(other for other, word in _SPELLINGS.items() if word in words)]
    text = folded(shown(typed))
    likeness = {word: SequenceMatcher(None, text, folded(word)).ratio() for word in spellings}
    nearest = max(likeness, key=likeness.__getitem__, default="")
    if likeness.get(nearest, 0) < _ALIKE:
        return Reason(f"{key}_at_all", word=shown(typed), words=list(words))
    return Reason(key, word=shown(typed), nearest=nearest, words=list(words))


@lru_cache(maxsize=256)
def plain_word(text: str) -> str:
    """Return a field's name, or a word of the vocabulary, as the format spells it."""
    word = folded(text).replace("-", "_").replace(" ", "_")
    return _SPELLINGS.get(word, word)


class FileTable:
    """The values of one table. `place` says where it is, and `path` leads its fields' names."""

    def __init__(
        self, raw: Mapping[str, Any], fields: Sequence[str], place: Reason, path: str = ""
    ) -> None:
        self.place, self._path = place, path
        self.values: dict[str, Any] = {}
        for typed, value in raw.items():
            field = plain_word(typed)
            if field not in fields:
                raise self.error(
                    shown(typed), unknown(typed, fields, "shinsengumi/card_set.unknown_field")
                )
            if field in self.values:
                earlier = self.values[field]
                if field != "card" or not isinstance(earlier, list) or not isinstance(value, list):
                    raise self.error(field, Reason("shinsengumi/card_set.twice"))
                value = earlier + value  # [[Card]] beside [[card]]
            self.values[field] = value

    def __contains__(self, field: str) -> bool:
        return field in self.values

    def error(self, field: str, why: Reason) -> CardSetError:
        return CardSetError(
            Reason(
                "shinsengumi/card_set.field", place=self.place, field=self._path + field, why=why
            )
        )

    def get(self, field: str, default: object = None) -> Any:
        """Return a value. Without a `default` the field must be there."""
        if field not in self.values and default is None:
            raise self.error(field, Reason("shinsengumi/card_set.missing"))
        return self.values.get(field, default)

    def number(self, field: str, least: int, most: int, default: int | None = None) -> int:
        typed = value = self.get(field, default)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        elif isinstance(value, str):
            text = folded(value).replace("−", "-")
            digits = text[1:] if text[:1] in "+-" else text
            value = int(text) if digits.isdecimal() and len(digits) < _SHOWN else None
        if type(value) is not int or not least <= value <= most:
            why = Reason("shinsengumi/card_set.range", value=shown(typed), least=least, most=most)
            raise self.error(field, why)
        return value

    def word(self, field: str, words: Sequence[W]) -> W:
        if field not in self:
            raise self.error(field, Reason("shinsengumi/card_set.missing_word", words=list(words)))
        typed = self.values[field]
        for word in words:
            if isinstance(typed, str) and word == plain_word(typed):
                return word
        raise self.error(field, unknown(typed, words))

    def flag(self, field: str) -> bool:
        if isinstance(value := self.get(field, False), bool):
            return value
        return self.word(field, ("true", "false")) == "true"

    def text(self, field: str, longest: int, default: str | None = None) -> str:
        value = self.get(field, default)
        if type(value) is int:
            value = shown(value)
        if not isinstance(value, str):
            raise self.error(field, Reason("shinsengumi/card_set.not_text"))
        text = normalised("NFC", value.strip()[: 4 * longest + 4])  # four characters may make one
        if len(text) > longest:
            raise self.error(field, Reason("shinsengumi/card_set.too_long", most=longest))
        if not text and default is None:
            raise self.error(field, Reason("shinsengumi/card_set.missing"))
        return text

    def table(self, field: str, fields: Sequence[str]) -> "FileTable":
        if not isinstance(raw := self.get(field, {}), dict):
            raise self.error(field, Reason("shinsengumi/card_set.not_table"))
        return FileTable(raw, fields, self.place, f"{self._path}{field}.")

    def items(self, field: str, shape: type, most: int) -> list[Any]:
        """Return a list of `shape`s. A single one needs no brackets."""
        value = self.get(field, [])
        items = value if isinstance(value, list) else [value]
        if len(items) > most:
            raise self.error(
                field, Reason("shinsengumi/card_set.too_many", n=len(items), most=most)
            )
        if not all(isinstance(item, shape) for item in items):
            why = (
                "shinsengumi/card_set.not_table"
                if shape is dict
                else "shinsengumi/card_set.not_text"
            )
            raise self.error(field, Reason(why))
        return items

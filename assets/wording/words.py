"""Every string that a player sees, in Japanese and English.

The key `jobutsu/table.keys.z` is the entry `keys.z` of `messages/jobutsu/table.toml`.
An entry has `ja` and `en`, and may have `one`: the English for when the value `n` is 1.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from game.reason import Language, Reason, Text

MESSAGES = Path(__file__).parents[1] / "messages"

Wordable = Reason | Text | str  # a plain string is a user's own text, and is shown as it is


@cache
def catalogue(area: str) -> dict[str, dict[str, str]]:
    """Return one file's entries by their full keys."""
    entries: dict[str, dict[str, str]] = {}

    def collect(prefix: str, table: dict[str, Any]) -> None:
        if isinstance(table.get("ja"), str):
            entries[prefix] = table
            return
        for name, inner in table.items():
            collect(f"{prefix}.{name}", inner)

    path = MESSAGES / f"{area}.toml"
    collect(area, tomllib.loads(path.read_text(encoding="utf-8")))
    return entries


def word(value: object, language: Language) -> str:
    """Put a reason, a text, a list of them or any plain value into words."""
    if isinstance(value, Reason):
        entry = catalogue(value.key.partition(".")[0])[value.key]
        singular = language == "en" and value.values.get("n") == 1 and "one" in entry
        blanks = {name: word(inner, language) for name, inner in value.values.items()}
        return entry["one" if singular else language].format_map(blanks)
    if isinstance(value, Text):
        return value.of(language)
    if isinstance(value, list | tuple):
        return ("、" if language == "ja" else ", ").join(word(item, language) for item in value)
    return str(value)

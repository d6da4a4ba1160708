"""Files that are good Shift-JIS and good Windows-1252 alike, and what the player said of them.

An answer is kept as the name that the player chose, in `readings.json`. It settles any file that
holds that name, so it outlasts a move, a zip or an edit, and says nothing of other people's files.
"""

import re
from pathlib import Path
from typing import Any

import msgspec

from game import document
from game.reason import FudayaError, Reason
from saves.disk import folders
from saves.disk.documents import Document
from saves.disk.text import LEGACY, Reading, encodings_of, read_as

VERSION = 1
_SHOWN = 24  # characters of a name
_QUOTE_OR_BREAK = re.compile(rb'["\r\n]')  # none of them is ever half of a Shift-JIS character
_CELLS = re.compile(rb'["\r\n,;\t]')  # nor are these
_answers: dict[Path, list[str]] = {}  # this run's, which hold even if the file is a later version's


class _Stored(msgspec.Struct):
    """The keys of `readings.json`."""

    names: list[str]  # the latest answer last


class AmbiguousError(FudayaError):
    """Only the player can tell how a file is to be read."""

    def __init__(self, data: bytes, path: str) -> None:
        self.path, self.names = path, both_ways(data)
        ja, en = (shown(self.names[encoding]) for encoding in LEGACY.values())
        super().__init__(Reason("common/text.ambiguous", path=path, shift_jis=ja, western=en))


def settled(data: bytes, name: str) -> Reading:
    """The window's `Decoder`. Raise `AmbiguousError` if the player must be asked first."""
    encoding, *others = encodings_of(data, name)
    if not (chosen := answered(data) if others else encoding):
        raise AmbiguousError(data, name)
    return read_as(data, name, chosen)


def told(encoding: str, notices: list[Reason], data: bytes, name: str) -> Reading:
    """Read a file in the encoding that the player names. That answers the question too."""
    reading, encodings = read_as(data, name, encoding), encodings_of(data, name)
    if len(encodings) > 1 and encoding in encodings:
        choose(both_ways(data)[encoding], notices)
    return reading


def answered(data: bytes) -> str | None:
    """Return the encoding in which an ambiguous file holds a name that the player has chosen."""
    phrases = {
        one for by in (_QUOTE_OR_BREAK, _CELLS) for one in by.split(data) if not one.isascii()
    }
    held = {one.decode(encoding): encoding for one in phrases for encoding in LEGACY.values()}
    names = [*chosen([]), *_answers.get(_file([]).path, [])]
    return next((held[name] for name in reversed(names) if name in held), None)


def chosen(notices: list[Reason]) -> list[str]:
    """Return the stored answers, the latest last."""
    return _file(notices).load() or []


def choose(name: str, notices: list[Reason]) -> None:
    """Remember which of `both_ways` is right."""

    def change(names: list[str] | None) -> dict[str, Any]:
        return {"version": VERSION, "names": [*(one for one in names or [] if one != name), name]}

    file = _file(notices)
    _answers.setdefault(file.path, []).append(name)
    file.update(change, name)


def both_ways(data: bytes) -> dict[str, str]:
    """Return, by encoding, a name of an ambiguous file, or else other words that differ."""
    phrases = (_QUOTE_OR_BREAK if b"[" in data else _CELLS).split(data)  # TOML, or a spreadsheet
    telling = (at for at, phrase in enumerate(phrases) if not phrase.isascii())
    best = min(telling, key=lambda at: (b"name" not in phrases[at - 1], b"#" in phrases[at]))
    return {encoding: phrases[best].decode(encoding) for encoding in LEGACY.values()}


def shown(name: str) -> str:
    """Shorten a name to the part where its readings begin to differ."""
    if len(name) <= _SHOWN:
        return name
    first = next(at for at, character in enumerate(name) if not character.isascii())
    start = max(0, first - _SHOWN // 2)
    return "…" * (start > 0) + name[start : start + _SHOWN] + "…" * (len(name) > start + _SHOWN)


def _file(notices: list[Reason]) -> Document[list[str]]:
    return Document(folders.home() / "readings.json", _parse, notices)


def _parse(data: dict[str, Any]) -> list[str]:
    document.check_version(data, VERSION)
    return document.convert(data, _Stored).names


def forget(notices: list[Reason]) -> None:
    """Ask about every ambiguous file again, as after a wrong answer."""
    file = _file(notices)
    _answers.pop(file.path, None)
    file.update(lambda names: {"version": VERSION, "names": []}, "forget")

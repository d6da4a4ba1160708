"""Finding records of either game in text, a file or a stream: one JSON object, or JSON Lines."""

import codecs
import contextlib
import io
import json
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from game import document
from game.history import History
from game.reason import Reason, RecordError
from game.rulebooks import rules_of
from saves.disk.files import MB, ContentError, require_ordinary
from saves.disk.text import read_text

SIZE_LIMIT = 500 * MB  # of a file given to a command
SHARED_LIMIT = 32 * MB  # of a file or a paste given to the window, and of one line of a stream
RECORD_LIMIT = 8 * MB  # of the one record that the window opens
MOVE_LIMIT = 20_000  # the same
_TRIES = 50  # how many things that only look like a record may come before one

_OBJECT_LINE = re.compile(r"^[ \t]*\{.*\}[ \t\r]*$", re.MULTILINE)
_OBJECT_START = re.compile(r'\{\s*"')
_FENCE = re.compile(r"\A\s*(?:`{1,9}|~{3,9})[a-zA-Z]{0,9}")


class Shared(NamedTuple):
    """The first record of a paste or a file, replayed."""

    game: str
    history: History[Any, Any]
    total: int  # how many records there were


def from_text(text: str) -> Shared:
    """Read a record of either game, among any words or code fence that a chat put around it."""
    if len(text) > SHARED_LIMIT:
        raise RecordError(Reason("common/document.too_big", limit=SHARED_LIMIT // MB))
    text = _plain_spaces(text)
    record, end = _first_record(text)
    rules = rules_of(record)
    lines = (record.get("moves"), record.get("redo"))
    if sum(len(moves) for moves in lines if isinstance(moves, list)) > MOVE_LIMIT:
        raise RecordError(Reason("common/document.too_long", limit=f"{MOVE_LIMIT:,}"))
    return Shared(rules.game, rules.from_record(record), 1 + text.count("\n{", end))


def from_file(path: Path) -> Shared:
    """Like `from_text`. A pipe or a device, which might never answer, is refused."""
    require_ordinary(path)
    return from_text(read_text(path, SHARED_LIMIT))


def split(text: str) -> list[str]:
    """Return the text of each record, sound or not."""
    text = _unfenced(text)
    # One object may be spread over many lines, and then no line is an object itself.
    likely = islice(_OBJECT_LINE.finditer(text), _TRIES)
    if _is_object(text) or not any(_is_object(line[0]) for line in likely):
        return [text]
    return [line for line in text.split("\n") if line.strip()]


def read(path: Path) -> list[str]:
    return split(read_text(path, SIZE_LIMIT))


def stream(source: io.BufferedReader) -> Iterator[str]:
    """Yield each line that is not blank, as soon as it arrives. An endless line is an error."""
    utf16 = source.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    lines = io.TextIOWrapper(source, "utf-16" if utf16 else "utf-8", errors="replace")
    while line := lines.readline(SHARED_LIMIT + 1):
        if len(line) > SHARED_LIMIT:
            raise ContentError(Reason("common/document.line_too_long", limit=SHARED_LIMIT // MB))
        if text := _unfenced(line.removeprefix("\ufeff")).strip():
            yield text


def _plain_spaces(text: str) -> str:
    """Undo what chats and web pages do to spaces."""
    for odd, plain in (("\u00a0", " "), ("\u202f", " "), ("\u200b", "")):
        text = text.replace(odd, plain)
    return text


def _unfenced(text: str) -> str:
    text = _plain_spaces(text)
    fence = _FENCE.match(text)
    return text[fence.end() :].rstrip().rstrip("`~") if fence else text


def _first_record(text: str) -> tuple[dict[str, Any], int]:
    """Return the first object that has moves, and where it ends."""
    starts = [start.start() for start in islice(_OBJECT_START.finditer(text), _TRIES)]
    if not starts:
        raise RecordError(
            Reason("common/document.none" if text.strip() else "common/document.empty")
        )
    first, end = None, 0
    stop = starts[0] + RECORD_LIMIT
    searched = text[:stop]
    for start in starts:
        if start < end:
            continue
        try:
            found, end = json.JSONDecoder().raw_decode(searched, start)
        except json.JSONDecodeError as error:
            end = error.pos  # what lies before the fault is part of the same broken object
        except (ValueError, RecursionError):
            break
        else:
            if "moves" in found:
                return document.parse_object(text[start:end]), end
            if start == starts[0]:
                first = text[start:end]
    if first:  # reading it as a record will say what it lacks
        return document.parse_object(first), end
    if len(text) > stop and end > stop - MB:
        raise RecordError(Reason("common/document.too_big", limit=RECORD_LIMIT // MB))
    raise RecordError(Reason("common/document.not_json"))


def _is_object(text: str) -> bool:
    with contextlib.suppress(RecordError):
        document.parse_object(text)
        return True
    return False

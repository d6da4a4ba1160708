"""Finding records of either game in text, a file or a stream: one JSON object, or JSON Lines."""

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
from game.json_faults import json_fault
from game.reason import Reason, RecordError
from game.rulebooks import rules_of
from saves.disk.ambiguous_text import settled
from saves.disk.files import MB, ContentError, read_bytes, require_ordinary
from saves.disk.text import Decoder, lines

SIZE_LIMIT = 500 * MB  # of a file given to a command
SHARED_LIMIT = 32 * MB  # of a file or a paste given to the window, and of one line of a stream
RECORD_LIMIT = 8 * MB  # of the one record that the window opens
MOVE_LIMIT = 20_000  # the same
_TRIES = 50  # how many things that only look like a record may come before one

_OBJECT_LINE = re.compile(r"^[ \t]*\{.*\}[ \t\r]*$", re.MULTILINE)
_OBJECT_START = re.compile(r'\{\s*"')
_INDENTED = re.compile(rb'[^{]*\{ *[\r\n]+[ \t]+"')  # in any encoding, without UTF-16's zeros
_FENCE = re.compile(r"\A\s*(?:`{1,9}|~{3,9})[a-zA-Z]{0,9}")


class Shared(NamedTuple):
    """The first record of a paste or a file, replayed."""

    game: str
    history: History[Any, Any]
    total: int  # how many records there were


class Unparsed(NamedTuple):
    """The text of one record, sound or not, and the line that it begins on."""

    text: str | ContentError  # or why its line is not text
    line: int

    def parse(self) -> dict[str, Any]:
        if isinstance(self.text, ContentError):
            raise self.text
        return document.parse_object(self.text, self.line)


def from_text(text: str) -> Shared:
    """Read a record of either game, among any words or code fence that a chat put around it."""
    if len(text) > SHARED_LIMIT:
        raise RecordError(Reason("common/document.too_big", limit=SHARED_LIMIT // MB))
    text = _plain_spaces(text)
    record, end = _first_record(text)
    rules = rules_of(record)
    played = (record.get("moves"), record.get("redo"))
    if sum(len(moves) for moves in played if isinstance(moves, list)) > MOVE_LIMIT:
        raise RecordError(Reason("common/document.too_long", limit=f"{MOVE_LIMIT:,}"))
    return Shared(rules.game, rules.from_record(record), 1 + text.count("\n{", end))


def from_file(path: Path) -> Shared:
    """Like `from_text`. A pipe or a device, which might never answer, is refused."""
    require_ordinary(path)
    return from_text(settled(read_bytes(path, SHARED_LIMIT), str(path)).text)


def split(text: str) -> list[Unparsed]:
    text = _unfenced(text)
    # One object may be spread over many lines, and then no line is a record itself.
    likely = islice(_OBJECT_LINE.finditer(text), _TRIES)
    whole = (one for one in likely if '"game"' in one[0] or not text[: one.start()].strip())
    if _is_object(text) or not any(_is_object(one[0]) for one in whole):
        return [Unparsed(text, 1)]
    return [Unparsed(line, n) for n, line in enumerate(text.split("\n"), 1) if line.strip()]


def read(path: Path, decoder: Decoder) -> list[Unparsed]:
    return split(decoder(read_bytes(path, SIZE_LIMIT), str(path)).text)


def stream(source: io.BufferedReader, decoder: Decoder) -> Iterator[Unparsed]:
    """Yield each line that is not blank as soon as it arrives, or else one indented record."""
    if _INDENTED.match(source.peek()[:200].replace(b"\0", b"")):
        data = source.read(SHARED_LIMIT + 1)
        if len(data) > SHARED_LIMIT:
            raise ContentError(Reason("common/document.too_big", limit=SHARED_LIMIT // MB))
        yield from split(decoder(data, "-").text)
        return
    for n, line in enumerate(lines(source, "-", decoder, SHARED_LIMIT), 1):
        if isinstance(line, ContentError):
            yield Unparsed(line, n)
        elif (text := _unfenced(line)).strip():
            yield Unparsed(text, n)


def _plain_spaces(text: str) -> str:
    """Undo what chats and web pages do to spaces."""
    for odd, plain in (("\u00a0", " "), ("\u202f", " "), ("\u200b", "")):
        text = text.replace(odd, plain)
    return text


def _unfenced(text: str) -> str:
    text = _plain_spaces(text)
    fence = _FENCE.match(text)
    if not fence:
        return text
    blank = re.sub(".", " ", fence[0])  # so that a fault keeps its line and column
    return blank + text[fence.end() :].rstrip().rstrip("`~")


def _first_record(text: str) -> tuple[dict[str, Any], int]:
    """Return the first object that has moves, and where it ends."""
    starts = [start.start() for start in islice(_OBJECT_START.finditer(text), _TRIES)]
    if not starts:
        raise RecordError(
            Reason("common/document.none" if text.strip() else "common/document.empty")
        )
    first, end = None, 0
    broken, soundest = starts[0], 0  # the broken object that went on longest, and for how long
    stop = starts[0] + RECORD_LIMIT
    searched = text[:stop]
    for start in starts:
        if start < end:
            continue
        try:
            found, end = json.JSONDecoder().raw_decode(searched, start)
        except json.JSONDecodeError as error:
            end = error.pos  # what lies before the fault is part of the same broken object
            if end - start > soundest:
                broken, soundest = start, end - start
        except (ValueError, RecursionError):
            break
        else:
            if "moves" in found:
                return document.parse_object(text[start:end], *_place(text, start)), end
            if start == starts[0]:
                first = text[start:end]
    if first and len(first) > soundest:  # reading it as a record will say what it lacks
        return document.parse_object(first, *_place(text, starts[0])), end
    if len(text) > stop and end > stop - MB:
        raise RecordError(Reason("common/document.too_big", limit=RECORD_LIMIT // MB))
    raise RecordError(json_fault(searched[broken:].rstrip().rstrip("`~"), *_place(text, broken)))


def _place(text: str, at: int) -> tuple[int, int]:
    """Return a character's line and column."""
    return text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)


def _is_object(text: str) -> bool:
    with contextlib.suppress(RecordError):
        document.parse_object(text)
        return True
    return False

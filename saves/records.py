"""Finding the records in a file or a stream: one JSON object, or JSON Lines of them."""

import codecs
import io
from collections.abc import Iterator
from pathlib import Path

from game import document
from game.reason import RecordError
from saves.files import MB, read_text

SIZE_LIMIT = 500 * MB


def split(text: str) -> list[str]:
    """Return the text of each record, sound or not."""
    lines = [line for line in text.split("\n") if line.strip()]
    # One object may be spread over many lines, and then no line is an object itself.
    if _is_object(text) or not any(_is_object(line) for line in lines):
        return [text]
    return lines


def read(path: Path) -> list[str]:
    return split(read_text(path, SIZE_LIMIT))


def stream(source: io.BufferedReader) -> Iterator[str]:
    """Yield each line that is not blank, as soon as it arrives."""
    utf16 = source.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    for line in io.TextIOWrapper(source, "utf-16" if utf16 else "utf-8", errors="replace"):
        if text := line.removeprefix("\ufeff").strip():
            yield text


def _is_object(text: str) -> bool:
    try:
        document.parse_object(text)
    except RecordError:
        return False
    return True

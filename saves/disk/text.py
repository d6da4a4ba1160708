"""The one decoder: bytes that a user brings, or that an editor has saved again, become text."""

import contextlib
import io
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from game.reason import Language, Reason
from saves.disk.files import MB, ContentError
from saves.language import system_language

ENCODINGS = {  # with the names that editors give them
    "utf-8": "UTF-8",
    "utf-8-sig": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16",
    "utf-16-be": "UTF-16",
    "cp932": "Shift-JIS",
    "cp1252": "Windows-1252",
}
LEGACY: dict[Language, str] = {"ja": "cp932", "en": "cp1252"}  # what Notepad calls ANSI


class Reading(NamedTuple):
    """A text, with every line ending made `\\n`, and which of `ENCODINGS` it was read in."""

    text: str
    encoding: str


# Given a file's bytes and its name. Decoders differ only in how they settle an ambiguous file.
Decoder = Callable[[bytes, str], Reading]


def detect(data: bytes, among: Collection[str], otherwise: str) -> str | None:
    """Return the likeliest encoding, `otherwise` if none fits, or None if `data` is binary."""
    with contextlib.suppress(UnicodeDecodeError):
        text = data.decode()  # the app's own files must not wait a tenth of a second for chardet
        if "\0" not in text and "\x1b" not in text:  # the marks of UTF-16 and ISO-2022
            return "utf-8"
    import chardet

    return chardet.detect(
        data,
        max_bytes=len(data),
        include_encodings=among,
        no_match_encoding=otherwise,
        compat_names=False,
    )["encoding"]


def encodings_of(data: bytes, name: str) -> tuple[str, ...]:
    """Return a file's encoding, or both of `LEGACY` if it is ambiguous."""
    # For a few kana, chardet may find nothing that fits.
    if not (found := detect(data, ENCODINGS, otherwise="cp932")):
        raise ContentError(Reason("common/files.not_text", path=name))
    if found == "cp1252":  # it takes short Japanese for Western text, but not the reverse
        with contextlib.suppress(UnicodeDecodeError):
            data.decode("cp932")
            return tuple(LEGACY.values())
    return (found,)


def read_as(data: bytes, name: str, encoding: str) -> Reading:
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise _misfit(error, name, encoding) from error
    return Reading(text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), encoding)


def decode(data: bytes, name: str) -> str:
    """Decode a file that Fudaya wrote. If it is ambiguous, this system's editor has saved it."""
    encoding, *others = encodings_of(data, name)
    return read_as(data, name, LEGACY[system_language()] if others else encoding).text


def lines(
    source: io.BufferedReader, name: str, decoder: Decoder, limit: int
) -> Iterator[str | ContentError]:
    """Yield each line as soon as it arrives, or why it is not text. An endless line is an error."""
    found = detect(source.peek(), ENCODINGS, otherwise="cp932") or ""
    # In UTF-16 the byte of a line break is also half of other characters, so it is recoded first.
    wide = io.TextIOWrapper(source, found) if found.startswith("utf-16") else None
    while True:
        try:
            line = wide.readline(limit + 1).encode() if wide else source.readline(limit + 1)
        except UnicodeDecodeError as error:
            raise _misfit(error, name, found) from error
        if not line:
            return
        if len(line) > limit:
            raise ContentError(Reason("common/document.line_too_long", limit=limit // MB))
        try:
            text = line.decode() if wide else decoder(line, name).text
        except ContentError as error:
            yield error
        else:
            yield from text.removeprefix("\ufeff").removesuffix("\n").split("\n")


def _misfit(error: UnicodeDecodeError, name: str, encoding: str) -> ContentError:
    if error.reason in (
        "unexpected end of data",
        "incomplete multibyte sequence",
        "truncated data",
    ):
        return ContentError(Reason("common/text.cut_short", path=name))
    line = error.object[: error.start].decode(encoding, "replace").count("\n") + 1
    return ContentError(
        Reason("common/text.misfit", path=name, encoding=ENCODINGS[encoding], line=line)
    )

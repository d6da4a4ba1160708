"""The one decoder for text that users bring."""

import contextlib
from pathlib import Path

from game.reason import Reason
from saves.disk.files import MB, ContentError, read_bytes

ENCODINGS = {  # with the names that editors give them
    "utf-8": "UTF-8",
    "utf-8-sig": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16",
    "utf-16-be": "UTF-16",
    "cp932": "Shift-JIS",
    "cp1252": "Windows-1252",
}


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), str(path))


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    """Decode text as any common editor saves it, with every line ending made `\\n`."""
    try:
        text = data.decode(encoding or encoding_of(data, name))
    except UnicodeDecodeError as error:
        raise ContentError(Reason("common/files.not_text", path=name)) from error
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(data: bytes, name: str) -> str:
    """Return which of `ENCODINGS` a text is in."""
    with contextlib.suppress(UnicodeDecodeError):
        if "\0" not in data.decode():  # the app's own files must not wait for chardet
            return "utf-8"
    import chardet

    # In a small file the English keys would outvote a Japanese name, so they are left out.
    telling = b"\n".join(line for line in data[:MB].split(b"\n") if not line.isascii())
    sample = data if b"\0" in data else telling or data
    found = chardet.detect(
        sample,
        max_bytes=MB,
        include_encodings=ENCODINGS,
        no_match_encoding="cp932",  # chardet drops it for a short text of mostly kana
        compat_names=False,
    )
    if not found["encoding"]:
        raise ContentError(Reason("common/files.not_text", path=name))
    return found["encoding"]

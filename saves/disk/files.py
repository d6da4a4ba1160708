"""Reading files however they were saved, and writing them so that a crash loses nothing."""

import contextlib
import errno
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.reason import FudayaError, Reason

T = TypeVar("T")
MB = 1_000_000
ENCODINGS = {  # with the names that editors give them
    "utf-8": "UTF-8",
    "utf-8-sig": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16",
    "utf-16-be": "UTF-16",
    "cp932": "Shift-JIS",
    "cp1252": "Windows-1252",
}
_PAUSES = (0.005, 0.015, 0.04, 0.09, 0.15, 0.2)  # seconds; half of one in all
_WHY = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EROFS: "read_only",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EISDIR: "folder",
    errno.ENOTDIR: "not_folder",
    errno.EEXIST: "not_folder",
}


class FileError(FudayaError):
    """The system would not read or write a file."""


class ContentError(FudayaError):
    """A file was reached, but is too large or is not text."""


def why(error: OSError) -> Reason | str:
    """Return the cause of `error`, in the player's language where it is a common one."""
    known = _WHY.get(error.errno or 0)
    return Reason(f"common/files.why.{known}") if known else error.strerror or str(error)


def patiently(step: Callable[[], T]) -> T:
    """Open, rename or delete, waiting briefly for a scanner that holds the file on Windows."""
    for pause in _PAUSES:
        try:
            return step()
        except PermissionError:
            time.sleep(pause)
    return step()


def read_bytes(path: Path, limit: int) -> bytes:
    """Return a file's contents, refusing more than `limit` bytes."""
    try:
        if path.is_dir():
            raise FileError(Reason("common/files.folder", path=path))
        with patiently(lambda: path.open("rb")) as file:
            too_big = os.fstat(file.fileno()).st_size > limit  # a pipe's size is 0
            data = b"" if too_big else file.read(limit + 1)
    except (FileNotFoundError, ValueError) as error:
        raise FileError(Reason("common/files.missing", path=path)) from error
    except OSError as error:
        raise FileError(Reason("common/files.unreadable", path=path, why=why(error))) from error
    if too_big or len(data) > limit:
        raise ContentError(Reason("common/files.too_big", path=path, limit=f"{limit / MB:g}"))
    return data


def require_ordinary(path: Path) -> None:
    """Refuse a pipe or a device, which might never answer. Only a command may read those."""
    if os.access(path, os.F_OK) and not (path.is_file() or path.is_dir()):
        raise FileError(Reason("common/files.not_ordinary", path=path))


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


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Replace `path` whole or not at all. `durable` waits for the disk, against power cuts."""
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = target.parent / f".{os.urandom(6).hex()}.tmp"
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            path.write_bytes(data)
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        patiently(lambda: draft.replace(target))
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise FileError(Reason("common/files.unwritable", path=path, why=why(error))) from error

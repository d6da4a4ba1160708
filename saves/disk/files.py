"""Reading files, and writing them so that a crash loses nothing."""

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

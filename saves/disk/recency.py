"""The order in which a folder's things were last used. File times would follow a wrong clock."""

import contextlib
from collections.abc import Iterable
from pathlib import Path

import msgspec

from saves.disk.documents import encode
from saves.disk.files import MB, ContentError, FileError, read_bytes, write_atomically

_REMEMBERED = 100


class _Order(msgspec.Struct):
    """The keys of the file beside the folder."""

    names: list[str]
    version: int = 1


def latest_first(folder: Path, paths: Iterable[Path]) -> list[Path]:
    """Sort some of a folder's entries. Those that were never touched follow, by their times."""
    rank = {name: at for at, name in enumerate(_order(folder))}
    return sorted(paths, key=lambda path: (rank.get(path.name, len(rank)), -_time(path), path))


def touch(path: Path) -> None:
    """Put a file or folder first. The order is only a convenience, so a failure is passed over."""
    order = _order(path.parent)
    if order[:1] != [path.name]:
        names = [path.name, *(name for name in order if name != path.name)][:_REMEMBERED]
        with contextlib.suppress(FileError, UnicodeEncodeError):
            write_atomically(_file(path.parent), encode(_Order(names)), durable=False)


def _file(folder: Path) -> Path:
    return folder.with_name(f"{folder.name}-order.json")


def _order(folder: Path) -> list[str]:
    with contextlib.suppress(OSError, ValueError, RecursionError, FileError, ContentError):
        if _file(folder).is_file():
            return msgspec.json.decode(read_bytes(_file(folder), MB), type=_Order).names
    return []


def _time(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:  # another window may just have removed it
        return 0

"""The user's folder as this window knows it: what is on the disk, and what the disk is owed.

Whatever is written here can be read back at once, even while the disk refuses it.
"""

import contextlib
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from game.reason import Reason
from saves.disk import unsaved
from saves.disk.files import patiently, read_bytes, require_ordinary, write_atomically


@dataclass(frozen=True)
class _Contents:
    """A file's bytes, as a save that can be tried again."""

    path: Path
    data: bytes
    durable: bool

    def __call__(self) -> None:
        write_atomically(self.path, self.data, durable=self.durable)


def write(path: Path, data: bytes, notices: list[Reason], *, durable: bool = True) -> bool:
    """Replace a file. If the disk refuses, the player is warned and it is tried again."""
    return unsaved.save(path, _Contents(path, data, durable), notices)


def read(path: Path, limit: int) -> bytes:
    if (data := owed(path)) is not None:
        return data
    require_ordinary(path)
    return read_bytes(path, limit)


def owed(path: Path) -> bytes | None:
    """Return what was written to `path` and has not reached the disk."""
    contents = unsaved.waiting().get(path)
    return contents.data if isinstance(contents, _Contents) else None


def exists(path: Path) -> bool:
    return os.access(path, os.F_OK) or bool(_owed_within(path))


def listed(folder: Path, suffix: str = "") -> list[Path]:
    """Return what a folder holds, by name. Hidden files, such as macOS's `._X`, are not ours."""
    names = {path.relative_to(folder).parts[0] for path in _owed_within(folder) if path != folder}
    with contextlib.suppress(OSError):
        names.update(os.listdir(folder))  # noqa: PTH208 (a Path apiece is slow)
    return [folder / name for name in sorted(names) if is_ours(name, suffix)]


def is_ours(name: str, suffix: str) -> bool:
    return name.endswith(suffix) and not name.startswith(".")


def flush(place: Path) -> None:
    """Write what a file, or the files of a folder, are still owed. Raise if the disk refuses."""
    for path in _owed_within(place):
        unsaved.flush(path)


def once_saved(place: Path, then: Callable[[], object], notices: list[Reason]) -> None:
    """Call `then` as soon as the disk is owed nothing of a file or folder, which may be now."""

    def finish() -> None:
        flush(place)
        then()

    unsaved.save(finish, finish, notices)


def remove(path: Path) -> None:
    """Delete a file, if the disk allows it."""
    forget(path)
    with contextlib.suppress(OSError):
        patiently(path.unlink)


def forget(place: Path) -> None:
    """Stop trying to save a file, or the files of a folder, that is being deleted."""
    for path in _owed_within(place):
        unsaved.cancel(path)


def _owed_within(place: Path) -> list[Path]:
    return [key for key in unsaved.waiting() if isinstance(key, Path) and key.is_relative_to(place)]

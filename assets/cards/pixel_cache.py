"""The folder of things that can be made again: composed cards and reduced pictures."""

import contextlib
import hashlib
import threading
import zlib
from collections import OrderedDict
from collections.abc import Iterable
from pathlib import Path

from game import __version__
from saves.disk.files import MB, FileError, write_atomically

_LAYOUT = "BGRA"
_CHECKSUM = 4  # bytes, at the start of each file
_PRUNE_EVERY = 30 * MB
_HELD_LIMIT = 48 * MB


def name(sources: Iterable[Path], *details: object) -> str:
    """Return a file name that changes whenever one of `sources` or `details` does."""
    stamps: list[object] = []
    for source in sources:
        stamps.append(str(source))
        with contextlib.suppress(OSError):
            status = source.stat()
            stamps.append((status.st_size, status.st_mtime_ns))
    return hashlib.sha256(ascii((__version__, _LAYOUT, stamps, details)).encode()).hexdigest()[:24]


class Cache:
    """Checked files, within a limit. Any thread may use it, and no failure of the disk shows."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._unpruned = _PRUNE_EVERY
        self._held: OrderedDict[Path, bytes] = OrderedDict()
        self._lock = threading.Lock()

    def has(self, path: Path) -> bool:
        with contextlib.suppress(OSError):
            return path in self._held or path.exists()
        return False

    def read(self, path: Path) -> memoryview | None:
        if held := self._held.get(path):
            return memoryview(held)
        with contextlib.suppress(OSError):
            stored = memoryview(path.read_bytes())
            if stored[:_CHECKSUM] == _checksum(stored[_CHECKSUM:]):
                return stored[_CHECKSUM:]
        return None

    def write(self, path: Path, data: bytes | memoryview, *, precious: bool = False) -> None:
        """Keep `data`. What is `precious` stays in memory if the folder cannot be written."""
        try:
            write_atomically(path, _checksum(data) + data, durable=False)
        except FileError:
            if precious:
                self._hold(path, bytes(data))
            return
        self._unpruned += len(data)
        if self._unpruned >= _PRUNE_EVERY:
            self._unpruned = 0
            with contextlib.suppress(OSError):
                _prune(path.parent, self._limit - _PRUNE_EVERY)

    def _hold(self, path: Path, data: bytes) -> None:
        with self._lock:
            self._held[path] = data
            while sum(map(len, self._held.values())) > _HELD_LIMIT:
                self._held.popitem(last=False)


def _checksum(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECKSUM)


def _prune(folder: Path, limit: int) -> None:
    files = sorted(((path.stat(), path) for path in folder.iterdir()), key=lambda f: f[0].st_mtime)
    excess = sum(status.st_size for status, _ in files) - limit
    for status, path in files:
        if excess <= 0:
            return
        path.unlink()
        excess -= status.st_size

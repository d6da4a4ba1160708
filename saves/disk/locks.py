"""Which window owns what. The system frees a lock when its process ends, however it ends."""

import contextlib
import threading
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from game.reason import FudayaError, Reason
from saves.disk import folders

if TYPE_CHECKING:
    from filelock import BaseFileLock

_GLANCE = 0.06  # seconds to wait for a window that is only looking at a lock
_held: dict[Path, "BaseFileLock"] = {}
_claims: Counter[Path] = Counter()
_guard = threading.RLock()  # the file worker lists games while the window opens one


class InUseError(FudayaError):
    """Another window owns it."""


class Claim:
    """This window's hold on a name, until `release`. One window may claim a name many times.

    Where no lock can be made, as on a read-only disk, the claim holds nothing and play goes on.
    """

    def __init__(self, name: str, patience: float = _GLANCE) -> None:
        from filelock import FileLock, Timeout

        self._path = path = _path(name)
        with _guard:
            if path not in _held:
                lock = FileLock(path, thread_local=False)
                try:
                    lock.acquire(patience, poll_interval=0.01)
                except Timeout as error:
                    raise InUseError(Reason("common/files.in_use")) from error
                except (OSError, NotImplementedError):
                    pass
                _held[path] = lock
            _claims[path] += 1
        self._released = False

    def release(self, *, for_good: bool = False) -> None:
        """Let go. `for_good` says that what it guarded is gone, so its file can go too."""
        with _guard:
            if self._released:
                return
            self._released = True
            _claims[self._path] -= 1
            if not _claims[self._path]:
                del _claims[self._path]
                _held.pop(self._path).release()
                if for_good:
                    with contextlib.suppress(OSError):
                        self._path.unlink()


def held_here(name: str) -> bool:
    return _path(name) in _held


def held_elsewhere(name: str) -> bool:
    """Tell whether another window owns a name."""
    try:
        with holding(name, patience=0):
            return False
    except InUseError:
        return True


@contextlib.contextmanager
def holding(name: str, patience: float = 1.0) -> Iterator[None]:
    """Keep other windows out for a moment, as while a shared file is read and written back."""
    claim = Claim(name, patience)
    try:
        yield
    finally:
        claim.release()


def _path(name: str) -> Path:
    return folders.home() / "locks" / f"{name}.lock"

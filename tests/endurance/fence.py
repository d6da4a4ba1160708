"""Keeps a monkey inside its scratch folders, away from other programs, and off the network."""

import contextlib
import os
import sys
from functools import cache
from pathlib import Path

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_CHANGES = {  # an audit event, and how many of its first arguments are paths
    "os.mkdir": 1,
    "os.remove": 1,
    "os.rename": 2,
    "os.rmdir": 1,
    "os.utime": 1,
    "shutil.rmtree": 1,
    "sqlite3.connect": 1,
}
_PROGRAMS = ("os.exec", "os.posix_spawn", "os.startfile", "os.system", "subprocess.Popen")
_fences = []


class Fence:
    """Stops anything beyond `folders` and the one `address`, and lists it in `crossings`."""

    def __init__(self, folders, address):
        self.folders, self.address, self.crossings = folders, address, []

    def allows(self, event, values):
        if event == "open":
            return not values[2] & _WRITING or self._holds(values[0])
        if event in _CHANGES:
            in_a_tree = event in ("os.remove", "os.rmdir") and values[1] not in (None, -1)
            return in_a_tree or all(map(self._holds, values[: _CHANGES[event]]))
        if event == "socket.connect":
            return values[1] == self.address
        if event == "socket.getaddrinfo":
            return values[:2] == self.address
        return event not in _PROGRAMS

    def _holds(self, name):
        if isinstance(name, int) or name in (":memory:", os.devnull):
            return True
        path = Path(os.fsdecode(name)).resolve()
        return "__pycache__" in path.parts or any(map(path.is_relative_to, self.folders))


def _audit(event, values):
    for fence in _fences:
        if not fence.allows(event, values):
            fence.crossings.append((event, values))
            raise PermissionError(event)


@contextlib.contextmanager
def fenced(folders, address):
    """Fail at the end if anything was stopped, since the app would only explain it and go on."""
    _listen()
    _fences.append(fence := Fence([folder.resolve() for folder in folders], address))
    try:
        yield
    finally:
        _fences.remove(fence)
    assert not fence.crossings


@cache
def _listen():
    sys.addaudithook(_audit)  # it can never be taken away again

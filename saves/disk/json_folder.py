"""A folder of small JSON files, one for each thing earned or kept.

Two windows never write over each other's, and a damaged file loses only itself.
"""

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from game import document
from game.reason import Reason
from saves.disk import folders, unsaved
from saves.disk.documents import Document, encode
from saves.disk.files import write_atomically

VERSION = 1
T = TypeVar("T", bound=msgspec.Struct)

_owed: dict[Path, Any] = {}  # entries whose save failed still count, while it is tried again


class JsonFolder(Generic[T]):
    """The files of `jobutsu/<folder>/`, each a `shape`. Trouble is added to `notices`.

    `check` may raise a `FudayaError` to have an entry set aside as damaged.
    """

    def __init__(
        self,
        folder: str,
        shape: type[T],
        notices: list[Reason],
        check: Callable[[T], object] = lambda entry: None,
    ) -> None:
        self._folder = folders.home() / "jobutsu" / folder
        self._shape, self._notices, self._check = shape, notices, check

    def names(self) -> list[str]:
        """List the entries without reading them."""
        paths = {path for path in _owed if path.parent == self._folder}
        with contextlib.suppress(OSError):
            paths.update(self._folder.glob("[!.]*.json"))
        return sorted(path.stem for path in paths)

    def read(self, name: str) -> T | None:
        path = self._path(name)
        entry: T | None = _owed.get(path) or Document(path, self._parse, self._notices).load()
        return entry

    def read_all(self) -> dict[str, T]:
        return {name: entry for name in self.names() if (entry := self.read(name))}

    def write(self, name: str, entry: T) -> None:
        """Store an entry, unless that would replace a file that could not be read."""
        path = self._path(name)
        if self.read(name) is None and name in self.names():
            return

        def write() -> None:
            write_atomically(path, encode({"version": VERSION} | msgspec.to_builtins(entry)))
            _owed.pop(path, None)

        _owed[path] = entry
        unsaved.save(path, write, self._notices)

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.json"

    def _parse(self, data: dict[str, Any]) -> T:
        document.check_version(data, VERSION)
        entry = document.convert(data, self._shape)
        self._check(entry)
        return entry

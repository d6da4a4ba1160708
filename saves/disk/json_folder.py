"""A folder of small JSON files, one for each thing earned or kept.

Two windows never write over each other's, and a damaged file loses only itself.
"""

import re
from collections.abc import Callable
from typing import Any, Generic, TypeVar

import msgspec

from game import document
from game.reason import Reason
from saves.disk import folders, store
from saves.disk.documents import Document

VERSION = 1
T = TypeVar("T", bound=msgspec.Struct)


class JsonFolder(Generic[T]):
    """The files of a `folder` in the user's, each a `shape`. Trouble is added to `notices`.

    `check` may raise a `FudayaError` to have an entry set aside as damaged.
    """

    def __init__(
        self,
        folder: str,
        shape: type[T],
        notices: list[Reason],
        check: Callable[[T], object] = lambda entry: None,
    ) -> None:
        self._folder = folders.home() / folder
        self._shape, self._notices, self._check = shape, notices, check

    def names(self) -> list[str]:
        """List the entries without reading them."""
        return [path.stem for path in store.listed(self._folder, ".json")]

    def traces(self) -> set[str]:
        """Name the entries of which there is any file, be it damaged or a sync tool's copy."""
        return {re.split("[. ]", path.name)[0] for path in store.listed(self._folder)}

    def has_had(self, name: str) -> bool:
        return name in self.traces()

    def read(self, name: str) -> T | None:
        return self._file(name).load()

    def write(self, name: str, entry: T) -> bool:
        """Store an entry, unless that would replace a file that could not be read."""
        file = self._file(name)
        file.load()
        return file.save({"version": VERSION} | msgspec.to_builtins(entry))

    def read_all(self) -> dict[str, T]:
        return {name: entry for name in self.names() if (entry := self.read(name))}

    def _file(self, name: str) -> Document[T]:
        return Document(self._folder / f"{name}.json", self._parse, self._notices)

    def _parse(self, data: dict[str, Any]) -> T:
        document.check_version(data, VERSION)
        entry = document.convert(data, self._shape)
        self._check(entry)
        return entry

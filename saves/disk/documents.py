"""The app's own JSON files: a damaged one is set aside, and a newer one is left alone."""

from collections.abc import Callable, Hashable
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from game import document
from game.reason import FudayaError, NewerVersionError, Reason
from saves.disk import locks, unsaved
from saves.disk.files import MB, FileError, patiently, require_ordinary, write_atomically
from saves.disk.text import read_text

T = TypeVar("T")
SIZE_LIMIT = 32 * MB


def encode(data: object) -> bytes:
    return msgspec.json.encode(data) + b"\n"


class Document(Generic[T]):
    """One file, and the `parse` that checks it. Trouble is added to `notices` for the player."""

    def __init__(
        self, path: Path, parse: Callable[[dict[str, Any]], T], notices: list[Reason]
    ) -> None:
        self.path = path
        self._parse = parse
        self._notices = notices
        self._untouchable = False

    def load(self) -> T | None:
        """Return the contents, or None if the file is absent or cannot be used."""
        try:
            if not self.path.exists():
                return None
            require_ordinary(self.path)
            return self._parse(document.parse_object(read_text(self.path, SIZE_LIMIT)))
        except OSError:
            return None  # the folder is closed to us, and saving will say so
        except (NewerVersionError, FileError) as error:
            self._leave(error)
        except FudayaError as error:
            self._set_aside(error)
        return None

    def save(self, data: object, *, durable: bool = True) -> bool:
        """Write the file, unless that would replace one that could not be read.

        If the disk refuses, the player is warned and `unsaved.retry` tries again.
        """
        write = partial(write_atomically, self.path, encode(data), durable=durable)
        return not self._untouchable and unsaved.save(self.path, write, self._notices)

    def update(self, change: Callable[[T | None], object], key: Hashable) -> bool:
        """Save what `change` makes of the contents, keeping other windows out meanwhile.

        `change` returns None to leave the file alone. Of the changes that wait for the disk,
        only the latest with each `key` is made.
        """

        def write() -> None:
            with locks.holding(self.path.stem):
                if (data := change(self.load())) is not None and not self._untouchable:
                    write_atomically(self.path, encode(data))

        return unsaved.save((self.path, key), write, self._notices)

    def _leave(self, error: FudayaError) -> None:
        if not self._untouchable:
            self._notices.append(
                Reason("common/files.left_alone", path=self.path, why=error.reason)
            )
        self._untouchable = True

    def _set_aside(self, error: FudayaError) -> None:
        names = (self.path.with_name(f"{self.path.name}.damaged-{n}") for n in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            patiently(lambda: self.path.rename(aside))
        except OSError:
            self._leave(error)
        else:
            self._notices.append(Reason("common/files.set_aside", path=aside, why=error.reason))

"""The app's own JSON files: a damaged one is set aside, and a newer one is left alone."""

import contextlib
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from game import document
from game.reason import FudayaError, NewerVersionError, Reason
from saves.disk import locks, store, unsaved
from saves.disk.files import MB, FileError, patiently, write_atomically
from saves.disk.text import decode

T = TypeVar("T")
SIZE_LIMIT = 32 * MB
KINDS = (  # the folders and files that a notice can call by what they hold
    *("playing", "unfinished", "poems", "puzzles", "daily-puzzles", "slips", "vows", "practice"),
    *("settings", "company", "draft", "daily-tables", "cleared"),
)
FATES = ("settings", "draft")  # those for which something else stands in


def encode(data: object) -> bytes:
    return msgspec.json.encode(data) + b"\n"


def read_object(path: Path) -> dict[str, Any]:
    """Return a stored file's keys, or raise. Unlike `Document.load`, this sets nothing aside."""
    return document.parse_object(decode(store.read(path, SIZE_LIMIT), str(path)))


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
        """Return the contents as last saved, even if the disk has yet to take them.

        Return None if the file is absent or cannot be used.
        """
        contents = self._read()
        updates = [one for one in unsaved.waiting().values() if isinstance(one, _Update)]
        for update in updates:
            if update.file.path == self.path and (data := update.change(contents)) is not None:
                contents = self._parse(msgspec.to_builtins(data))
        return contents

    def save(self, data: object, *, durable: bool = True) -> bool:
        """Write the file, unless that would replace one that could not be read.

        If the disk refuses, the player is warned and `unsaved.retry` tries again.
        """
        if self._untouchable:
            unsaved.give_up()
            return False
        return store.write(self.path, encode(data), self._notices, durable=durable)

    def update(self, change: Callable[[T | None], object], key: Hashable) -> bool:
        """Save what `change` makes of the contents, keeping other windows out meanwhile.

        `change` returns None to leave the file alone. Of the changes that wait for the disk,
        only the latest with each `key` is made.
        """
        return unsaved.save((self.path, key), _Update(self, change), self._notices)

    def _read(self) -> T | None:
        try:
            if not store.exists(self.path):
                return None  # or the folder is closed to us, and saving will say so
            contents = self._parse(read_object(self.path))
        except (NewerVersionError, FileError) as error:
            self._leave(error)
        except FudayaError as error:
            if self._set_aside(error):
                return self._read()
        else:
            self._untouchable = False
            return contents
        return None

    def _rewrite(self, change: Callable[[T | None], object]) -> None:
        with locks.holding(self.path.stem):
            if (data := change(self._read())) is None:
                return
            if self._untouchable:
                unsaved.give_up()
            else:
                write_atomically(self.path, encode(data))

    def _leave(self, error: FudayaError) -> None:
        if not self._untouchable:
            self._notices.append(
                Reason("common/files.left_alone", path=self.path, why=error.reason)
            )
        self._untouchable = True

    def _set_aside(self, error: FudayaError) -> bool:
        """Tell whether a sync tool's copy has taken its place."""
        try:
            aside = set_aside(self.path)
        except OSError:
            self._leave(error)
            return False
        restored = _restore(self.path)
        kind = next(
            (name for name in (self.path.parent.name, self.path.stem) if name in KINDS), "other"
        )
        what = Reason(f"common/files.kind.{kind}")
        if restored:
            self._notices.append(Reason("common/files.restored", what=what, path=aside))
        else:
            fate = Reason(f"common/files.fate.{kind if kind in FATES else 'other'}")
            self._notices.append(
                Reason("common/files.set_aside", what=what, why=error.reason, fate=fate, path=aside)
            )
        return restored


def set_aside(path: Path) -> Path:
    """Rename a damaged file, and return where it is now. Raise `OSError` if it cannot be."""
    names = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
    aside = next(name for name in names if not name.exists())
    patiently(lambda: path.rename(aside))
    return aside


def _restore(path: Path) -> bool:
    for copy in store.listed(path.parent, ".json"):
        if copy.name.startswith((f"{path.stem} ", f"{path.stem}.")):
            with contextlib.suppress(FudayaError, OSError):
                read_object(copy)
                copy.rename(path)
                return True
    return False


@dataclass(frozen=True)
class _Update:
    """A change to a shared file, as a save that can be tried again."""

    file: Document[Any]
    change: Callable[[Any], object]

    def __call__(self) -> None:
        self.file._rewrite(self.change)

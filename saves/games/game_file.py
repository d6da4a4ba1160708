"""The file of a game in progress, and this window's claim on it."""

import os
from pathlib import Path
from typing import Any

from game.reason import Reason
from saves.disk import recency, store
from saves.disk.documents import SIZE_LIMIT, encode
from saves.disk.files import ContentError, FileError, read_bytes, write_atomically
from saves.disk.locks import Claim
from saves.games import game_folders


class GameFile:
    """A file in `playing/`. Making one raises `InUseError` if another window has it."""

    def __init__(self, path: Path, notices: list[Reason]) -> None:
        self.path, self.notices = path, notices
        self._claim = Claim(game_folders.lock_name(path))
        self._seen = self._read()

    def changed_elsewhere(self) -> bool:
        """Tell whether something that takes no lock, such as a sync tool, has written the file."""
        return self._read() not in (None, self._seen)

    def move_to(self, name: str) -> None:
        """Leave the present file to whoever changed it, and go on in a new one."""
        self.release()
        self.path, self._seen = self.path.with_stem(name), None
        self._claim = Claim(game_folders.lock_name(self.path))

    def write(self, record: dict[str, Any]) -> None:
        data = encode(record)
        write_atomically(self.path, data)
        self._seen = data
        recency.touch(self.path)

    def remove(self) -> None:
        if not self.changed_elsewhere():
            store.remove(self.path)
            self._seen = None

    def release(self) -> None:
        self._claim.release(for_good=not os.access(self.path, os.F_OK))

    def _read(self) -> bytes | None:
        try:
            return read_bytes(self.path, SIZE_LIMIT)
        except (FileError, ContentError):
            return None

"""A game that has ended: storing its result, and what is still to be done about it.

While any task is left, such as working out par or writing the poems, a copy of the record waits in
`unfinished/` with each task's draft, so that it can be offered again after a close or a kill.
"""

import contextlib
import os
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Generic, Self

from game.reason import FudayaError, Reason, RecordError
from saves.disk import store, unsaved
from saves.disk.documents import Document, encode, read_object
from saves.disk.files import write_atomically
from saves.disk.locks import Claim, InUseError
from saves.games import game_folders
from saves.games.marks import Marks, SessionKeys
from saves.games.policy import E, H, Policy, V


class Ending(Generic[H]):
    """One finished record. `tasks` maps each task that is left to its draft, at first None."""

    def __init__(
        self,
        policy: Policy[H, V, E],
        record: dict[str, Any],
        tasks: dict[str, Any],
        notices: list[Reason] | None,
        source: Path | None = None,
    ) -> None:
        """With None for `notices`, nothing is stored. `source` is the file that it waited in."""
        self.tasks, self.game = tasks, policy.rules.game
        self.marks, self.finished = Marks.of(record), str(record.get("finished", ""))
        self.name = game_folders.finished_name(self.marks.id, record["moves"])
        self._rules, self.record, self._notices = policy.rules, record, notices
        self._finished = game_folders.finished_folder(self.game) / f"{self.name}.json"
        self._unfinished = source or game_folders.unfinished_folder(self.game) / f"{self.name}.json"
        self._facts: dict[str, object] = {}
        self._claim = Claim(self.name) if tasks and notices is not None else None
        self._closed = False

    @property
    def file_name(self) -> str:
        """What its tasks should call their work. It differs from `name` in a sync tool's copy."""
        return self._unfinished.stem

    @property
    def is_left(self) -> bool:
        """Tell whether it has tasks that nobody is doing."""
        return self._closed and bool(self.tasks)

    @cached_property
    def history(self) -> H:
        """The game as it ended, whatever its session has undone since."""
        return self._rules.from_record(self.record)

    def keep(self, task: str, draft: object) -> None:
        """Store how far a task has come, as anything that JSON can hold."""
        if task in self.tasks:
            self.tasks[task] = draft
            self.save()

    def done(self, task: str, **facts: object) -> None:
        """Strike a task off, adding any facts, such as `par`, to the stored `result`."""
        self.tasks.pop(task, None)
        self._facts |= facts
        self.save()

    def close(self) -> None:
        """Leave the remaining tasks for later, or for another window."""
        self._closed = True
        if self._claim and self not in unsaved.waiting():
            self._claim.release()

    def reopened(self) -> Self:
        self._closed = False
        return self

    def save(self) -> bool:
        return self._notices is None or unsaved.save(self, self.write, self._notices)

    def write(self) -> None:
        """Store it or raise. The tasks go first, so that no crash leaves a result without them."""
        if self.tasks:
            keys = SessionKeys(tasks=self.tasks)
            write_atomically(self._unfinished, encode(self.record | {"session": keys}))
        if self._facts or not os.access(self._finished, os.F_OK):
            record = Document(self._finished, dict, []).load() or self.record
            result = record["result"] if isinstance(record.get("result"), dict) else {}
            write_atomically(self._finished, encode(record | {"result": result | self._facts}))
            self._facts = {}
        if not self.tasks:
            store.remove(self._unfinished)
        if self._claim and (self._closed or not self.tasks):
            self._claim.release(for_good=not self.tasks)


def waiting(policy: Policy[H, V, E], notices: list[Reason]) -> list[Ending[H]]:
    """Claim the endings that have tasks left and that no other window has, the latest first."""

    def parse(path: Path, record: dict[str, Any]) -> Ending[H] | None:
        history, tasks = policy.rules.from_record(record), SessionKeys.of(record).tasks
        if policy.rules.status(history.state) == "playing":
            raise RecordError(Reason("common/document.bad_field", field="moves"))
        if not tasks.keys() & set(policy.mode_of(Marks.of(record)).tasks):
            raise RecordError(Reason("common/document.bad_field", field="session.tasks"))
        record.pop("session", None)
        try:
            ending = Ending(policy, record, tasks, notices, path)
        except InUseError:
            return None
        is_copy = ending.name in ending.file_name and ending.name != ending.file_name
        if is_copy and _adds_nothing(tasks, path.with_stem(ending.name)):
            ending.tasks = {}
            ending.save()
            return None
        ending.history = history
        return ending

    owed = _owed(policy.rules.game)
    paths = game_folders.records_in(game_folders.unfinished_folder(policy.rules.game))
    paths = [path for path in paths if path.stem not in owed]  # those files are out of date
    found = [Document(path, partial(parse, path), notices).load() for path in paths]
    left = [ending.reopened() for ending in reversed(owed.values()) if ending.is_left]
    return left + [ending for ending in found if ending]


def any_waiting(game: str) -> bool:
    """Tell, without reading them, whether any endings have tasks left."""
    owed, paths = _owed(game), store.listed(game_folders.unfinished_folder(game), ".json")
    return any(one.is_left for one in owed.values()) or any(p.stem not in owed for p in paths)


def unstored(game: str) -> list[dict[str, Any]]:
    """Return the finished records that the disk has refused this window."""
    return [ending.record for ending in _owed(game).values()]


def _owed(game: str) -> dict[str, Ending[Any]]:
    """Return this window's endings that the disk has refused, by their files' names."""
    endings = [key for key in unsaved.waiting() if isinstance(key, Ending)]
    return {ending.file_name: ending for ending in endings if ending.game == game}


def _adds_nothing(drafts: dict[str, Any], original: Path) -> bool:
    """Tell whether a sync tool's copy holds no work that the original lacks."""
    with contextlib.suppress(FudayaError):
        if SessionKeys.of(read_object(original)).tasks == drafts:
            return True
    return not any(drafts.values())

"""A run that this window has open. Every step is saved as it is made."""

import os
from pathlib import Path
from typing import Any, Generic, NamedTuple, Self

import msgspec

from game import document
from game.reason import Reason
from game.runs import steps
from game.runs.course import Course
from game.runs.run import K, P, Run, S
from saves.disk import store, unsaved
from saves.disk.documents import encode
from saves.disk.files import write_atomically
from saves.games import game_folders, marks
from saves.games.game_file import GameFile
from saves.games.marks import Marks
from saves.runs import cleared

VERSION = 1


class Stored(NamedTuple, Generic[K, S, P]):
    """What a run's file holds."""

    run: Run[K, S, P]
    marks: Marks
    draft: Any = None  # how far its ending has come, such as a half-written poem
    finished: str = ""


def parse(course: Course[K, S, P], data: dict[str, Any]) -> Stored[K, S, P]:
    document.check_version(data, VERSION)
    document.check_game(data, course.id)
    run = steps.from_data(course, data)
    return Stored(run, Marks.of(data), data.get("draft"), str(data.get("finished", "")))


class RunFile(Generic[K, S, P]):
    """It stays in `playing/` until its ending has been seen to, and `finish` is called.

    Other windows are kept out while anything here has it on `hold`, as it is at first.
    """

    def __init__(self, course: Course[K, S, P], stored: Stored[K, S, P], file: GameFile) -> None:
        self.course, self._file = course, file
        self.run, self.marks, self.draft, self._finished = stored
        self.is_done = False
        self._holds = 1

    @classmethod
    def begin(cls, course: Course[K, S, P], run: Run[K, S, P], notices: list[Reason]) -> Self:
        """Store a new run, beside any others in progress."""
        made = Marks()
        path = game_folders.playing_folder(course.id) / f"{made.id}.json"
        file = cls(course, Stored(run, made), GameFile(path, notices))
        file.save()
        return file

    @property
    def path(self) -> Path:
        return self._file.path

    def keep(self, run: Run[K, S, P]) -> bool:
        self.run = run
        return self.save()

    def keep_draft(self, draft: object) -> None:
        if draft != self.draft:
            self.draft = draft
            self.save()

    def finish(self) -> None:
        """Leave only the finished copy, for Past games."""
        assert self.run.phase == "over"
        self.is_done = True
        self.save()

    def abandon(self) -> None:
        if self.run.phase != "over":
            self.keep(steps.abandon(self.run))
        self.finish()

    def save(self) -> bool:
        """Tell whether the disk has it. If not, it is tried again by `unsaved.retry`."""
        saved = unsaved.save(self, self._write, self._file.notices)
        if self.run.status == "won" and not self.is_done:
            cleared.mark(self.course, self.run, self._file.notices)
        return saved

    def hold(self) -> None:
        self._holds += 1

    def release(self) -> None:
        self._holds -= 1
        if not self._holds and self not in unsaved.waiting():
            self._file.release()

    def _data(self) -> dict[str, Any]:
        run = self.run
        data: dict[str, Any] = {"game": self.course.id, "version": VERSION, "id": self.marks.id}
        data |= {"started": self.marks.started, "assisted": run.assisted, "moves": run.moves}
        if run.phase == "over":
            data |= marks.result_keys(run.status, run.turns)
            data["finished"] = self._finished = self._finished or str(data["finished"])
            reached = {"start": run.start, "level": run.level, "wins": run.wins}
            data["result"]["run"] = reached
        return data | msgspec.structs.asdict(run)

    def _write(self) -> None:
        """The last step goes first, so that a run that is opened after a kill can do the rest."""
        file = self._file
        if not self.is_done:
            if file.changed_elsewhere():  # both lines of play are kept, as two runs
                self.marks.id = Marks().id
                file.move_to(self.marks.id)
            file.write(self._data() | {"draft": self.draft})
        if self.run.phase == "over":
            name = game_folders.finished_name(self.marks.id, self.run.moves)
            past = game_folders.finished_folder(self.course.id) / f"{name}.json"
            if not os.access(past, os.F_OK):
                write_atomically(past, encode(self._data()))
        if self.is_done:
            store.flush(cleared.folder_of(self.course))
            file.remove()
        if not self._holds:
            file.release()

"""Which levels each start has cleared. Each mark is a file, so a damaged run costs none."""

from pathlib import Path

import msgspec

from game.reason import Reason
from game.runs.course import AnyCourse
from game.runs.run import AnyRun
from saves.disk import folders
from saves.disk.json_folder import JsonFolder


class Mark(msgspec.Struct):
    """One level won with one start."""

    start: str
    level: int


class Cleared:
    """One kind of run's marks, as they were when this was made."""

    def __init__(self, course: AnyCourse, notices: list[Reason]) -> None:
        self._course = course
        marks = _folder(course, notices).read_all().values()
        self._marks = {(mark.start, mark.level) for mark in marks}

    def has(self, start: str, level: int) -> bool:
        return (start, level) in self._marks

    def open_to(self, start: str) -> int:
        """Return the highest level that a start may try."""
        best = max((level for one, level in self._marks if one == start), default=0)
        return max(1, min(best + 1, self._course.levels))


def mark(course: AnyCourse, run: AnyRun, notices: list[Reason]) -> None:
    """Note a won run."""
    _folder(course, notices).write(f"{run.start}-{run.level}", Mark(run.start, run.level))


def folder_of(course: AnyCourse) -> Path:
    return folders.home() / course.id / "cleared"


def _folder(course: AnyCourse, notices: list[Reason]) -> JsonFolder[Mark]:
    return JsonFolder(f"{course.id}/cleared", Mark, notices)

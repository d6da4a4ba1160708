"""The keys that the app adds to a game's record."""

import os
import re
from datetime import datetime
from typing import Annotated, Any

import msgspec

from game import document

ORDINARY, DAILY, GUIDED = "ordinary", "daily", "guided"  # modes that either game may have
ID = re.compile(r"\d{8}-\d{6}-[0-9a-f]{8}")  # as `Marks` makes them


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="milliseconds")


class Marks(msgspec.Struct):
    """The keys that the app adds to a record."""

    id: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-z-]{1,40}\Z")] = msgspec.field(
        default_factory=lambda: f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}"
    )
    started: str = msgspec.field(default_factory=_now)
    assisted: bool = False
    mode: str = ORDINARY  # one of its game's `Policy.modes`
    subject: str = ""  # which date, puzzle or mistake, in a mode that has many

    @classmethod
    def of(cls, record: dict[str, Any]) -> "Marks":
        marks, implied = document.convert(record, cls), document.convert(record, _Implied)
        if "mode" not in record and (implied.guided or implied.daily):
            marks.mode, marks.subject = GUIDED if implied.guided else DAILY, implied.daily or ""
        return marks

    def keys(self) -> dict[str, Any]:
        implied = _Implied(self.subject if self.mode == DAILY else None, self.mode == GUIDED)
        return msgspec.structs.asdict(self) | msgspec.structs.asdict(implied)


class _Implied(msgspec.Struct):
    """The two modes that have keys of their own. A record without `mode` is known by these."""

    daily: str | None = None
    guided: bool = False


class SessionKeys(msgspec.Struct):
    """A record's `session` key, which has a version of its own."""

    version: int = 1
    joined: list[int] = []  # the cursors inside a click, which undo and redo pass over
    given: int = 0  # the moves that it began with, which put nothing at stake
    tasks: dict[str, Any] = {}  # in `unfinished/`: what is left to do, and each task's draft

    @classmethod
    def of(cls, record: dict[str, Any]) -> "SessionKeys":
        keys = record.get("session")
        if not isinstance(keys, dict):
            return cls()
        document.check_version(keys, cls().version)
        return document.convert(keys, cls)


def result_keys(status: str, turns: int) -> dict[str, Any]:
    """Return the keys that a record gains by ending now."""
    return {"finished": _now(), "result": {"status": status, "turns": turns}}

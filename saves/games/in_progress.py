"""The games in progress: listing them, and taking one up again."""

import contextlib
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Generic

from game.reason import FudayaError, Reason
from saves.disk import locks, store, unsaved
from saves.disk.documents import Document, read_object
from saves.games import copies, game_folders, tally
from saves.games.game_file import GameFile
from saves.games.marks import Marks, SessionKeys
from saves.games.policy import E, H, Policy, V
from saves.games.session import Session

Wanted = Callable[[dict[str, Any]], bool]


@dataclass(frozen=True)
class Waiting(Generic[H]):
    """A game that can be continued, unless it is open `elsewhere`, in another window."""

    id: str
    history: H
    marks: Marks
    played: float  # when it was last saved, in seconds since 1970
    elsewhere: bool
    at_stake: bool  # discarding it would count as abandoning it


def listed(
    policy: Policy[H, V, E], notices: list[Reason], wanted: Wanted = lambda record: True
) -> list[Waiting[H]]:
    """Return the games in progress, the last played first. Each is replayed, so use a worker.

    A file whose record, as yet unchecked, is not `wanted` is passed over without replaying it.
    """
    kept = _unsaved(policy.rules.game)
    found = [
        _waiting(id, session, time.time(), False)
        for id, session in kept.items()
        if session.is_in_progress and wanted(session.record())
    ]
    for path in _files(policy):
        if path.stem not in kept and (loaded := _load(policy, path, notices, wanted)):
            with contextlib.suppress(OSError):  # another window may just have finished it
                played = min(path.stat().st_mtime, time.time())
                elsewhere = locks.held_elsewhere(game_folders.lock_name(path))
                found.append(_waiting(path.stem, Session(policy, *loaded), played, elsewhere))
    return [game for game in found if policy.rules.status(game.history.state) == "playing"]


def find(policy: Policy[H, V, E], mode: str, subject: str) -> list[Waiting[H]]:
    """Return the games in progress at one day's deal, one puzzle or the like."""

    def wanted(record: dict[str, Any]) -> bool:
        marks = Marks.of(record)
        return (marks.mode, marks.subject) == (mode, subject)

    return listed(policy, [], wanted)


def subjects(policy: Policy[H, V, E], mode: str) -> set[str]:
    """Return which days, puzzles or the like have a game in progress."""
    found = listed(policy, [], lambda record: Marks.of(record).mode == mode)
    return {game.marks.subject for game in found}


def count(game: str) -> int:
    return tally.count(game, {id: one.is_in_progress for id, one in _unsaved(game).items()})


def latest_begun(game: str) -> datetime | None:
    """Return when the game played last was begun, from its file alone."""
    for path in game_folders.records_in(game_folders.playing_folder(game)):
        with contextlib.suppress(FudayaError, ValueError):
            return datetime.fromisoformat(str(read_object(path).get("started")))
    return None


def resume(
    policy: Policy[H, V, E], notices: list[Reason], id: str | None = None
) -> Session[H, V, E] | None:
    """Open the game with this `id`, or the one played last. Return None if there is none.

    Raise `InUseError` if another window has it.
    """
    kept = _unsaved(policy.rules.game)
    for name, session in reversed(kept.items()):
        if id in (None, name) and session.is_in_progress:
            session.reopen()
            return session
    for path in _files(policy):
        if id not in (None, path.stem) or path.stem in kept:
            continue
        file = GameFile(path, notices)  # claimed before it is read, so that it is read as it stays
        if loaded := _load(policy, path, notices):
            session = Session(policy, *loaded, file)
            if session.status == "playing":
                return session
            # It ended just before a crash. If its result is stored, so are its tasks.
            if game_folders.is_finished(
                policy.rules.game, session.marks.id, session.history.played
            ):
                store.remove(path)
            else:
                session.save()
            session.close()
            if session.ending:
                session.ending.close()
        else:
            file.release()
    return None


def discard(policy: Policy[H, V, E], notices: list[Reason], id: str) -> None:
    """Put a game away for good. Raise `InUseError` if another window has it."""
    if session := resume(policy, notices, id):
        session.discard()


def _files(policy: Policy[H, V, E]) -> list[Path]:
    copies.settle(policy)
    return game_folders.records_in(game_folders.playing_folder(policy.rules.game))


def _waiting(id: str, session: Session[H, V, E], played: float, elsewhere: bool) -> Waiting[H]:
    return Waiting(id, session.history, session.marks, played, elsewhere, session.at_stake)


def _unsaved(game: str) -> dict[str, Session[Any, Any, Any]]:
    """Return this window's games whose files are out of date, by id."""
    sessions = [key for key in unsaved.waiting() if isinstance(key, Session)]
    return {s.path.stem: s for s in sessions if s.rules.game == game and s.path}


def _load(
    policy: Policy[H, V, E], path: Path, notices: list[Reason], wanted: Wanted = lambda record: True
) -> tuple[H, Marks, SessionKeys] | None:
    def parse(record: dict[str, Any]) -> tuple[H, Marks, SessionKeys] | None:
        if not wanted(record):
            return None
        marks = Marks.of(record)
        policy.mode_of(marks)
        return policy.rules.from_record(record), marks, SessionKeys.of(record)

    return Document(path, parse, notices).load()

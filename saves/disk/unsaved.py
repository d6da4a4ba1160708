"""Saves that failed. They are kept in memory and tried again until they succeed."""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from math import inf
from time import monotonic

from game.reason import FudayaError, Reason

RETRY_SECONDS = 2.0
WARN_SECONDS = 60.0  # a player who plays on is reminded this often, not at every move
Write = Callable[[], object]


@dataclass
class _Failure:
    """A save that is owed, and when it was last tried."""

    write: Write
    notices: list[Reason]
    tried: float


@dataclass
class _Debts:
    """All that this window owes the disk. One full disk is one piece of news."""

    failures: dict[Hashable, _Failure] = field(default_factory=dict)
    warned: float = -inf
    given_up: bool = False  # some change will never be stored


_debts = _Debts()
# The file worker saves too. Held through a write, so that an old one cannot land on a newer.
_guard = threading.RLock()


def save(key: Hashable, write: Write, notices: list[Reason]) -> bool:
    """Call `write`. If it raises a `FudayaError`, warn, and keep it in place of any with `key`."""
    with _guard:
        try:
            write()
        except FudayaError as error:
            _debts.failures[key] = _Failure(write, notices, monotonic())
            _warn(error, notices)
            return False
        _settle(key)
        return True


def retry(*, now: bool = False) -> float | None:
    """Try the failed saves that are due, or with `now` all of them, warning if any fails.

    Return the seconds until the next try, or None when nothing is owed.
    """
    with _guard:
        failures = _debts.failures
        if now:
            _debts.warned = -inf
        for key, failure in list(failures.items()):
            if now or monotonic() - failure.tried >= RETRY_SECONDS:
                try:
                    flush(key)
                except FudayaError as error:
                    failure.tried = monotonic()
                    if now:
                        _warn(error, failure.notices)
        if not failures:
            return None
        return max(0.0, min(f.tried for f in failures.values()) + RETRY_SECONDS - monotonic())


def waiting() -> dict[Hashable, Write]:
    """Return the saves that are still owed, by their keys, the oldest first."""
    with _guard:
        return {key: failure.write for key, failure in _debts.failures.items()}


def flush(key: Hashable) -> None:
    """Make a save now, if it is still owed. Raise if the disk refuses."""
    with _guard:
        if failure := _debts.failures.get(key):
            failure.write()
            _settle(key)


def cancel(key: Hashable) -> None:
    """Drop the save of something that the player has since deleted."""
    with _guard:
        _debts.failures.pop(key, None)


def give_up() -> None:
    """Note that a change cannot be stored at all, so that "everything is saved" is never said."""
    with _guard:
        _debts.given_up = True


def forget() -> None:
    """Give every failed save up, as the end of the process would."""
    global _debts
    with _guard:
        _debts = _Debts()


def _warn(error: FudayaError, notices: list[Reason]) -> None:
    if monotonic() - _debts.warned >= WARN_SECONDS:
        _debts.warned = monotonic()
        notices.append(Reason("common/files.not_saved", why=error.reason))


def _settle(key: Hashable) -> None:
    """Note that a save has succeeded. If it was the last one owed, the player is told."""
    if (failure := _debts.failures.pop(key, None)) and not _debts.failures:
        _debts.warned = -inf
        news = "common/files.works_again" if _debts.given_up else "common/files.saved_again"
        failure.notices.append(Reason(news))

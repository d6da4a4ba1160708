"""Saves that failed. They are kept in memory and tried again until they succeed."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from time import monotonic

from game.reason import FudayaError, Reason

RETRY_SECONDS = 2.0
WARN_SECONDS = 60.0  # a player who plays on is reminded this often, not at every move


@dataclass
class _Failure:
    """A save that is owed, and when it was last tried and warned about."""

    write: Callable[[], object]
    notices: list[Reason]
    tried: float
    warned: float


_failures: dict[Hashable, _Failure] = {}


def save(key: Hashable, write: Callable[[], object], notices: list[Reason]) -> bool:
    """Call `write`. If it raises a `FudayaError`, warn, and keep it in place of any with `key`."""
    before = _failures.get(key)
    try:
        write()
    except FudayaError as error:
        now = monotonic()
        if before and now - before.warned < WARN_SECONDS:
            warned = before.warned
        else:
            warned = now
            notices.append(Reason("common/files.not_saved", why=error.reason))
        _failures[key] = _Failure(write, notices, now, warned)
        return False
    _settle(key)
    return True


def retry(*, now: bool = False) -> float | None:
    """Try the failed saves that are due, or with `now` all of them, warning of those that fail.

    Return the seconds until the next try, or None when everything is saved.
    """
    for key, failure in list(_failures.items()):
        if key in _failures and (now or monotonic() - failure.tried >= RETRY_SECONDS):
            try:
                failure.write()
            except FudayaError as error:
                failure.tried = monotonic()
                if now:
                    failure.notices.append(Reason("common/files.not_saved", why=error.reason))
            else:
                _settle(key)
    if not _failures:
        return None
    return max(0.0, min(f.tried for f in _failures.values()) + RETRY_SECONDS - monotonic())


def waiting() -> list[Hashable]:
    """Return the keys of the saves that are still owed."""
    return list(_failures)


def forget() -> None:
    """Give every failed save up, as the end of the process would."""
    _failures.clear()


def _settle(key: Hashable) -> None:
    if (failure := _failures.pop(key, None)) and not _failures:
        failure.notices.append(Reason("common/files.saved_again"))

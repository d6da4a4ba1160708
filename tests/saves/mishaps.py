"""A full disk and a kill, for a test to bring about."""

import contextlib
import errno
import itertools
import os

import pytest

from saves.disk import locks, unsaved


@contextlib.contextmanager
def full_disk():
    def fail(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "replace", fail)
        yield


class KilledError(BaseException):
    """The process ends here."""


@contextlib.contextmanager
def killed_at(step):
    """Let `step` files be replaced or deleted, and no more, not even by a clean-up."""
    count = itertools.count()

    def dying(act):
        def go(*args, **options):
            if next(count) >= step:
                raise KilledError
            return act(*args, **options)

        return go

    with pytest.MonkeyPatch.context() as patch:
        for name in ("replace", "unlink", "rmdir"):
            patch.setattr(os, name, dying(getattr(os, name)))
        yield


def restart():
    """Forget what only the process knew."""
    unsaved.forget()
    while locks._held:
        locks._held.popitem()[1].release()
    locks._claims.clear()

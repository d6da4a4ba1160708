"""A disk that a test can fill and free."""

import contextlib
import errno
import os

import pytest


@contextlib.contextmanager
def full_disk():
    def fail(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "replace", fail)
        yield

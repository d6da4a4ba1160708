"""Handing freed memory back to the system."""

import contextlib
import sys


def release() -> None:
    """glibc keeps what decoding and scaling pictures has freed: some 40 MB."""
    if sys.platform == "linux":
        import ctypes

        with contextlib.suppress(AttributeError, OSError):  # another C library
            ctypes.CDLL(None).malloc_trim(0)

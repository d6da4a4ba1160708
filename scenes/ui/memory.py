"""Handing freed memory back to the system."""

import contextlib
import sys


def release() -> None:
    """Drop Pillow's fonts, and what glibc keeps after decoding and scaling: some 40 MB each."""
    if "assets.lettering" in sys.modules:  # importing it would load Pillow
        from assets import lettering

        lettering.release()
    if sys.platform == "linux":
        import ctypes

        with contextlib.suppress(AttributeError, OSError):  # another C library
            ctypes.CDLL(None).malloc_trim(0)

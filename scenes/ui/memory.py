"""Handing freed memory back to the system."""

import contextlib
import sys


def release() -> None:
    """Drop what composing holds, and what glibc keeps after decoding and scaling pictures."""
    if "assets.composer" in sys.modules:  # importing it would load Pillow
        from assets import composer

        composer.release()
    if "assets.lettering" in sys.modules:
        from assets import lettering

        lettering.release()
    if sys.platform == "linux":
        import ctypes

        with contextlib.suppress(AttributeError, OSError):  # another C library
            ctypes.CDLL(None).malloc_trim(0)

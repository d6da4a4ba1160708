"""Handing freed memory back to the system."""

import contextlib
import sys

_MOST_ARENAS = -8  # glibc's M_ARENA_MAX


def prepare() -> None:
    """Have all threads share one heap: glibc cannot trim the end of any other."""
    _call_glibc("mallopt", _MOST_ARENAS, 1)


def release() -> None:
    """Drop what composing holds, and what glibc keeps after decoding and scaling pictures."""
    if "assets.cards.composer" in sys.modules:  # importing it would load Pillow
        from assets.cards import composer

        composer.release()
    if "assets.lettering.fonts" in sys.modules:
        from assets.lettering import fonts

        fonts.release()
    _call_glibc("malloc_trim", 0)


def _call_glibc(function: str, *values: int) -> None:
    if sys.platform == "linux":
        import ctypes

        with contextlib.suppress(AttributeError, OSError):  # another C library
            getattr(ctypes.CDLL(None), function)(*values)

"""Handing freed memory back to the system."""

import contextlib
import sys

_TRIM_FROM, _APART_FROM, _MOST_ARENAS = -1, -3, -8  # glibc's options
_MIB = 2**20


def prepare() -> None:
    """Have one heap, since glibc cannot trim any other. A launch uses it all again and again."""
    _call_glibc("mallopt", _APART_FROM, 32 * _MIB)
    _call_glibc("mallopt", _TRIM_FROM, 64 * _MIB)
    _call_glibc("mallopt", _MOST_ARENAS, 1)


def release() -> None:
    """Drop what composing holds, and what glibc keeps after decoding and scaling pictures."""
    if "assets.cards.composer" in sys.modules:  # importing it would load Pillow
        from assets.cards import composer

        composer.release()
    if "assets.lettering.fonts" in sys.modules:
        from assets.lettering import fonts

        fonts.release()
    trim()


def trim() -> None:
    """Hand back what is free already, which takes a millisecond or two."""
    _call_glibc("mallopt", _APART_FROM, _MIB // 2)  # whole pictures then stay out of the heap
    _call_glibc("mallopt", _TRIM_FROM, 4 * _MIB)
    _call_glibc("malloc_trim", 0)


def _call_glibc(function: str, *values: int) -> None:
    if sys.platform == "linux":
        import ctypes

        with contextlib.suppress(AttributeError, OSError):  # another C library
            getattr(ctypes.CDLL(None), function)(*values)

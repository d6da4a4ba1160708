"""What SDL has and pygame does not pass on: the work area, partial flips and long compositions."""

import ctypes
import sys
from collections import deque
from collections.abc import Sequence
from functools import cache

import pygame
from pygame.event import Event

LONG_EDITING = 0x305  # SDL_TEXTEDITING_EXT


class LongEditing(ctypes.Structure):
    """SDL_TextEditingExtEvent. Whoever receives it frees its text."""

    _fields_ = (
        ("type", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("window", ctypes.c_uint32),
        ("text", ctypes.c_void_p),
        ("start", ctypes.c_int32),
        ("length", ctypes.c_int32),
    )


@cache
def library() -> ctypes.CDLL:
    """Return the SDL that pygame has loaded."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)


def work_area() -> pygame.Rect:
    """Return the main screen without its task bar, dock or panels, as far as the system says."""
    area = (ctypes.c_int * 4)(0, 0, *pygame.display.get_desktop_sizes()[0])
    library().SDL_GetDisplayUsableBounds(0, area)
    return pygame.Rect(*area)


def flip_parts(window: pygame.Window, parts: Sequence[pygame.Rect]) -> None:
    """Like `window.flip`, for only these parts of its surface."""
    sdl = library()
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    boxes = (ctypes.c_int * (4 * len(parts)))(*(length for part in parts for length in part))
    handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
    sdl.SDL_UpdateWindowSurfaceRects(handle, boxes, len(parts))


_compositions: deque[Event] = deque()


@ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)  # type: ignore[untyped-decorator]
def _watch(_: int, address: int) -> int:
    event = LongEditing.from_address(address)
    if event.type == LONG_EDITING:
        words = ctypes.string_at(event.text).decode(errors="replace")
        library().SDL_free(ctypes.c_void_p(event.text))
        _compositions.append(Event(pygame.TEXTEDITING, text=words, start=event.start, length=0))
    return 0


def hear_whole_compositions(on: bool) -> None:
    """Have an IME's text arrive whole. Windows and macOS otherwise cut it after ten kana."""
    library().SDL_DelEventWatch(_watch, None)
    library().SDL_SetHint(b"SDL_IME_SUPPORT_EXTENDED_TEXT", b"1" if on else b"0")
    if on:
        library().SDL_AddEventWatch(_watch, None)


def events() -> list[Event]:
    """Like `pygame.event.get`, with each long composition as an ordinary `TEXTEDITING`."""
    return [
        _compositions.popleft() if event.type == LONG_EDITING and _compositions else event
        for event in pygame.event.get()
    ]

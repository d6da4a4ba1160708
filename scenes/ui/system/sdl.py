"""What SDL has and pygame does not pass on, or passes on in a way that stalls or fails."""

import ctypes
import os
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from functools import cache

import pygame
from pygame.event import Event

LONG_EDITING = 0x305  # SDL_TEXTEDITING_EXT

_AUDIO, _CONTROLLERS = 0x10, 0x2000  # subsystems
_MAXIMISED = 0x80
_TAKE = 2  # SDL_GETEVENT
EVENT_BYTES = 56


class Drop(ctypes.Structure):
    """SDL_DropEvent. Whoever receives it frees its file's name."""

    _fields_ = (
        ("type", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("file", ctypes.c_void_p),
    )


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
    boxes = (ctypes.c_int * (4 * len(parts)))(*(length for part in parts for length in part))
    library().SDL_UpdateWindowSurfaceRects(_handle(window), boxes, len(parts))


def is_maximised(window: pygame.Window) -> bool:
    return bool(library().SDL_GetWindowFlags(_handle(window)) & _MAXIMISED)


def has_opengl() -> bool:
    return bool(library().SDL_GL_LoadLibrary(None) == 0)


def _handle(window: pygame.Window) -> ctypes.c_void_p:
    return _pointer("SDL_GetWindowFromID", window.id)


def _pointer(name: str, argument: object) -> ctypes.c_void_p:
    function = getattr(library(), name)
    function.restype = ctypes.c_void_p
    return ctypes.c_void_p(function(argument))


def open_mixer(rate: int, buffer: int) -> None:
    """Like `pygame.mixer.init`, which would stop every thread while a slow device opens."""
    mixer = ctypes.CDLL("SDL2_mixer.dll" if sys.platform == "win32" else pygame.mixer.__file__)
    changes = pygame.AUDIO_ALLOW_FREQUENCY_CHANGE | pygame.AUDIO_ALLOW_CHANNELS_CHANGE
    if library().SDL_InitSubSystem(_AUDIO):
        return
    if mixer.Mix_OpenAudioDevice(rate, pygame.AUDIO_S16SYS, 1, buffer, None, changes):
        library().SDL_QuitSubSystem(_AUDIO)
        return
    pygame.mixer.init()
    pygame.mixer.set_num_channels(8)  # pygame found it open, so it has no channels of its own yet


def watch_controllers() -> None:
    """pygame's own module for them is experimental, and does not tell their make."""
    library().SDL_InitSubSystem(_CONTROLLERS)


def open_controller(index: int) -> tuple[int, int] | None:
    """Return its instance and its SDL_GameControllerType."""
    if not _pointer("SDL_GameControllerOpen", index):
        return None
    sdl = library()
    return sdl.SDL_JoystickGetDeviceInstanceID(index), sdl.SDL_GameControllerTypeForIndex(index)


def close_controller(instance: int) -> None:
    library().SDL_GameControllerClose(_pointer("SDL_GameControllerFromInstanceID", instance))


_compositions: deque[Event] = deque()
_room = ctypes.create_string_buffer(EVENT_BYTES)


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
    pygame.event.pump()
    dropped = list(_dropped())
    others = (
        _compositions.popleft() if event.type == LONG_EDITING and _compositions else event
        for event in pygame.event.get(pump=False)
    )
    return [*others, *dropped]


def _dropped() -> Iterator[Event]:
    """pygame fails on a name that is not UTF-8, such as one from an old zip on Linux."""
    while library().SDL_PeepEvents(_room, 1, _TAKE, pygame.DROPFILE, pygame.DROPFILE) > 0:
        name = Drop.from_buffer(_room).file
        yield Event(pygame.DROPFILE, file=os.fsdecode(ctypes.string_at(name)))
        library().SDL_free(ctypes.c_void_p(name))

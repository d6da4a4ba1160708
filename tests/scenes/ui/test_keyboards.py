import ctypes
import sys

import pygame
import pytest
from pygame.event import Event

from scenes.ui.input.keys import key_name
from scenes.ui.input.repeats import Repeats
from scenes.ui.system import sdl
from scenes.ui.widgets.text_field import TextField

CTRL, ALT_GR = pygame.KMOD_LCTRL, pygame.KMOD_RALT
POEM = "かもがわのながれにうかぶもみじかな"


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()


@pytest.mark.parametrize(
    ("letter", "scancode", "mod", "name"),  # as SDL reported them under each X11 layout
    [
        ("я", 29, CTRL, "ctrl+z"),
        ("у", 8, 0, "e"),
        ("ъ", 48, 0, "]"),
        ("ю", 55, 0, "."),
        ("z", 28, CTRL, "ctrl+z"),  # German: the letter outranks the position
        ("9", 38, ALT_GR, "]"),
        ("8", 37, ALT_GR | CTRL, "["),
        (")", 45, ALT_GR, "]"),
        (";", 54, pygame.KMOD_LSHIFT, "."),
        ("e", 8, ALT_GR, "alt+e"),
        ("9", 38, 0, "9"),
    ],
)
def test_shortcuts_work_on_any_layout(letter, scancode, mod, name):
    assert key_name(Event(pygame.KEYDOWN, key=ord(letter), scancode=scancode, mod=mod)) == name


def left_with(*editings):
    field = TextField("name")
    for words, start, length in editings:
        field.type(Event(pygame.TEXTEDITING, text=words, start=start, length=length))
    field.leave()
    return field.value


def test_fcitx_sends_a_composition_in_pieces():
    assert left_with((POEM[:10], 0, 10), (POEM[:10], 0, 10), (POEM[10:], 10, 7)) == POEM


def test_elsewhere_start_is_the_cursor_and_nothing_is_doubled():
    converted = "鴨川の流れに浮かぶ紅"
    assert left_with((POEM[:10], 10, 0), (converted, 10, 0)) == converted


def test_a_composition_beyond_ten_kana_comes_through_sdl_whole():
    library, room = sdl.library(), ctypes.create_string_buffer(56)
    library.SDL_strdup.restype = ctypes.c_void_p
    event = sdl.LongEditing.from_buffer(room)
    event.type, event.text, event.start = sdl.LONG_EDITING, library.SDL_strdup(POEM.encode()), 17
    pygame.event.clear()
    sdl.hear_whole_compositions(True)
    library.SDL_PushEvent(room)
    sdl.hear_whole_compositions(False)
    (heard,) = [event for event in sdl.events() if event.type == pygame.TEXTEDITING]
    assert left_with((POEM[:10], 10, 0), (heard.text, heard.start, heard.length)) == POEM


@pytest.mark.skipif(sys.platform == "darwin", reason="a Mac has no Num Lock")
@pytest.mark.parametrize(
    ("key", "off", "on"),
    [(pygame.K_KP4, "left", "4"), (pygame.K_KP7, "home", "7"), (pygame.K_KP_PERIOD, "delete", ".")],
)
def test_the_keypad_follows_num_lock(key, off, on):
    mods = (0, pygame.KMOD_NUM)
    assert [key_name(Event(pygame.KEYDOWN, key=key, mod=mod)) for mod in mods] == [off, on]


def test_a_held_key_repeats_but_a_tap_before_a_stall_does_not():
    down, up = (Event(kind, key=pygame.K_z, mod=CTRL) for kind in (pygame.KEYDOWN, pygame.KEYUP))
    repeats = Repeats()
    assert repeats.added_to([down], 0) == [down]
    assert repeats.added_to([up], 0.7) == [up]
    repeats.added_to([down], 1)
    assert [len(repeats.added_to([], at)) for at in (1.3, 1.41, 1.42, 1.5, 9)] == [0, 1, 0, 1, 1]
    repeats.added_to([Event(pygame.WINDOWFOCUSLOST)], 9)
    assert not repeats.added_to([], 10)

"""Key presses by name, whatever the keyboard's layout."""

import string
import sys

import pygame
from pygame.event import Event

_SAME = {
    "enter": "return",
    "ctrl+shift+z": "ctrl+y",
    "shift+insert": "ctrl+v",
    "shift+;": ".",  # a French keyboard has no other full stop
}
# What a US keyboard has at each position.
_AT = dict(enumerate(string.ascii_lowercase + "1234567890", pygame.KSCAN_A)) | {
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
}
# SDL tells the typed character only while a text field is open, so these are known by heart:
# German and Nordic keyboards first, then French, then Italian and Spanish.
_WITH_ALT_GR = {
    pygame.KSCAN_8: "[",
    pygame.KSCAN_9: "]",
    pygame.KSCAN_5: "[",
    pygame.KSCAN_MINUS: "]",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
}
_KEYPAD = ("insert", "end", "down", "page down", "left", "clear", "right", "home", "up", "page up")
_WITHOUT_NUM_LOCK = dict(zip(string.digits, _KEYPAD, strict=True)) | {".": "delete"}
FULLSCREEN = "Option+Return" if sys.platform == "darwin" else "F11"  # macOS keeps F11 for itself
_ALT_GR = pygame.KMOD_RALT | pygame.KMOD_MODE


def key_name(event: Event) -> str:
    """Return a name such as `e`, `shift+tab` or `ctrl+z`. Command counts as Ctrl.

    A key with no Latin name, as on a Russian keyboard, is named after its position.
    """
    position = getattr(event, "scancode", 0)
    if event.mod & _ALT_GR and position in _WITH_ALT_GR:
        return _WITH_ALT_GR[position]
    name = pygame.key.name(event.key)
    if not (name and name.isascii()):
        name = _AT.get(position, name)
    if len(name) == 3 and name[0] == "[":  # the keypad
        has_digits = event.mod & pygame.KMOD_NUM or sys.platform == "darwin"
        name = name[1] if has_digits else _WITHOUT_NUM_LOCK.get(name[1], name[1])
    held = event.mod
    if held & _ALT_GR:  # Windows may report AltGr as Ctrl and Alt together
        held &= ~pygame.KMOD_LCTRL
    for modifier, prefix in (
        (pygame.KMOD_SHIFT, "shift+"),
        (pygame.KMOD_ALT, "alt+"),
        (pygame.KMOD_CTRL | pygame.KMOD_GUI, "ctrl+"),
    ):
        if held & modifier:
            name = prefix + name
    return _SAME.get(name, name)

"""Key presses by name."""

import pygame
from pygame.event import Event

_SAME = {"enter": "return", "ctrl+shift+z": "ctrl+y", "shift+insert": "ctrl+v"}


def key_name(event: Event) -> str:
    """Return a name such as `e`, `shift+tab` or `ctrl+z`. Command counts as Ctrl."""
    name = pygame.key.name(event.key)
    if len(name) == 3 and name[0] == "[":  # the keypad
        name = name[1]
    for modifier, prefix in (
        (pygame.KMOD_SHIFT, "shift+"),
        (pygame.KMOD_ALT, "alt+"),
        (pygame.KMOD_CTRL | pygame.KMOD_GUI, "ctrl+"),
    ):
        if event.mod & modifier:
            name = prefix + name
    return _SAME.get(name, name)

"""Repeating a key or a controller's button that is held."""

import pygame
from pygame.event import Event

from scenes.ui.system.gamepads import PAD_DOWN, PAD_UP

_AFTER, _EVERY, _PAD_EVERY = 0.4, 0.045, 0.11  # seconds


class Repeats:
    """pygame's own repeat runs on a timer, so a tap counts many times if the window stalls."""

    def __init__(self) -> None:
        self._held: Event | None = None
        self._due = 0.0

    def added_to(self, events: list[Event], now: float) -> list[Event]:
        for event in events:
            if event.type in (pygame.KEYDOWN, PAD_DOWN):
                self._held, self._due = event, now + _AFTER
            elif self._held and _releases(event, self._held):
                self._held = None
        if not self._held or now < self._due:
            return events
        self._due = now + (_PAD_EVERY if self._held.type == PAD_DOWN else _EVERY)
        return [*events, self._held]


def _releases(event: Event, held: Event) -> bool:
    if event.type in (pygame.KEYUP, PAD_UP):
        return bool(event.key == held.key)
    return event.type == pygame.WINDOWFOCUSLOST

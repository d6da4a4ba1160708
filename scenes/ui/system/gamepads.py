"""Game controllers, plugged in at any time. They all act as one, which can be passed round."""

import contextlib
import math

import pygame
from pygame.event import Event

from scenes.ui.system import sdl

# Their `key` names a button as on an Xbox pad. `labels` has what is printed on this one.
PAD_DOWN, PAD_UP, PAD_ADDED = (pygame.event.custom_type() for _ in range(3))

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "lt"),
}
_PUSHED, _CENTRED = 20_000, 12_000  # of 32,767; between them a stick stays as it was
_NAMES = ("a", "b", "x", "y", "lb", "rb", "lt", "start", "select")
XBOX = dict(zip(_NAMES, ("A", "B", "X", "Y", "LB", "RB", "LT", "≡", "View"), strict=True))
_SONY = dict(zip(_NAMES, ("×", "○", "□", "△", "L1", "R1", "L2", "≡", "Share"), strict=True))
_NINTENDO = XBOX | {"lb": "L", "rb": "R", "lt": "ZL", "start": "＋", "select": "−"}
_LABELS = dict.fromkeys((3, 4, 7), _SONY) | dict.fromkeys((5, 11, 12, 13), _NINTENDO)  # SDL's types
_AWAKE_FOR = 600  # seconds; the system does not count a controller as somebody being there


class Gamepads:
    """Turns SDL's events of any controller into `PAD_DOWN`, `PAD_UP` and `PAD_ADDED`."""

    def __init__(self) -> None:
        self._labels: dict[int, dict[str, str]] = {}
        # The axis and way of whatever is pushed, by controller and whether it is the trigger.
        self._leaning: dict[tuple[int, bool], tuple[int, str]] = {}
        self._awake_until = math.inf

    def translated(self, events: list[Event], now: float) -> list[Event]:
        found = [one for event in events for one in self._translate(event)]
        if any(event.type == PAD_DOWN for event in found):
            self._keep_awake(now + _AWAKE_FOR)
        elif now > self._awake_until:
            self._keep_awake(math.inf)
        return found

    def _translate(self, event: Event) -> list[Event]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            if not (opened := sdl.open_controller(event.device_index)):
                return []
            pad, kind = opened
            self._labels[pad] = _LABELS.get(kind, XBOX)
            return [Event(PAD_ADDED, labels=self._labels[pad])]
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            sdl.close_controller(event.instance_id)  # SDL has let go of its buttons already
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            kind = PAD_DOWN if event.type == pygame.CONTROLLERBUTTONDOWN else PAD_UP
            if name := _BUTTONS.get(event.button):
                return [self._event(kind, event.instance_id, name)]
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            return self._lean(event.instance_id, event.axis, event.value)
        return [event]

    def _lean(self, pad: int, axis: int, value: int) -> list[Event]:
        """A stick points one way at a time, so a diagonal does not move the focus twice."""
        way, found = _AXES[axis][value > 0], []
        part = pad, axis == pygame.CONTROLLER_AXIS_TRIGGERLEFT
        leaning = self._leaning.get(part)
        if leaning and leaning[0] == axis and (leaning[1] != way or abs(value) < _CENTRED):
            found.append(self._event(PAD_UP, pad, self._leaning.pop(part)[1]))
        if part not in self._leaning and abs(value) > _PUSHED:
            self._leaning[part] = axis, way
            found.append(self._event(PAD_DOWN, pad, way))
        return found

    def _event(self, kind: int, pad: int, name: str) -> Event:
        return Event(kind, key=name, labels=self._labels.get(pad, XBOX))

    def _keep_awake(self, until: float) -> None:
        self._awake_until = until
        with contextlib.suppress(pygame.error):
            pygame.display.set_allow_screensaver(until == math.inf)

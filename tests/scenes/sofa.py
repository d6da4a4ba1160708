"""SDL's virtual controller, worked through the real main loop on the driver's clock."""

import ctypes
from collections import deque

import pygame

from scenes import loop
from scenes.ui.system import sdl

WAYS = ("left", "right", "up", "down")
NUMBERS = {"a": 0, "b": 1, "x": 2, "y": 3, "select": 4, "start": 6, "lb": 9, "rb": 10}
NUMBERS |= {"up": 11, "down": 12, "left": 13, "right": 14}


def routes(driver):
    """Return the shortest way by the arrows from the focus to each spot that they reach."""
    ui, controls = driver.ui, driver.app.controls
    start = ui.focus
    found, waiting = {start: []}, deque([start])
    while waiting:
        here = waiting.popleft()
        for way in WAYS:
            ui.focus = here
            if way in WAYS[:2] and ui.find(here).nudge and ui.find(here).slide:
                continue  # it would move a slider
            controls.key(way)
            if ui.focus not in found and ui.find(ui.focus):
                found[ui.focus] = [*found[here], way]
                waiting.append(ui.focus)
    ui.focus = start
    return found


class Sofa:
    def __init__(self, driver, monkeypatch):
        self.driver, self._sdl, self._loop = driver, sdl.library(), loop.Loop(driver.app)
        monkeypatch.setattr(loop, "clock", lambda: driver.ui.now + 0.02)
        monkeypatch.setattr(loop.gc, "freeze", lambda: None)
        monkeypatch.setattr(driver.app, "show", lambda: None)
        # The dummy window never has the focus.
        self._sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        pygame.event.clear()
        driver.ui.wake_at(0)
        self.turn()

    def plug_in(self):
        self._index = self._sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self._stick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        self.turn()

    def unplug(self):
        self._sdl.SDL_JoystickDetachVirtual(self._index)
        self.turn()
        self._sdl.SDL_JoystickClose(self._stick)

    def turn(self, seconds=0):
        self.driver.ui.now += seconds
        self._loop._turn()
        self._loop._turn()

    def hold(self, button, down=True):
        self._sdl.SDL_JoystickSetVirtualButton(self._stick, NUMBERS[button], down)
        self.turn()

    def lean(self, *axes):
        for axis, value in enumerate(axes):
            self._sdl.SDL_JoystickSetVirtualAxis(self._stick, axis, round(value * 32767))
        self.turn()

    def press(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.hold(button, down=False)
            self.driver.settle()

    def go_to(self, spot_id):
        for _ in range(20):  # the spots may change with the focus, as on a raised card
            self.press(*routes(self.driver)[spot_id][:1])
            if self.driver.ui.focus == spot_id:
                break
        assert self.driver.ui.focus == spot_id

    def choose(self, *spot_ids):
        for spot_id in spot_ids:
            self.go_to(spot_id)
            self.press("a")

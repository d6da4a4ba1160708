"""The way from an event of the mouse, keyboard, controller or window to what answers it."""

from collections.abc import Iterable
from pathlib import Path

import pygame
from pygame.event import Event

from game.reason import FudayaError, Reason
from saves.disk.files import require_ordinary
from scenes.manager import Manager
from scenes.ui.input import pad
from scenes.ui.input.keys import key_name
from scenes.ui.system.gamepads import PAD_ADDED, PAD_DOWN, PAD_UP

CLICKS_AND_KEYS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, PAD_DOWN)
_TEXT = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)
_STIRRING = (*CLICKS_AND_KEYS, *_TEXT, pygame.MOUSEWHEEL)
_UNCOVERED = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)
_LEFT_BEHIND = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_MOVING_KEYS = ("left", "right", "up", "down", "tab", "shift+tab", "page up", "page down")
_REPEATING = (*_MOVING_KEYS, "ctrl+z", "ctrl+y", ",", ".")
_APP_KEYS = ("f11", "alt+return", "m", "f1", "ctrl+v", "escape")  # they hurry nothing


class Router:
    """Offers each event to the app's own keys, then the controls, then the top scene."""

    def __init__(self, app: Manager) -> None:
        self._app, self._ui, self._controls = app, app.ui, app.controls
        self._by_touch = False  # a lifted finger has not left what it points at
        self._dropped: list[Path] = []

    def handle(self, events: Iterable[Event], now: float) -> None:
        app = self._app
        self._ui.now = now
        for event in events:
            app.answering |= event.type in CLICKS_AND_KEYS
            self._handle(event)
        app.answering = False
        if self._dropped:
            self._take_dropped()
        app.tick()

    def _handle(self, event: Event) -> None:
        app = self._app
        if event.type in _STIRRING:
            app.idle.stir()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            app.quit()
        elif event.type in _UNCOVERED:
            app.uncovered(resized=event.type == pygame.WINDOWSIZECHANGED)
        elif event.type == pygame.MOUSEMOTION:
            self._point(event)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            if event.button == pygame.BUTTON_LEFT:
                self._click(event)
        elif event.type == pygame.MOUSEWHEEL:
            if not self._controls.scroll(-event.y):
                app.top.wheel(-event.y)
        elif event.type in _TEXT:
            self._type(event)
        elif event.type == PAD_DOWN:
            self._press_button(event)
        elif event.type == PAD_ADDED:
            app.toast(Reason("common/ui.pad.added", **event.labels))
        elif event.type in (pygame.KEYUP, PAD_UP):
            app.held.pop(event.key, None)
        elif event.type == pygame.DROPFILE:
            self._dropped.append(Path(event.file))
        elif event.type in _LEFT_BEHIND:
            self._controls.let_go()
            app.held.clear()
            app.idle.in_front = False
        elif event.type == pygame.WINDOWFOCUSGAINED:
            app.idle.in_front = True
        elif event.type == pygame.WINDOWLEAVE and not (self._ui.pressed or self._by_touch):
            self._ui.pointer = (-9999, -9999)
        else:
            return
        app.stale = True

    def _point(self, event: Event) -> None:
        ui, density, before = self._ui, self._app.window.density, self._ui.pointer
        self._by_touch = getattr(event, "touch", False)
        self._lead_by({})
        self._controls.move(ui.to_units((event.pos[0] * density, event.pos[1] * density)))
        # A window that opens under a resting pointer is told where it is, and that is not input.
        if ui.view.collidepoint(before) and before != ui.pointer:
            self._app.idle.stir()

    def _click(self, event: Event) -> None:
        self._point(event)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._app.hurry()
            self._controls.press()
        else:
            if self._app.stale:
                self._app.lay_out()
            self._controls.release(by_touch=self._by_touch)

    def _lead_by(self, labels: dict[str, str]) -> None:
        if labels != self._ui.pad:
            self._ui.pad = labels
            pygame.mouse.set_visible(not labels)

    def _type(self, event: Event) -> None:
        app = self._app
        self._lead_by({})
        if app.stale:
            app.lay_out()
        if (typist := self._controls.typist) and typist.type(event):
            return
        if event.type == pygame.KEYDOWN:
            repeated, app.held[event.key] = event.key in app.held, key_name(event)
            self._press_key(key_name(event), repeated=repeated)

    def _press_button(self, event: Event) -> None:
        """The first press after the mouse or the keyboard only shows the focus and the marks."""
        app, button, was_leading = self._app, event.key, bool(self._ui.pad)
        name, key = f"pad {button}", pad.AS_KEYS.get(button, "")
        repeated, app.held[button] = button in app.held, name
        self._lead_by(event.labels)
        self._ui.by_keyboard = True
        if (repeated and key not in _REPEATING) or not (was_leading or key in _APP_KEYS):
            return
        app.hurry(name)
        if not self._controls.button(button, repeated=repeated) and key:
            self._act_on(key, repeated=repeated)

    def _press_key(self, name: str, *, repeated: bool) -> None:
        if repeated and name not in _REPEATING:
            return  # a key held a little too long must not end three turns
        if name not in _APP_KEYS:
            self._app.hurry(name)
        self._act_on(name, repeated=repeated)

    def _act_on(self, name: str, *, repeated: bool) -> None:
        app, settings = self._app, self._app.settings
        if name in ("f11", "alt+return"):
            app.configure(fullscreen=not settings.fullscreen)
        elif name == "m":
            app.configure(muted=not settings.muted)
            app.toast(Reason("common/ui.muted" if settings.muted else "common/ui.unmuted"))
        elif name == "f1":
            app.screens.key_list()
        elif name == "ctrl+v" and app.top.opens_pasted_records:
            app.screens.paste_record()
        elif name == "escape" and self._controls.typist and app.top.opaque and not self._ui.pad:
            self._controls.leave_field()
        elif name == "escape":
            app.top.escape()
        elif not self._controls.key(name, repeated=repeated):
            app.top.key(name)

    def _take_dropped(self) -> None:
        paths, self._dropped = self._dropped, []
        try:
            for path in paths:
                require_ordinary(path)  # reading a pipe would never end
        except FudayaError as error:
            self._app.refuse(error.reason)
            return
        if not self._app.top.dropped(paths):
            self._app.screens.dropped(paths)

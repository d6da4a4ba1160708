"""The scene manager: a stack of scenes, and the way from an event to a frame."""

import contextlib
from collections.abc import Iterable
from pathlib import Path

import pygame
from pygame.event import Event

from assets.wording.words import Wordable
from game.reason import FudayaError, Reason
from saves.disk import unsaved
from saves.disk.files import require_ordinary
from saves.settings import SettingsFile
from scenes.navigation import Screens
from scenes.scene_hooks import SceneHooks
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.idle_motion import IdleMotion
from scenes.ui.frame.painter import Painter
from scenes.ui.input import pad
from scenes.ui.input.controls import Controls
from scenes.ui.input.keys import key_name
from scenes.ui.system import clock
from scenes.ui.system.gamepads import PAD_ADDED, PAD_DOWN, PAD_UP
from scenes.ui.system.sound import Sound
from scenes.ui.system.worker import Worker
from scenes.ui.widgets.toasts import Messages
from scenes.window import Window

PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "none": 0.0}
_REPEATING = (
    "left",
    "right",
    "up",
    "down",
    "tab",
    "shift+tab",
    "ctrl+z",
    "ctrl+y",
    ",",
    ".",
    "page up",
    "page down",
)
_APP_KEYS = ("f11", "alt+return", "m", "f1", "ctrl+v", "escape")  # they hurry nothing
_TEXT = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)
INPUT = (
    *_TEXT,
    PAD_DOWN,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEMOTION,
    pygame.MOUSEWHEEL,
)
CLICKS_AND_KEYS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, PAD_DOWN)
_UNCOVERED = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)
_LEFT_BEHIND = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_SAVE_SIZE_AFTER = 1.0
_PROGRESS_EVERY = 0.1


class Manager:
    """The `app` of every scene. It imports no screen: `scenes/app.py` gives it `screens`."""

    screens: Screens

    def __init__(self, window: Window, settings_file: SettingsFile, notices: list[Reason]) -> None:
        self.window = window
        self.settings = settings_file.settings
        self.notices = notices
        self.ui = Canvas()
        self.idle = IdleMotion(self.ui)
        self.sound = Sound(self.settings)
        self.workers = tuple(Worker(lambda error: self.toast(error.reason)) for _ in range(3))
        # Thinking, files and the download: none of them ever waits for another.
        self.worker, self.files, self.network = self.workers
        self.stack: list[SceneHooks] = []
        self.running = True
        self.controls = Controls(self.ui, self.sound, self.refuse)
        self._settings_file = settings_file
        self._messages = Messages(notices)
        self._painter = Painter()
        self._stale = True  # something happened since the last layout
        self._held: dict[
            int | str, str
        ] = {}  # the keys and buttons that are down, with their names
        self._by_touch = False  # a lifted finger has not left what it points at
        self._answering = False  # input, with nothing yet to show for it
        self._dropped: list[Path] = []
        self.hour = clock.this_hour()  # each new one brings a frame
        self._resized_at: float | None = None
        self._apply_settings()
        self.ui.resize(window.surface().size)

    # For scenes

    @property
    def top(self) -> SceneHooks:
        return self.stack[-1]

    def push(self, scene: SceneHooks) -> None:
        self.dim()
        if self.stack:
            self.top.left_at = self.ui.focus if self.ui.by_keyboard else ""
        self.stack.append(scene)
        self._changed()

    def dim(self) -> None:
        """Begin to darken the screen at once, since making the next takes some frames' time."""
        if self._answering and self.ui.pace:
            self._answering = False
            self._painter.dim(self.window.surface())
            self.window.flip()

    def remove(self, scene: SceneHooks) -> None:
        """Close a scene, and any over it. The title screen lies beneath them all."""
        if scene in self.stack:
            if scene.opaque:
                self.dim()
            self._close_from(self.stack.index(scene))
            if self.stack:
                self._changed()
            else:
                self.go_home()

    def go(self, scene: SceneHooks) -> None:
        """Close every scene, and show this one."""
        self.dim()
        self._close_from(0)
        self.push(scene)

    def go_home(self) -> None:
        self.dim()
        self.screens.home()

    def quit(self, *, anyway: bool = False) -> None:
        """End the program, but ask first if that would lose a save that has failed."""
        if anyway or unsaved.retry(now=True) is None:
            self.running = False
        else:
            self.screens.ask_to_quit()

    def toast(self, message: Wordable) -> None:
        """Say something for a few seconds. What must not be missed goes in `notices`."""
        self._messages.toast(message, self.ui.now)

    def refuse(self, why: Wordable) -> None:
        self.sound.play("refuse")
        self.toast(why)

    def holds(self, *keys: str) -> bool:
        return any(key in keys for key in self._held.values())

    def configure(self, **changes: object) -> None:
        """Change settings, at once and for later launches."""
        for name, value in changes.items():
            setattr(self.settings, name, value)
        self._apply_settings()
        self._settings_file.save()

    # For the main loop

    def handle(self, events: Iterable[Event], now: float) -> None:
        self.ui.now = now
        for event in events:
            self._answering |= event.type in CLICKS_AND_KEYS and not self._painter.is_blank
            self._handle(event)
        self._answering = False
        if self._dropped:
            self._take_dropped()
        for worker in self.workers:
            self._stale |= worker.deliver()
        if self._resized_at is not None and now > self._resized_at + _SAVE_SIZE_AFTER:
            self._remember_size()
        if (hour := clock.this_hour()) != self.hour:
            self.hour, self._stale = hour, True
        told = len(self.notices)
        unsaved.retry()
        self._stale |= len(self.notices) != told
        self.sound.tick(now, self.ui.place if self.idle.awake else "")

    @property
    def busy(self) -> bool:
        """Some scene is waiting for a worker."""
        return any(worker.busy for worker in self.workers)

    @property
    def wants_frame(self) -> bool:
        return self._stale or self.ui.now >= self.ui.next_frame

    def lay_out(self, answering: bool = False) -> None:
        """Have the scenes draw, so that the spots are those of the present state.

        A frame that is `answering` a click or a key leaves finishing touches to the next.
        """
        ui = self.ui
        if (size := self.window.surface().size) != ui.size:
            ui.resize(size)
            self._painter.forget()
        for _ in range(1 if answering else 3):  # what is hot changes what is drawn, and so on
            ui.begin(answering)
            self.top.update(ui)
            first = max((n for n, scene in enumerate(self.stack) if scene.opaque), default=0)
            for scene in self.stack[first:]:
                ui.covered = scene is not self.top
                scene.draw(ui)
            ui.covered = False
            self._messages.draw(ui)
            if not self.controls.follow() or ui.next_frame <= ui.now:  # the next is soon enough
                break
        self._stale = False
        if answering:
            ui.wake_at(ui.now)
        if self.busy:
            ui.wake_at(ui.now + _PROGRESS_EVERY)
        field = ui.find(ui.focus) if self.controls.typist else None
        self.window.type_at(pygame.Rect(ui.pixel_box(field.box)) if field else None)

    def show(self) -> None:
        if changed := self._painter.paint(self.window.surface(), self.idle.layers()):
            self.window.flip(changed)

    def drop_scenes(self) -> None:
        """After a fault, let each scene save and let go of what it can."""
        while self.stack:
            with contextlib.suppress(Exception):
                self.stack.pop().closed()

    def close(self) -> None:
        self._close_from(0)
        if self._resized_at is not None:
            self._remember_size()
        for worker in self.workers:
            worker.close()
        self.sound.close()

    def _close_from(self, depth: int) -> None:
        while len(self.stack) > depth:
            self.stack.pop().closed()

    def _changed(self) -> None:
        self._stale = True
        self.controls.reset(self.top.left_at)
        self.top.shown()

    def _apply_settings(self) -> None:
        self.ui.language = self.settings.spoken()
        self.ui.set_large_text(self.settings.large_text)
        self.ui.pace = PACES[self.settings.speed]
        self.window.set_fullscreen(self.settings.fullscreen)
        self.window.system.title = self.ui.say(Reason("common/ui.window"))

    def _remember_size(self) -> None:
        self._resized_at = None
        if (size := self.window.own_size()) and size != self.settings.window:
            self.configure(window=size)

    def _handle(self, event: Event) -> None:
        if event.type in INPUT and event.type != pygame.MOUSEMOTION:
            self.idle.stir()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in _UNCOVERED:
            self._painter.forget()
            if event.type == pygame.WINDOWSIZECHANGED:
                self._resized_at = self.ui.now
        elif event.type == pygame.MOUSEMOTION:
            self._point(event)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            if event.button == pygame.BUTTON_LEFT:
                self._click(event)
        elif event.type == pygame.MOUSEWHEEL:
            if not self.controls.scroll(-event.y):
                self.top.wheel(-event.y)
        elif event.type in _TEXT:
            self._type(event)
        elif event.type == PAD_DOWN:
            self._press_button(event)
        elif event.type == PAD_ADDED:
            self.toast(Reason("common/ui.pad.added", **event.labels))
        elif event.type in (pygame.KEYUP, PAD_UP):
            self._held.pop(event.key, None)
        elif event.type == pygame.DROPFILE:
            self._dropped.append(Path(event.file))
        elif event.type in _LEFT_BEHIND:
            self.controls.let_go()
            self._held.clear()
            self.idle.in_front = False
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self.idle.in_front = True
        elif event.type == pygame.WINDOWLEAVE and not (self.ui.pressed or self._by_touch):
            self.ui.pointer = (-9999, -9999)
        else:
            return
        self._stale = True

    def _point(self, event: Event) -> None:
        density, before = self.window.density, self.ui.pointer
        self._by_touch = getattr(event, "touch", False)
        self._lead_by({})
        self.controls.move(self.ui.to_units((event.pos[0] * density, event.pos[1] * density)))
        # A window that opens under a resting pointer is told where it is, and that is not input.
        if self.ui.view.collidepoint(before) and before != self.ui.pointer:
            self.idle.stir()

    def _click(self, event: Event) -> None:
        self._point(event)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._hurry()
            self.controls.press()
        else:
            if self._stale:
                self.lay_out()
            self.controls.release(by_touch=self._by_touch)

    def _hurry(self, key: str = "") -> None:
        self.controls.guard.pressing(key)
        self._messages.clear_toast()
        self.top.hurry()
        self.lay_out()

    def _lead_by(self, labels: dict[str, str]) -> None:
        if labels != self.ui.pad:
            self.ui.pad = labels
            pygame.mouse.set_visible(not labels)

    def _type(self, event: Event) -> None:
        self._lead_by({})
        if self._stale:
            self.lay_out()
        if (typist := self.controls.typist) and typist.type(event):
            return
        if event.type == pygame.KEYDOWN:
            repeated, self._held[event.key] = event.key in self._held, key_name(event)
            self._press_key(key_name(event), repeated=repeated)

    def _press_button(self, event: Event) -> None:
        """The first press after the mouse or the keyboard only shows the focus and the marks."""
        button, name, was_leading = event.key, f"pad {event.key}", bool(self.ui.pad)
        repeated, self._held[button] = button in self._held, name
        key = pad.AS_KEYS.get(button, "")
        self._lead_by(event.labels)
        self.ui.by_keyboard = True
        if (repeated and key not in _REPEATING) or not (was_leading or key in _APP_KEYS):
            return
        self._hurry(name)
        if not self.controls.button(button, repeated=repeated) and key:
            self._act_on(key, repeated=repeated)

    def _press_key(self, name: str, *, repeated: bool) -> None:
        if repeated and name not in _REPEATING:
            return  # a key held a little too long must not end three turns
        if name not in _APP_KEYS:
            self._hurry(name)
        self._act_on(name, repeated=repeated)

    def _act_on(self, name: str, *, repeated: bool) -> None:
        if name in ("f11", "alt+return"):
            self.configure(fullscreen=not self.settings.fullscreen)
        elif name == "m":
            self.configure(muted=not self.settings.muted)
            self.toast(Reason("common/ui.muted" if self.settings.muted else "common/ui.unmuted"))
        elif name == "f1":
            self.screens.key_list()
        elif name == "ctrl+v" and self.top.opens_pasted_records:
            self.screens.paste_record()
        elif name == "escape" and self.controls.typist and self.top.opaque and not self.ui.pad:
            self.controls.leave_field()
        elif name == "escape":
            self.top.escape()
        elif not self.controls.key(name, repeated=repeated):
            self.top.key(name)

    def _take_dropped(self) -> None:
        paths, self._dropped = self._dropped, []
        try:
            for path in paths:
                require_ordinary(path)  # reading a pipe would never end
        except FudayaError as error:
            self.refuse(error.reason)
            return
        if not self.top.dropped(paths):
            self.screens.dropped(paths)

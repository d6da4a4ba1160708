"""The scene manager: a stack of scenes, what they share, and the making of a frame."""

import contextlib

import pygame

from assets.wording.words import Wordable
from game.reason import Reason
from saves.disk import unsaved
from saves.settings import SettingsFile
from scenes.navigation import Screens
from scenes.scene_hooks import SceneHooks
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.idle_motion import IdleMotion
from scenes.ui.frame.painter import Painter
from scenes.ui.input.controls import Controls
from scenes.ui.system import clock
from scenes.ui.system.sound import Sound
from scenes.ui.system.worker import Worker
from scenes.ui.widgets.toasts import Messages
from scenes.window import Window

PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "none": 0.0}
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
        self.stale = True  # something happened since the last layout
        self.held: dict[int | str, str] = {}  # the names of the keys and buttons that are down
        self.answering = False  # input, with nothing yet to show for it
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
        if self.answering and self.ui.pace and not self._painter.is_blank:
            self.answering = False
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
        return any(key in keys for key in self.held.values())

    def configure(self, **changes: object) -> None:
        """Change settings, at once and for later launches."""
        for name, value in changes.items():
            setattr(self.settings, name, value)
        self._apply_settings()
        self._settings_file.save()

    # For the router and the main loop

    def hurry(self, key: str = "") -> None:
        """Finish what is moving, so that a press meets the screen at rest."""
        self.controls.guard.pressing(key)
        self._messages.clear_toast()
        self.top.hurry()
        self.lay_out()

    def uncovered(self, *, resized: bool) -> None:
        self._painter.forget()
        if resized:
            self._resized_at = self.ui.now

    def tick(self) -> None:
        """Take in what happens without the player: finished work, and the passing of time."""
        now = self.ui.now
        for worker in self.workers:
            self.stale |= worker.deliver()
        if self._resized_at is not None and now > self._resized_at + _SAVE_SIZE_AFTER:
            self._remember_size()
        if (hour := clock.this_hour()) != self.hour:
            self.hour, self.stale = hour, True
        told = len(self.notices)
        unsaved.retry()
        self.stale |= len(self.notices) != told
        self.sound.tick(now, self.ui.place if self.idle.awake else "")

    @property
    def busy(self) -> bool:
        """Some scene is waiting for a worker."""
        return any(worker.busy for worker in self.workers)

    @property
    def wants_frame(self) -> bool:
        return self.stale or self.ui.now >= self.ui.next_frame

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
        self.stale = False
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
        self.stale = True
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

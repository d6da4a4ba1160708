"""Plays the real scenes through pygame events, on a clock of its own."""

import argparse

import pygame
from pygame.event import Event

from saves.settings import SettingsFile
from scenes.app import build
from scenes.router import Router
from scenes.ui.draw import card_masters
from scenes.ui.input.click_guard import DOUBLE_CLICK
from scenes.ui.system.gamepads import PAD_DOWN, PAD_UP, XBOX
from scenes.window import Window
from tools.commands import play

MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}


class DenseWindow(Window):
    """A window of any size, with `dots` pixels to each point of the mouse."""

    dots = 1
    points = (1366, 768)
    _surface = None

    def surface(self):
        size = (round(self.points[0] * self.dots), round(self.points[1] * self.dots))
        if self._surface is None or self._surface.size != size:
            self._surface = pygame.Surface(size, 0, 32)
        return self._surface

    @property
    def density(self):
        return self.dots

    def flip(self, parts=()):
        pass


class Driver:
    """Animations are off unless `speed` says otherwise. Other keywords are settings too."""

    def __init__(self, *words, size=(1366, 768), density=1, speed="none", **settings):
        notices = []
        file = SettingsFile(notices)
        for name, value in {"speed": speed, **settings}.items():
            setattr(file.settings, name, value)
        self.window = DenseWindow(file.settings)
        self.window.points, self.window.dots = size, density
        self.app = build(self.window, file, notices)
        self.router = Router(self.app)
        self.ui = self.app.ui
        self.open = True
        parser = argparse.ArgumentParser()
        play.add_arguments(parser)
        play.enter(self.app, parser.parse_args([str(word) for word in words]))
        self.settle()

    @property
    def scene(self):
        return self.app.top

    def quit(self):
        if self.open:
            self.open = False
            self.app.close()
            self.window.system.destroy()

    # Time

    def send(self, *events, seconds=1 / 60):
        """Run one frame."""
        self.router.handle(events, self.ui.now + seconds)
        self.app.lay_out()

    def settle(self, limit=20_000):
        """Run until the worker is done and nothing moves, or is due to within two seconds."""
        for _ in range(limit):
            while self.app.busy:
                for worker in self.app.workers:
                    worker.deliver(wait=1)
            card_masters.wait()
            self.send()
            wait = self.ui.next_frame - self.ui.now
            if not self.app.busy:
                if wait > 2:
                    return
                self.ui.now += max(wait, 0.1)
        raise AssertionError("the screen never came to rest")

    # Looking

    def spots(self, prefix=""):
        return [spot.id for spot in self.ui.spots if spot.id.startswith(prefix)]

    def spot(self, spot_id):
        spot = self.ui.find(spot_id)
        assert spot, f"no {spot_id!r} among {self.spots()}"
        return spot

    def says(self, words):
        return any(self.ui.say(words) in line for line in self.ui.texts)

    def picture(self):
        """Paint the frame, and return the window's surface."""
        self.app.show()
        return self.window.surface()

    def screenshot(self, path):
        pygame.image.save(self.picture(), path)

    # The mouse

    def place(self, target):
        """Return a point of the window at a spot, where nothing covers it, or at (x, y) units."""
        if isinstance(target, str):
            spot = self.spot(target)
            shares = (0.5, 0.3, 0.7, 0.15, 0.85, 0.06, 0.94)
            box = spot.box
            points = [(box.x + box.w * a, box.y + box.h * b) for b in shares for a in shares]
            target = next((point for point in points if self.ui.under(point) is spot), None)
            assert target, f"{spot.id!r} is covered"
        return tuple(pixel / self.window.dots for pixel in self.ui.to_pixels(target))

    def hover(self, target):
        position = self.place(target)
        self.send(Event(pygame.MOUSEMOTION, pos=position))
        return position

    def tap(self, target):
        """A finger moves the pointer only as it lands."""
        at = {"pos": self.place(target), "touch": True, "button": pygame.BUTTON_LEFT}
        self.send(Event(pygame.MOUSEMOTION, **at), Event(pygame.MOUSEBUTTONDOWN, **at))
        self.send(Event(pygame.MOUSEBUTTONUP, **at), Event(pygame.WINDOWLEAVE))
        self.settle()
        self.ui.now += DOUBLE_CLICK + 0.01

    def button(self, down, position):
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        self.send(Event(kind, pos=position, button=pygame.BUTTON_LEFT))

    def click(self, target, settle=True):
        position = self.hover(target)
        self.button(True, position)
        self.button(False, position)
        if settle:
            self.settle()
            self.ui.now += DOUBLE_CLICK + 0.01  # or the next would be half of a double click

    def drag(self, source, target):
        self.button(True, self.hover(source))
        self.button(False, self.hover(target))
        self.settle()

    def wheel(self, notches):
        self.send(Event(pygame.MOUSEWHEEL, x=0, y=-notches))

    # Everything else

    def press(self, *names, settle=True):
        for name in names:
            *held, key = name.split("+")
            key, mod = pygame.key.key_code(key), sum(MODIFIERS[word] for word in held)
            self.send(*(Event(kind, key=key, mod=mod) for kind in (pygame.KEYDOWN, pygame.KEYUP)))
            if settle:
                self.settle()

    def hold(self, button, down=True):
        self.send(Event(PAD_DOWN if down else PAD_UP, key=button, labels=XBOX))

    def pad(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.hold(button, down=False)
            self.settle()

    def tab_to(self, spot_id):
        for _ in range(len(self.ui.spots) + 20):
            if self.ui.by_keyboard and self.ui.focus == spot_id:
                return
            self.press("tab")
        raise AssertionError(f"Tab never reaches {spot_id!r}")

    def type(self, words):
        self.send(Event(pygame.TEXTINPUT, text=words))

    def drop(self, *paths):
        self.send(*(Event(pygame.DROPFILE, file=str(path)) for path in paths))
        self.settle()

    def resize(self, size):
        self.window.points = size
        self.send(Event(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1]))

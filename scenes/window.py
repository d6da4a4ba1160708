"""The system's window: its size, density, fullscreen and text input."""

import os
import sys
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.reason import FudayaError, Reason
from saves.settings import Settings
from scenes.ui.system import sdl

SMALLEST = (960, 600)
# Shares of the screen's height, enough for Windows at 175% on 1080 lines.
_TITLE_BAR, _TASK_BAR = 0.05, 0.08


class Window:
    """The one window. It opens where all of it can be reached."""

    def __init__(self, settings: Settings) -> None:
        # Everything in pixels. With SDL's own scaling, the screen and the window differ in units.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "fudaya"  # pygame names it after the script
        try:
            _open_display()
            pygame.font.init()
            box = _first_box(settings.window)
            self.system = pygame.Window(
                "Fudaya", box.size, box.topleft, resizable=True, allow_high_dpi=True
            )
            least = zip(SMALLEST, box.size, strict=True)  # Wayland and macOS count in points
            across, down = (min(round(side / self.density), most) for side, most in least)
            self.system.minimum_size = across, down
            self.fullscreen = self._was_maximised = False
            self.set_fullscreen(settings.fullscreen)
            self.surface()
        except pygame.error as error:
            raise FudayaError(Reason("common/cli.play.no_window", why=str(error))) from error
        pygame.key.stop_text_input()
        self._typing_at: pygame.Rect | None = None

    def surface(self) -> Surface:
        return self.system.get_surface()

    def flip(self, parts: Sequence[Rect] = ()) -> None:
        """Show the surface, or only the `parts` that changed. All of 4K takes half a frame."""
        if parts:
            sdl.flip_parts(self.system, parts)
        else:
            self.system.flip()

    @property
    def density(self) -> float:
        """Pixels to a point of the mouse's coordinates."""
        return self.surface().width / max(1, self.system.size[0])

    def set_fullscreen(self, on: bool) -> None:
        """On Wayland, SDL comes back to a maximised window at a size that ends the connection."""
        if on == self.fullscreen:
            return
        self.fullscreen = on
        if on:
            wayland = pygame.display.get_driver() == "wayland"
            self._was_maximised = wayland and sdl.is_maximised(self.system)
            if self._was_maximised:
                self.system.restore()
            self.system.set_fullscreen(desktop=True)
        else:
            self.system.set_windowed()
            if self._was_maximised:
                self.system.maximize()

    def own_size(self) -> tuple[int, int] | None:
        """Return the size to open with next. macOS's own full screen shows only in its size."""
        width, height = self.system.size
        covers = sys.platform == "darwin" and height > sdl.work_area().height
        return None if self.fullscreen or covers else (width, height)

    def type_at(self, pixels: pygame.Rect | None) -> None:
        """Open the IME beside a field, or close it so that letters are shortcuts again."""
        if pixels == self._typing_at:
            return
        self._typing_at = pixels
        pygame.key.stop_text_input()
        if sys.platform != "linux":  # Fcitx sends all of a long text unasked, in pieces
            sdl.hear_whole_compositions(bool(pixels))
        if pixels:
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect([round(length / self.density) for length in pixels])


def _open_display() -> None:
    if sys.platform == "linux":  # named, or SDL would settle for a driver with no screen
        wayland = "WAYLAND_DISPLAY" in os.environ
        os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11" if wayland else "x11")
    pygame.display.init()
    if pygame.display.get_driver() == "wayland" and not sdl.has_opengl():
        pygame.display.quit()  # SDL can show nothing there without it, and would crash
        os.environ["SDL_VIDEODRIVER"] = "x11"
        if "DISPLAY" not in os.environ:
            raise FudayaError(Reason("common/cli.play.no_opengl"))
        pygame.display.init()
    if pygame.display.get_driver() == "x11":  # showing a surface through OpenGL costs 90 MB
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def placed(wanted: tuple[int, int] | None, screen: tuple[int, int], work: Rect) -> Rect:
    """Return where the window goes: in the middle of `work`, with room for its frame."""
    room = work.copy()
    if room.size == screen:  # the system did not say where its task bar is
        room.height -= round(_TASK_BAR * screen[1])
    title_bar = round(_TITLE_BAR * screen[1])
    room.update(room.left, room.top + title_bar, room.width, room.height - title_bar)
    if wanted is None:
        width = round(min(0.85 * screen[0], 0.85 * screen[1] * 16 / 9, room.height * 16 / 9))
        wanted = (width, width * 9 // 16)
    sides = zip(SMALLEST, wanted, room.size, strict=True)
    box = Rect(0, 0, *(min(max(least, side), most) for least, side, most in sides))
    box.center = room.center
    box.topleft = max(box.left, room.left), max(box.top, room.top)
    return box


def _first_box(wanted: tuple[int, int] | None) -> Rect:
    work = sdl.work_area()
    if wanted and sys.platform == "linux":  # a window manager fits the frame itself
        box = Rect(0, 0, *map(max, wanted, SMALLEST)).move_to(center=work.center)
        if work.contains(box):
            return box
    return placed(wanted, pygame.display.get_desktop_sizes()[0], work)

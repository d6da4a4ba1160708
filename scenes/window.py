"""The system's window: its size, density, fullscreen and text input."""

import os
import sys

import pygame
from pygame import Surface

from game.reason import FudayaError, Reason
from saves.settings import Settings

SMALLEST = (960, 600)


class Window:
    def __init__(self, settings: Settings) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "fudaya"  # pygame names it after the script
        if sys.platform == "linux":  # named, or SDL would settle for a driver with no screen
            wayland = "WAYLAND_DISPLAY" in os.environ
            os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11" if wayland else "x11")
        try:
            pygame.display.init()
            pygame.font.init()
            if pygame.display.get_driver() == "x11":
                # Showing a software surface through OpenGL costs 90 MB. Wayland needs it.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            size = _fitted(settings.window)
            self.system = pygame.Window("Fudaya", size, resizable=True, allow_high_dpi=True)
            self.system.minimum_size = SMALLEST
            self.fullscreen = False
            self.set_fullscreen(settings.fullscreen)
            self.surface()
        except pygame.error as error:
            raise FudayaError(Reason("cli.play.no_window", why=str(error))) from error
        pygame.key.stop_text_input()
        pygame.key.set_repeat(400, 45)
        self._typing_at: pygame.Rect | None = None

    def surface(self) -> Surface:
        return self.system.get_surface()

    def flip(self) -> None:
        self.system.flip()

    @property
    def density(self) -> float:
        """Pixels to a point of the mouse's coordinates."""
        return self.surface().width / max(1, self.system.size[0])

    def set_fullscreen(self, on: bool) -> None:
        if on != self.fullscreen:
            self.fullscreen = on
            if on:
                self.system.set_fullscreen(desktop=True)
            else:
                self.system.set_windowed()

    def type_at(self, pixels: pygame.Rect | None) -> None:
        """Open the IME beside a field, or close it so that letters are shortcuts again."""
        if pixels == self._typing_at:
            return
        self._typing_at = pixels
        pygame.key.stop_text_input()
        if pixels:
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect([round(length / self.density) for length in pixels])


def _fitted(wanted: tuple[int, int] | None) -> tuple[int, int]:
    across, down = pygame.display.get_desktop_sizes()[0]
    if wanted is None:
        width = round(min(0.85 * across, 0.85 * down * 16 / 9))
        wanted = (width, width * 9 // 16)
    return max(SMALLEST[0], min(wanted[0], across)), max(SMALLEST[1], min(wanted[1], down))

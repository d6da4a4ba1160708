"""What a scene draws on. A frame is a list of surfaces and spots, painted afterwards."""

import math
import re
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pygame import FRect, Surface

from assets.art_files import FontName
from assets.wording.words import word
from game.reason import Language, Reason
from scenes.ui.frame.clock import Clock
from scenes.ui.frame.spot import Point, Spot
from scenes.ui.frame.stage import PixelBox, Viewport
from scenes.ui.frame.surfaces import store

Sway = Callable[[float], tuple[float, float, float]]  # from a time: across, down and opacity
LEGIBLE, LARGE = 20, 26  # units: 14 and 18 pixels at 1366 x 768
_KEY = re.compile(r" ?[(（]([FHLP,.]|Ctrl\+.|Pg..|F11)[)）]")
_LEAST_PIXELS = 12  # in a small window, captions keep this size wherever they have the room


class Layer(NamedTuple):
    """One surface at its place in the window."""

    surface: Surface | None  # None darkens the box by `alpha`
    box: PixelBox
    alpha: int
    clip: PixelBox | None


class Line(NamedTuple):
    """A line of text as it was drawn, for tests and benchmarks to judge."""

    words: str
    font: FontName
    pixels: int  # the size of the font
    layer: Layer


class Drawn(NamedTuple):
    """What a `steady` function added to a frame."""

    layers: list[Layer]
    spots: list[Spot]
    texts: list[str]
    cramped: list[str]
    lines: list[Line]


class Canvas(Viewport, Clock):
    """The `ui` that scenes draw on: this frame's layers and spots, the pointer and the clock."""

    def __init__(self) -> None:
        Viewport.__init__(self)
        Clock.__init__(self)
        self.language: Language = "en"
        self.large_text = False
        self.pointer: Point = (-9999, -9999)
        self.hot = ""  # the spot under the pointer, or in focus while the keyboard leads
        self.focus = ""
        self.pressed = ""
        self.dragged = ""
        self.by_keyboard = False  # or by a controller
        self.pad: dict[str, str] = {}  # the labels of a controller's buttons, while it leads

        self.layers: list[Layer] = []
        self.spots: list[Spot] = []
        self.texts: list[str] = []
        self.cramped: list[str] = []  # the texts that had to be cut short or made tiny
        self.lines: list[Line] = []
        self.sways: list[tuple[range, Sway, bool]] = []  # layers, their motion, and if covered
        self.place = ""  # the backdrop's name
        self.headroom = -math.inf  # a toast keeps below this, the foot of a screen's heading
        self.covered = False  # the scene being drawn lies under another, and takes no input
        self.drawn: dict[Hashable, Drawn] = {}  # by `steady`, in this frame and the last
        self.drawn_before: dict[Hashable, Drawn] = {}
        self._clip: FRect | None = None
        self._pixel_clip: PixelBox | None = None
        self._fade = 1.0

    @property
    def conditions(self) -> Hashable:
        """All that makes the same call draw differently, but for the pointer and the clock."""
        lettering = self.language, self.large_text, bool(self.pad)
        return self.size, lettering, self.covered, self._pixel_clip, self._fade

    @property
    def least(self) -> float:
        """The size, in units, at which the smallest caption is drawn."""
        return max(LARGE if self.large_text else LEGIBLE, _LEAST_PIXELS / self.scale)

    @property
    def least_px(self) -> int | None:
        """The size of this frame's smallest text, but for brushed ornament and cards' faces."""
        return min((line.pixels for line in self.lines if line.font != "brush"), default=None)

    def set_large_text(self, on: bool) -> None:
        if on != self.large_text:
            self.large_text = on
            store.clear()  # some surfaces have text drawn into them

    def spare(self) -> "Canvas":
        """Return an empty canvas that draws as this one does."""
        sheet = Canvas()
        sheet.size, sheet.scale, sheet.view = self.size, self.scale, self.view
        sheet.language, sheet.large_text, sheet.pad = self.language, self.large_text, self.pad
        return sheet

    def resize(self, size: tuple[int, int]) -> None:
        if size != self.size:
            super().resize(size)
            store.fit_window(size)
            self.finish_glides()

    def begin(self, answering: bool = False) -> None:
        super().begin(answering)
        self.layers, self.spots, self.texts, self.cramped, self.lines = [], [], [], [], []
        self.drawn_before, self.drawn = self.drawn, {}
        self.headroom = -math.inf
        self.sways.clear()

    def say(self, value: object) -> str:
        """While a controller leads, a message of ours drops its key, such as (H)."""
        words = word(value, self.language)
        return _KEY.sub("", words) if self.pad and isinstance(value, Reason) else words

    # Drawing

    def blit(self, surface: Surface, centre: Point, alpha: float = 1) -> None:
        """Show a surface pixel for pixel. It must not be changed afterwards."""
        if (opacity := round(255 * alpha * self._fade)) > 0:
            x, y = self.to_pixels(centre)
            width, height = surface.size
            box = (x - width // 2, y - height // 2, width, height)
            self.layers.append(Layer(surface, box, min(255, opacity), self._pixel_clip))

    def darken(self, amount: float) -> None:
        area = (0, 0, *self.size)
        self.layers.append(Layer(None, area, round(255 * amount * self._fade), self._pixel_clip))

    @contextmanager
    def clipped(self, box: FRect) -> Iterator[None]:
        """Keep drawing and spots inside `box`."""
        outer = self._clip, self._pixel_clip
        self._clip = box.clip(self._clip) if self._clip else box
        self._pixel_clip = self.pixel_box(self._clip)
        try:
            yield
        finally:
            self._clip, self._pixel_clip = outer

    @contextmanager
    def faded(self, alpha: float) -> Iterator[None]:
        outer = self._fade
        self._fade *= alpha
        try:
            yield
        finally:
            self._fade = outer

    # Input

    def add(self, spot: Spot) -> bool:
        """Make a spot live, and tell whether it is hot."""
        if self.covered:
            return False
        if self._clip:
            spot.box = spot.box.clip(self._clip)
        if spot.box.width or spot.keys:
            self.spots.append(spot)
        return spot.id == self.hot

    def is_hot(self, spot_id: str) -> bool:
        return self.hot == spot_id and not self.covered

    def find(self, spot_id: str) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.id == spot_id), None)

    def under(self, point: Point) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.box.collidepoint(point)), None)

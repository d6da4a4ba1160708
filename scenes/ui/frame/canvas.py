"""What a scene draws on. A frame is a list of surfaces and spots, painted afterwards.

Lengths are units of a 1920 x 1080 stage, centred in the window and scaled to fit it.
"""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec

from pygame import FRect, Surface

from assets.wording.words import word
from game.reason import Language
from scenes.ui.frame.spot import Point, Spot
from scenes.ui.frame.surfaces import store
from scenes.ui.frame.tween import Tween, Values

STAGE = FRect(0, 0, 1920, 1080)
PixelBox = tuple[int, int, int, int]
Sway = Callable[[float], tuple[float, float, float]]  # from a time: across, down and opacity
P = ParamSpec("P")


class Layer(NamedTuple):
    """One surface at its place in the window."""

    surface: Surface | None  # None darkens the box by `alpha`
    box: PixelBox
    alpha: int
    clip: PixelBox | None


class _Drawn(NamedTuple):
    """What a `steady` function added to the last frame."""

    layers: list[Layer]
    spots: list[Spot]
    texts: list[str]
    cramped: list[str]


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


class Canvas:
    """The `ui` that scenes draw on: this frame's layers and spots, the pointer and the clock."""

    def __init__(self) -> None:
        self.language: Language = "en"
        self.now = 0.0
        self.pace = 1.0  # multiplies every animation's length; 0 turns them off
        self.size = (0, 0)  # of the window, in pixels
        self.scale = 1.0  # pixels to a unit
        self.view = STAGE.copy()  # all of the window: larger than the stage unless it is 16:9

        self.pointer: Point = (-9999, -9999)
        self.hot = ""  # the spot under the pointer, or in focus while the keyboard leads
        self.focus = ""
        self.pressed = ""
        self.dragged = ""
        self.by_keyboard = False

        self.layers: list[Layer] = []
        self.spots: list[Spot] = []
        self.texts: list[str] = []
        self.cramped: list[str] = []  # the texts that had to be cut short or made tiny
        self.sways: list[tuple[range, Sway, bool]] = []  # layers, their motion, and if covered
        self.place = ""  # the backdrop's name
        self.headroom = -math.inf  # a toast keeps below this, the foot of a screen's heading
        self.next_frame = math.inf
        self.moving = False  # something is animating in this frame
        self.hurried = False  # by a click, or motion in the frame before: prefer speed to finish
        self.urgent = False  # this frame answers a click or a key, and can `afford` nothing
        self.covered = False  # the scene being drawn lies under another, and takes no input
        self._clip: FRect | None = None
        self._pixel_clip: PixelBox | None = None
        self._fade = 1.0
        self._spent: Counter[str] = Counter()
        self._tweens: dict[Hashable, Tween] = {}
        self._earlier: dict[Hashable, Tween] = {}
        self._drawn: dict[Hashable, _Drawn] = {}
        self._drawn_before: dict[Hashable, _Drawn] = {}

    def resize(self, size: tuple[int, int]) -> None:
        if size != self.size:
            self.size = size
            self.scale = max(0.05, min(size[0] / STAGE.width, size[1] / STAGE.height))
            self.view = around(STAGE.center, size[0] / self.scale, size[1] / self.scale)
            store.fit_window(size)
            self.finish_glides()

    def begin(self, urgent: bool = False) -> None:
        self.layers, self.spots, self.texts, self.cramped = [], [], [], []
        self.hurried, self.moving, self.next_frame = self.moving or urgent, False, math.inf
        self.urgent = urgent
        self._earlier, self._tweens = self._tweens, {}
        self._drawn_before, self._drawn = self._drawn, {}
        self.headroom = -math.inf
        self._spent.clear()
        self.sways.clear()

    def say(self, value: object) -> str:
        return word(value, self.language)

    # Geometry

    def px(self, length: float) -> int:
        return round(length * self.scale) if length * self.scale > 1 else 1

    def to_pixels(self, point: Point) -> tuple[int, int]:
        view = self.view
        return round((point[0] - view.x) * self.scale), round((point[1] - view.y) * self.scale)

    def to_units(self, pixel: Point) -> Point:
        return pixel[0] / self.scale + self.view.x, pixel[1] / self.scale + self.view.y

    # Drawing

    def blit(self, surface: Surface, centre: Point, alpha: float = 1) -> None:
        """Show a surface pixel for pixel. It must not be changed afterwards."""
        if (opacity := round(255 * alpha * self._fade)) > 0:
            x, y = self.to_pixels(centre)
            width, height = surface.size
            box = (x - width // 2, y - height // 2, width, height)
            self.layers.append(Layer(surface, box, min(255, opacity), self._pixel_clip))

    def darken(self, amount: float, box: FRect | None = None) -> None:
        area = self.pixel_box(box) if box else (0, 0, *self.size)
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

    def repeat(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Call `draw`, unless the last frame drew the same `key` and came to rest. See `steady`."""
        key = (key, self.size, self.language, self.covered, self._pixel_clip, self._fade)
        if drawn := self._drawn_before.get(key):
            self._drawn[key] = drawn
            self.layers += drawn.layers
            self.spots += drawn.spots
            self.texts += drawn.texts
            self.cramped += drawn.cramped
            return
        layers, spots = len(self.layers), len(self.spots)
        texts, cramped = len(self.texts), len(self.cramped)
        due, self.next_frame = self.next_frame, math.inf
        draw()
        if self.next_frame == math.inf:
            self._drawn[key] = _Drawn(
                self.layers[layers:], self.spots[spots:], self.texts[texts:], self.cramped[cramped:]
            )
        self.wake_at(due)

    def learn_from(self, other: "Canvas") -> None:
        """Let the next frame `repeat` what the other canvas drew, too."""
        self._drawn = other._drawn | self._drawn

    def pixel_box(self, box: FRect) -> PixelBox:
        return (*self.to_pixels(box.topleft), self.px(box.width), self.px(box.height))

    def afford(self, work: str, most: int) -> bool:
        """Tell whether this frame can take one more piece of slow `work`."""
        self._spent[work] += 1
        return self._spent[work] <= most and not self.urgent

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

    # Time. Nothing is drawn again until input comes or one of these asks for it.

    def animate(self) -> None:
        self.moving = True
        self.wake_at(self.now)

    def wake_at(self, time: float) -> None:
        self.next_frame = min(self.next_frame, time)

    def progress(self, since: float, seconds: float) -> float:
        """Return how far an animation begun at `since` has come, from 0 to 1."""
        length = seconds * self.pace
        if self.now >= since + length or not length:
            return 1
        self.animate()
        return max(0, (self.now - since) / length)

    def glide(
        self,
        key: Hashable,
        target: Values,
        seconds: float = 0.3,
        *,
        origin: Values | None = None,
        delay: float = 0,
    ) -> Values:
        """Ease from where `key` was last frame, or from `origin` if it is new, to `target`."""
        tween = self._tweens.get(key) or self._earlier.get(key)
        if tween is None or tween.target != target:
            start = tween.at(self.now) if tween else origin or target
            # A head start of one frame lets the very first frame answer the click.
            begins = self.now + delay * self.pace - 1 / 60
            ends = begins + seconds * self.pace if start != target else self.now
            tween = Tween(start, target, begins, ends)
        self._tweens[key] = tween
        if self.now < tween.ends:
            self.animate()
        return tween.at(self.now)

    def finish_glides(self) -> None:
        for tween in self._tweens.values():
            tween.ends = min(tween.ends, self.now)


def steady(draw: Callable[Concatenate[Canvas, P], None]) -> Callable[Concatenate[Canvas, P], None]:
    """Skip a drawing function while its arguments, which must be hashable, stay the same.

    It may not glide, sway, or look at the pointer or the clock.
    """

    @wraps(draw)
    def skipping(ui: Canvas, /, *args: P.args, **options: P.kwargs) -> None:
        ui.repeat((draw, args, *options.items()), lambda: draw(ui, *args, **options))

    return skipping

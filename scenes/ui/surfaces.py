"""One store for every surface that can be made again, so that memory stays flat."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

_SPARE = 8_000_000  # bytes, beside those that grow with the window
_SCREENS = 6


class _Store:
    """Keeps the most recently used surfaces, up to a limit that follows the window's size."""

    def __init__(self) -> None:
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._used = 0
        self._limit = _SPARE

    def fit_window(self, size: tuple[int, int]) -> None:
        self._limit = _SPARE + _SCREENS * 4 * size[0] * size[1]

    def peek(self, key: Hashable) -> Surface | None:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
        return surface

    def drop(self, key: Hashable) -> None:
        if (surface := self._surfaces.pop(key, None)) is not None:
            self._used -= _bytes(surface)

    def clear(self) -> None:
        self._surfaces.clear()
        self._used = 0

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """Return the surface for `key`. It is shared: never draw on it."""
        if (surface := self.peek(key)) is None:
            surface = self._surfaces[key] = make()
            self._used += _bytes(surface)
            while self._used > self._limit and len(self._surfaces) > 1:
                self._used -= _bytes(self._surfaces.popitem(last=False)[1])
        return surface


def _bytes(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + 500


store = _Store()

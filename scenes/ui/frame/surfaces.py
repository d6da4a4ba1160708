"""One store for every surface that can be made again, so that memory stays flat."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

_SPARE = 4_000_000  # bytes, beside those that grow with the window
_SCREENS = 6
_SMALL = 1 / 1400  # of the limit: a word, a badge or the corners of a plaque
_SMALL_SHARE = 1 / 7


class _Shelf:
    """Surfaces from the least to the most recently used, and the bytes that they take."""

    def __init__(self) -> None:
        self.surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self.used = 0

    def drop(self, key: Hashable) -> None:
        if (surface := self.surfaces.pop(key, None)) is not None:
            self.used -= _bytes(surface)


class _Store:
    """Keeps the most recently used surfaces, up to a limit that follows the window's size.

    Small ones are slow to make for the room that they take, so large ones do not push them out.
    """

    def __init__(self) -> None:
        self._small, self._large = _Shelf(), _Shelf()
        self._limit = _SPARE
        self.made = 0  # how many surfaces, so far

    def fit_window(self, size: tuple[int, int]) -> None:
        self._limit = _SPARE + _SCREENS * 4 * size[0] * size[1]

    def peek(self, key: Hashable) -> Surface | None:
        for shelf in (self._small, self._large):
            if (surface := shelf.surfaces.get(key)) is not None:
                shelf.surfaces.move_to_end(key)
                return surface
        return None

    def drop(self, key: Hashable) -> None:
        self._small.drop(key)
        self._large.drop(key)

    def clear(self) -> None:
        self._small, self._large = _Shelf(), _Shelf()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """Return the surface for `key`. It is shared: never draw on it."""
        if (surface := self.peek(key)) is None:
            surface = make()
            self.made += 1
            self.make_room(size := _bytes(surface))
            shelf = self._small if size <= _SMALL * self._limit else self._large
            shelf.surfaces[key] = surface
            shelf.used += size
        return surface

    def make_room(self, size: int) -> None:
        """Drop the least recently used until `size` more bytes are within the limit."""
        small, large = self._small, self._large
        while small.used + large.used > max(0, self._limit - size):
            shelf = small if small.used > _SMALL_SHARE * self._limit or not large.used else large
            shelf.drop(next(iter(shelf.surfaces)))


def _bytes(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + 500


store = _Store()

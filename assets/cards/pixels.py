"""Cards and pictures as raw pixels, kept on disk so that a launch decodes and composes nothing."""

import io
import struct
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from assets.art_files import ART, baked, layout
from assets.cards import pixel_cache
from assets.cards.face import Face
from assets.cards.small_copies import quickest
from assets.lettering.glyphs import displayable
from saves.disk import folders
from saves.disk.files import MB

if TYPE_CHECKING:
    from PIL import Image

CardArt = Face | Path  # a card to compose, or an image that is a whole face or back
DISK_LIMIT = 300 * MB
_REDUCED = (1680, 1680)  # even a 16:9 photo then fills the largest card on the screen
_SIZE = struct.Struct("<II")
_cache = pixel_cache.Cache(DISK_LIMIT)
_reducing = threading.Lock()  # one at a time, since a photo takes much memory


class Pixels(NamedTuple):
    """An image in the screen's own order of bytes, so that showing it converts nothing."""

    size: tuple[int, int]
    bgra: bytes | memoryview


def folder() -> Path:
    return folders.cache() / "pixels"


def card(art: CardArt, width: int, brief: bool) -> Pixels:
    def make() -> "Image.Image":
        from assets.cards import composer

        own = None if is_built_in(art) else _reduced(art, width)
        if isinstance(art, Face):
            return composer.compose(art, width, brief=brief, picture=own)
        if own is None:
            return composer.back(art.parent.name, width)
        from assets.cards.whole_face import matted, rounded

        return rounded(matted(own, width))

    return _kept(_card_file(art, width, brief), make)


def has_card(art: CardArt, width: int, brief: bool) -> bool:
    return _cache.has(_card_file(art, width, brief))


def is_built_in(art: CardArt) -> bool:
    return _source(art).is_relative_to(ART)


def needs_reducing(art: CardArt) -> bool:
    """Tell whether the card has a user's picture that `card` would have to read in full."""
    return not (is_built_in(art) or _cache.has(_reduced_file(art)))


def picture(name: str, width: int) -> Pixels:
    """Return a baked picture, such as `props/ferry`, no wider than `width`."""

    def make() -> "Image.Image":
        from PIL import Image

        with Image.open(quickest(baked(name), width)) as image:
            image.load()  # or `thumbnail` would decode a JPEG coarsely
            image.thumbnail((width, image.height), Image.Resampling.HAMMING)
            return image.convert("RGBA")

    return _kept(folder() / pixel_cache.name([baked(name)], width), make)


def fitted(name: str, size: tuple[int, int]) -> memoryview | None:
    """Return the baked picture `name` as `keep_fitted` was given it, if it is still there."""
    return _cache.read(_fitted_file(name, size))


def keep_fitted(name: str, size: tuple[int, int], data: memoryview) -> None:
    _cache.write(_fitted_file(name, size), data)


def _fitted_file(name: str, size: tuple[int, int]) -> Path:
    return folder() / pixel_cache.name([baked(name)], "fitted", size)


def _source(art: CardArt) -> Path:
    return art.picture if isinstance(art, Face) else art


def _card_file(art: CardArt, width: int, brief: bool) -> Path:
    sources = [_source(art)]
    if isinstance(art, Face):
        sources.append(ART / layout()[art.game][art.kind]["frame"])
    shown = isinstance(art, Face) and displayable(art.name)  # installing a font can change it
    return folder() / pixel_cache.name(sources, _design(), art, shown, width, brief)


@cache
def _design() -> str:
    """Name all else that decides how a card looks. It is read once, as the layout is."""
    modules = (
        "cards/composer",
        "cards/whole_face",
        "lettering/glyphs",
        "lettering/fitting",
        "lettering/linebreak",
    )
    code = [ART.parent / f"{name}.py" for name in modules]
    fonts = [ART / font for font in layout()["fonts"].values()]
    return pixel_cache.name([ART / "layout.toml", *fonts, *code])


def _reduced_file(art: CardArt) -> Path:
    return folder() / pixel_cache.name([_source(art)], "reduced", isinstance(art, Face))


def _reduced(art: CardArt, width: int) -> "Image.Image":
    """Return a user's picture for a card of `width`. The original is read only once."""
    from PIL import Image

    data = _cache.read(_reduced_file(art)) or reduce(art)
    image = Image.open(io.BytesIO(data))
    width = width * max(100, art.crop[0]) // 100 if isinstance(art, Face) else width
    image.draft("RGB", (width, round(1.12 * width)))  # enough for the tallest picture box
    return image


def reduce(art: CardArt) -> bytes | memoryview:
    """Keep a JPEG of a user's picture, no larger than the screen can use, and return it."""
    from assets.cards.composer import PAPER
    from assets.cards.whole_face import opaque
    from saves.disk import pictures

    path = _reduced_file(art)
    with _reducing:
        if done := _cache.read(path):  # by another thread, meanwhile
            return done
        small = pictures.read(_source(art), within=_REDUCED)
        flat = pictures.on_paper(small, PAPER) if isinstance(art, Face) else opaque(small)
        encoded = io.BytesIO()
        flat.save(encoded, "JPEG", quality=90, subsampling=0)
        _cache.write(path, encoded.getvalue(), precious=True)
        return encoded.getvalue()


def _kept(path: Path, make: Callable[[], "Image.Image"]) -> Pixels:
    if data := _cache.read(path):
        return Pixels(_SIZE.unpack_from(data), data[_SIZE.size :])
    image = make()
    bgra = image.tobytes("raw", "BGRA")
    _cache.write(path, _SIZE.pack(*image.size) + bgra)
    return Pixels(image.size, bgra)

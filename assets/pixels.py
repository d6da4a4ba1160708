"""Cards and pictures as raw RGBA, kept on disk so that a launch decodes and composes nothing."""

import contextlib
import hashlib
import struct
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from assets.art_files import ART, baked
from assets.face import Face
from game import __version__
from saves import folders
from saves.files import MB, FileError, write_atomically

if TYPE_CHECKING:
    from PIL import Image

CardArt = Face | Path  # a card to compose, or an image that is a whole face or back
DISK_LIMIT = 300 * MB
_HEADER = struct.Struct("<III")  # width, height, checksum


class Pixels(NamedTuple):
    size: tuple[int, int]
    rgba: bytes | memoryview


def folder() -> Path:
    return folders.cache() / "pixels"


def card(art: CardArt, width: int, brief: bool) -> Pixels:
    def make() -> "Image.Image":
        from assets import composer
        from assets.packs.whole_face import whole_face

        if isinstance(art, Face):
            return composer.compose(art, width, brief=brief)
        if art.is_relative_to(ART):
            return composer.back(art.parent.name, width)
        return whole_face(art, width)

    return _kept(_card_file(art, width, brief), make)


def has_card(art: CardArt, width: int, brief: bool) -> bool:
    with contextlib.suppress(OSError):
        return _card_file(art, width, brief).exists()
    return False


def picture(name: str, width: int) -> Pixels:
    """Return a baked picture, such as `props/ferry`, no wider than `width`."""

    def make() -> "Image.Image":
        from PIL import Image

        with Image.open(baked(name)) as image:
            image.thumbnail((width, image.height), Image.Resampling.LANCZOS)
            return image.convert("RGBA")

    return _kept(_file(baked(name), width), make)


def _card_file(art: CardArt, width: int, brief: bool) -> Path:
    source = art.picture if isinstance(art, Face) else art
    return _file(source, art, width, brief)


def _file(source: Path, *details: object) -> Path:
    changed = []
    for path in (source, ART / "layout.toml"):
        with contextlib.suppress(OSError):
            changed.append(path.stat().st_mtime_ns)
    key = ascii((__version__, source, changed, details))
    return folder() / hashlib.sha256(key.encode()).hexdigest()[:24]


def _kept(path: Path, make: Callable[[], "Image.Image"]) -> Pixels:
    with contextlib.suppress(OSError, struct.error):
        data = memoryview(path.read_bytes())
        width, height, checksum = _HEADER.unpack_from(data)
        rgba = data[_HEADER.size :]
        if len(rgba) == 4 * width * height and zlib.crc32(rgba) == checksum:
            return Pixels((width, height), rgba)
    image = make()
    made = image.tobytes()
    with contextlib.suppress(FileError, OSError):  # without the cache we are only slower
        write_atomically(path, _HEADER.pack(*image.size, zlib.crc32(made)) + made, durable=False)
        _prune()
    return Pixels(image.size, made)


def _prune() -> None:
    files = sorted(
        ((path.stat(), path) for path in folder().iterdir()), key=lambda f: f[0].st_mtime
    )
    excess = sum(status.st_size for status, _ in files) - DISK_LIMIT
    for status, path in files:
        if excess <= 0:
            return
        path.unlink()
        excess -= status.st_size

"""One imported image, checked and held in memory until it is stored."""

import io
import warnings
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath

from PIL import Image

from assets.packs import limits, store
from assets.packs.whole_face import flattened
from game.reason import FudayaError, Reason

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
SUFFIXES = (".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".gif", ".bmp", ".dib", ".webp")
_PREVIEW = (400, 560)
_LARGEST_FACE = (1512, 2112)  # 600 dpi; anything larger would only slow the table


class PackError(FudayaError):
    """Files cannot be made into a pack."""


@dataclass(frozen=True, eq=False)
class Picture:
    name: str  # its path inside the zip or folder
    data: bytes = field(repr=False)
    suffix: str
    size: tuple[int, int]
    preview: Image.Image = field(repr=False)

    @property
    def label(self) -> str:
        return PurePosixPath(self.name).name

    @cached_property
    def digest(self) -> str:
        return store.digest(self.data)

    def image(self) -> Image.Image:
        with _opened(self.name, self.data) as image:
            return flattened(image)

    def as_face(self) -> "Picture":
        """Return the picture no larger than a card can use."""
        if self.size[0] <= _LARGEST_FACE[0] and self.size[1] <= _LARGEST_FACE[1]:
            return self
        return picture_of(self.name, self.image())


def picture_of(name: str, image: Image.Image) -> Picture:
    """Return a picture of one card, made from an RGB image."""
    image = within(image, _LARGEST_FACE)
    data = io.BytesIO()
    image.save(data, "PNG", compress_level=1)
    return Picture(name, data.getvalue(), ".png", image.size, within(image, _PREVIEW))


def megapixels(name: str, data: bytes) -> float:
    """Measure an image from its header alone."""
    with _opened(name, data) as image:
        return image.width * image.height / 1e6


def read_picture(name: str, data: bytes) -> Picture:
    """Decode all of an image now, so that damage shows at the import and never at the table."""
    with _opened(name, data) as image:
        suffix = ".jpg" if image.format in ("JPEG", "MPO") else f".{image.format}".lower()
        try:
            flat = flattened(image)
        except Exception as error:  # Pillow's decoders raise errors of many kinds
            raise PackError(Reason("packs.broken_image", name=name)) from error
    return Picture(name, data, suffix, flat.size, within(flat, _PREVIEW))


def _opened(name: str, data: bytes) -> Image.Image:
    too_large = Reason("packs.too_many_pixels", name=name, limit=limits.MEGAPIXELS)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=FORMATS)
    except Image.DecompressionBombError as error:
        raise PackError(too_large) from error
    except Exception as error:
        meant = name.lower().endswith(SUFFIXES)
        raise PackError(
            Reason("packs.broken_image" if meant else "packs.stray", name=name)
        ) from error
    if image.width * image.height > limits.MEGAPIXELS * 1e6:
        raise PackError(too_large)
    return image


def within(image: Image.Image, box: tuple[int, int]) -> Image.Image:
    scale = min(box[0] / image.width, box[1] / image.height)
    if scale >= 1:
        return image
    size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    return image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)

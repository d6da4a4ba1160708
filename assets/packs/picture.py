"""One imported image, checked and held in memory until it is stored."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath

from PIL import Image

from assets.cards.whole_face import opaque
from assets.packs import framing, store
from assets.packs.framing import AS_IT_IS, Framing, Margins
from assets.zips import limits
from game.reason import FudayaError, Reason
from saves.disk import pictures

FORMATS = pictures.FORMATS
SUFFIXES = pictures.SUFFIXES
_PREVIEW = (400, 560)
_LARGEST_FACE = (1512, 2112)  # 600 dpi; anything larger would only slow the table


class PackError(FudayaError):
    """Files cannot be made into a pack."""


@dataclass(frozen=True, eq=False)
class Picture:
    """An image's file, with a small copy to show."""

    name: str  # its path inside the zip or folder
    data: bytes = field(repr=False)
    suffix: str
    size: tuple[int, int]
    preview: Image.Image = field(repr=False)
    bleed: Margins = (0, 0)  # what a card leaves off
    turns: int = 0  # quarter turns clockwise that make it fill a card

    @property
    def label(self) -> str:
        return PurePosixPath(self.name).name

    @cached_property
    def digest(self) -> str:
        return store.digest(self.data)

    def image(self) -> Image.Image:
        with _as_pack_error(self.name):
            return opaque(pictures.read(self.data, self.name))

    def as_face(self, asked: Framing = AS_IT_IS) -> "Picture":
        """Return the picture as a card: trimmed, turned, and no larger than a card can use."""
        small = self.size[0] <= _LARGEST_FACE[0] and self.size[1] <= _LARGEST_FACE[1]
        if small and asked == AS_IT_IS and not (self.turns or any(self.bleed)):
            return self
        return picture_of(self.name, self.framed(self.image(), asked))

    def framed(self, image: Image.Image, asked: Framing) -> Image.Image:
        """Trim and turn the picture's image, or its preview."""
        return asked.apply(framing.turned(framing.cropped(image, self.bleed), self.turns))


def picture_of(name: str, image: Image.Image) -> Picture:
    """Return a picture of one card, made from an RGB image."""
    image = within(image, _LARGEST_FACE)
    data = io.BytesIO()
    image.save(data, "PNG", compress_level=1)
    preview, turns = within(image, _PREVIEW), framing.turns_to_fill(image.size)
    return Picture(name, data.getvalue(), ".png", image.size, preview, turns=turns)


def megapixels(name: str, data: bytes) -> float:
    """Measure an image from its header alone."""
    return sum(page_megapixels(name, data))


def page_megapixels(name: str, data: bytes) -> list[float]:
    """Measure each page of a file without decoding it."""
    with _as_pack_error(name):
        sizes = pictures.page_sizes(data, name, limits.MEGAPIXELS)
    return [across * down / 1e6 for across, down in sizes]


def read_picture(name: str, data: bytes) -> Picture:
    """Decode all of an image now, so that damage shows at the import and never at the table."""
    return next(read_pages(name, data))


def read_pages(name: str, data: bytes) -> Iterator[Picture]:
    """Read each page of a file as a picture. Several pages are told apart by number."""
    count = len(page_megapixels(name, data))
    for page in range(count):
        with _as_pack_error(name):
            image = opaque(pictures.read(data, name, page=page))
        if count > 1 or pictures.is_pdf(data):
            kept, suffix = _page_file(image)
        else:
            kept, suffix = data, _suffix(data)
        bleed = framing.stated_bleed(image)
        turns = framing.turns_to_fill(image.size)
        title = name if count == 1 else f"{PurePosixPath(name).with_suffix('')}-{page + 1}{suffix}"
        yield Picture(title, kept, suffix, image.size, within(image, _PREVIEW), bleed, turns)


def within(image: Image.Image, box: tuple[int, int]) -> Image.Image:
    return pictures.reduced(image, box)


def _suffix(data: bytes) -> str:
    kind = pictures.format_of(data)
    return ".jpg" if kind in ("JPEG", "MPO") else f".{kind}".lower()


def _page_file(image: Image.Image) -> tuple[bytes, str]:
    """Encode one page. Whole sheets would fill the memory as PNG."""
    data, notes = io.BytesIO(), {"dpi": image.info["dpi"]} if "dpi" in image.info else {}
    if max(image.size) <= max(_LARGEST_FACE):
        image.save(data, "PNG", compress_level=1, **notes)
        return data.getvalue(), ".png"
    image.save(data, "JPEG", quality=95, subsampling=0, **notes)
    return data.getvalue(), ".jpg"


@contextmanager
def _as_pack_error(name: str) -> Iterator[None]:
    try:
        yield
    except pictures.PictureError as error:
        reason = error.reason
        if reason.key == "workshop/picture.too_large":
            reason = Reason("workshop/packs.too_many_pixels", name=name, limit=limits.MEGAPIXELS)
        elif reason.key == "workshop/picture.unreadable":
            meant = name.lower().endswith(SUFFIXES)
            reason = Reason(
                "workshop/packs.broken_image" if meant else "workshop/packs.stray", name=name
            )
        raise PackError(reason) from error

"""One imported image, checked and held in memory until it is stored."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil
from pathlib import PurePosixPath

from PIL import Image

from assets.cards.whole_face import LARGEST_FACE, opaque
from assets.packs import framing, store
from assets.packs.framing import AS_GUESSED, NOTHING, Framing, Guess, Margins
from assets.zips import limits
from game.reason import FudayaError, Reason
from saves.disk import pdf_pages, pictures
from saves.disk.pictures import reduced

SUFFIXES = pictures.SUFFIXES
_PREVIEW = (400, 560)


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
    guess: Guess = NOTHING
    source: str = ""  # the digest of the file that it is a page of

    @property
    def label(self) -> str:
        return PurePosixPath(self.name).name

    @cached_property
    def digest(self) -> str:
        return store.digest(self.data)

    @property
    def file(self) -> str:
        """Its name in a pack."""
        return self.digest + self.suffix

    def image(self) -> Image.Image:
        with _as_pack_error(self.name):
            return opaque(pictures.read(self.data, self.name))

    def as_face(self, asked: Framing = AS_GUESSED) -> "Picture":
        """Return the picture as a card: trimmed, turned, and no larger than a card can use."""
        small = self.size[0] <= LARGEST_FACE[0] and self.size[1] <= LARGEST_FACE[1]
        framed = any(asked.margins(self.guess, self.size)) or asked.quarter_turns(self.guess)
        if small and not framed:
            return self
        face = asked.apply(self.image(), self.guess)
        return picture_of(self.name, reduced(face, LARGEST_FACE))


def picture_of(name: str, image: Image.Image) -> Picture:
    """Return a picture of one card, made from an RGB image."""
    data, suffix = _page_file(image, lossless=True)
    return Picture(name, data, suffix, image.size, reduced(image, _PREVIEW), framing.guessed(image))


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
        bleed, is_page = None, count > 1 or pdf_pages.is_pdf(data)
        if trim := pdf_pages.is_pdf(data) and pdf_pages.trim(data, page):
            image, bleed = _to_the_bleed(image, trim)
        kept, suffix = _page_file(image) if is_page else (data, pictures.suffix_of(data))
        title = name if count == 1 else f"{PurePosixPath(name).with_suffix('')}-{page + 1}{suffix}"
        guess, source = framing.guessed(image, bleed), store.digest(data) if is_page else ""
        yield Picture(title, kept, suffix, image.size, reduced(image, _PREVIEW), guess, source)


def _to_the_bleed(image: Image.Image, trim: pdf_pages.Trim) -> tuple[Image.Image, Margins]:
    """Leave out what lies beyond a page's bleed, such as crop marks."""
    left, top, right, bottom = (
        ceil(share * image.size[at % 2]) for at, share in enumerate(trim.outside)
    )
    bleed = trim.bleed * image.width
    width, height = image.width - left - right, image.height - top - bottom
    if min(width, height) <= 2 * bleed + 1:
        return image, (0, 0)
    return image.crop((left, top, left + width, top + height)), (bleed / width, bleed / height)


def _page_file(image: Image.Image, *, lossless: bool = False) -> tuple[bytes, str]:
    """Encode one page. Whole sheets would fill the memory as PNG."""
    data, notes = io.BytesIO(), {"dpi": image.info["dpi"]} if "dpi" in image.info else {}
    if lossless or max(image.size) <= max(LARGEST_FACE):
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

"""A PDF's pages as images. `pictures` is the way in, and words what goes wrong here."""

import contextlib
import threading
from collections.abc import Iterator
from math import ceil, sqrt
from typing import Any, NamedTuple

from PIL import Image

DPI = 304.8  # as cards are printed; it also tells Fudaya's PNGs from a player's own
LONGEST_SIDE = 30_000  # pixels; every row costs memory, however narrow it is
_MEGAPIXELS = 20  # A3 at that resolution; a larger page is drawn more coarsely
_USUAL_BLEED = 8.5  # points; any further out there may be crop marks
_PDFIUM = threading.RLock()  # it may not be used by two threads at once


class PasswordError(Exception):
    """The PDF cannot be opened without one."""


class Trim(NamedTuple):
    """Where a page says that it is cut. Both are shares of the page as it is shown."""

    outside: tuple[float, ...]  # of the bleed: left, top, right and bottom
    bleed: float  # of its width


def is_pdf(data: bytes) -> bool:
    return data[:1024].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"%PDF-")


def is_busy() -> bool:
    """Tell whether another thread is at a PDF. Nothing can stop it within a page."""
    if free := _PDFIUM.acquire(blocking=False):
        _PDFIUM.release()
    return not free


def sizes(data: bytes, most: int) -> list[tuple[int, int]]:
    """Return the pixels of each page, but of no more than `most`."""
    with _opened(data) as pdf:
        return [_pixels(pdf.get_page_size(page))[0] for page in range(min(len(pdf), most))]


def drawn(data: bytes, number: int) -> Image.Image:
    with _opened(data) as pdf:
        pdf.init_forms()  # or filled fields would be blank
        scale = _pixels(pdf.get_page_size(number))[1]
        with contextlib.closing(pdf[number].render(scale)) as bitmap:
            image: Image.Image = bitmap.to_pil().convert("RGB")
    image.info["dpi"] = (scale * 72, scale * 72)
    return image


def trim(data: bytes, number: int) -> Trim | None:
    with _opened(data) as pdf:
        page = pdf[number]
        whole, turns = page.get_bbox(), page.get_rotation() // 90
        cut, bled = (get(fallback_ok=False) for get in (page.get_trimbox, page.get_bleedbox))
    if not cut or not (cut[0] < cut[2] and cut[1] < cut[3]):
        return None
    margins = _between(whole, cut)
    if min(margins) < -0.5 or max(margins) < 1:
        return None
    stated = min(_between(bled, cut)) if bled and max(_between(whole, bled)) >= 1 else _USUAL_BLEED
    bleed = max(0, min(stated, *margins))
    sides = (whole[2] - whole[0], whole[3] - whole[1])
    outside = [max(0, margin - bleed) / sides[at % 2] for at, margin in enumerate(margins)]
    return Trim((*outside[-turns:], *outside[:-turns]), bleed / sides[turns % 2])


def _between(outer: tuple[float, ...], inner: tuple[float, ...]) -> list[float]:
    """Return the room on the left, top, right and bottom. A PDF counts upwards."""
    return [inner[0] - outer[0], outer[3] - inner[3], outer[2] - inner[2], inner[1] - outer[1]]


@contextlib.contextmanager
def _opened(data: bytes) -> Iterator[Any]:
    import pypdfium2

    with _PDFIUM:
        try:
            pdf = pypdfium2.PdfDocument(data)
        except pypdfium2.PdfiumError as error:
            if "password" in str(error):
                raise PasswordError from error
            raise
        with contextlib.closing(pdf):
            yield pdf


def _pixels(points: tuple[float, float]) -> tuple[tuple[int, int], float]:
    """Return the size at which a page is drawn, and its pixels to the point."""
    across, down = points
    scale = min(DPI / 72, sqrt(_MEGAPIXELS * 1e6 / (across * down)))
    scale = min(scale, (LONGEST_SIDE - 1) / max(points))
    return (ceil(across * scale), ceil(down * scale)), scale

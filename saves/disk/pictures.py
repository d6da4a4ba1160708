"""The one reader of users' pictures: upright, in sRGB, eight bits deep, and within limits.

Importing this loads Pillow, so the start-up path imports it late.
"""

import contextlib
import io
import warnings
from collections.abc import Iterator
from math import ceil
from pathlib import Path

from PIL import Image, ImageOps

from game.reason import FudayaError, Reason
from saves.disk import pdf_pages, store
from saves.disk.files import MB
from saves.disk.pdf_pages import LONGEST_SIDE, is_pdf

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "AVIF")
SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".gif", ".bmp", ".dib", ".webp"),
    *(".tif", ".tiff", ".avif", ".pdf"),
)
MOST_BYTES = 50 * MB
MOST_MEGAPIXELS = 64
MOST_PAGES = 300
_ORIENTATION = 0x112
_SUBFILE_TYPE, _THUMBNAIL = 254, 1  # a TIFF tag, and its flag for a reduced copy

Size = tuple[int, int]


class PictureError(FudayaError):
    """A file is not a picture, is damaged, or is past a limit."""


def suffix_of(data: bytes) -> str:
    """Return the ending for the file of a picture that has been read."""
    if is_pdf(data):
        return ".pdf"
    with _opened(data) as image:
        return ".jpg" if image.format in ("JPEG", "MPO") else f".{image.format}".lower()


def page_sizes(data: bytes, name: str, megapixels: int = MOST_MEGAPIXELS) -> list[Size]:
    """Check a file's limits without decoding it. Only a PDF or a TIFF has several pages."""
    with _explained(name, megapixels):
        if is_pdf(data):
            if len(sizes := pdf_pages.sizes(data, MOST_PAGES + 1)) > MOST_PAGES:
                raise _too_many_pages(name)
            return sizes
        with _opened(data) as image:
            return [_checked(_upright(image), name, megapixels) for _ in _pages(image, name)]


def read(
    source: bytes | Path, name: str = "", *, within: Size | None = None, page: int = 0
) -> Image.Image:
    """Return a picture as RGB, or as RGBA if it has transparency, no larger than `within`.

    `name` is for messages. `info["dpi"]` is the result's resolution, if the file states one.
    """
    name = name or (str(source) if isinstance(source, Path) else "?")
    data = store.read(source, MOST_BYTES) if isinstance(source, Path) else source
    with _explained(name, MOST_MEGAPIXELS):
        if is_pdf(data):
            page_sizes(data, name)
            return normalised(pdf_pages.drawn(data, page), within)
        with _opened(data) as image:
            next(found for found, _ in enumerate(_pages(image, name)) if found == page)
            _checked(image.size, name, MOST_MEGAPIXELS)
            return normalised(image, within)


def normalised(image: Image.Image, within: Size | None = None) -> Image.Image:
    """Apply an opened image's orientation, depth, transparency and colour profile."""
    longest = max(image.size)
    if within:  # a JPEG decodes much faster at a fraction of its size
        share = min(1, max(within) / longest)
        image.draft(None, (ceil(image.width * share), ceil(image.height * share)))
    image.load()
    profile, dpi = image.info.get("icc_profile"), image.info.get("dpi")
    with contextlib.suppress(Exception):  # damaged notes from a camera spoil no pixel
        ImageOps.exif_transpose(image, in_place=True)  # a copy of a scan takes 200 MB
    image = _eight_bit(image)
    if within:
        image = reduced(image, within)
    result = _in_srgb(image, profile)
    if "A" in image.getbands() and image.getchannel("A").getextrema()[0] != 255:
        result.putalpha(image.getchannel("A"))
    result.info = {"dpi": tuple(float(n) * max(result.size) / longest for n in dpi)} if dpi else {}
    return result


def on_paper(image: Image.Image, paper: str | tuple[int, ...] = "white") -> Image.Image:
    """Return what `read` gave as RGB, with `paper` showing where it is transparent."""
    if image.mode != "RGBA":
        return image
    flat = Image.new("RGB", image.size, paper)
    flat.paste(image, mask=image)
    flat.info = image.info
    return flat


def reduced(image: Image.Image, box: Size) -> Image.Image:
    """Return the image no larger than `box`, in its own proportions."""
    scale = min(box[0] / image.width, box[1] / image.height)
    if scale >= 1:
        return image
    size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    return image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)


@contextlib.contextmanager
def _explained(name: str, megapixels: int) -> Iterator[None]:
    try:
        yield
    except FudayaError:
        raise
    except pdf_pages.PasswordError as error:
        raise PictureError(Reason("workshop/picture.password", name=name)) from error
    except Image.DecompressionBombError as error:
        raise PictureError(
            Reason("workshop/picture.too_large", name=name, limit=megapixels)
        ) from error
    except Exception as error:  # the decoders raise errors of many kinds
        raise PictureError(Reason("workshop/picture.unreadable", name=name)) from error


def _opened(data: bytes) -> Image.Image:
    with warnings.catch_warnings(action="ignore"):
        return Image.open(io.BytesIO(data), formats=FORMATS)


def _upright(image: Image.Image) -> Size:
    """Return a photograph's size once it is turned. Other formats may keep that note last."""
    with contextlib.suppress(Exception):
        if image.format in ("JPEG", "MPO") and image.getexif().get(_ORIENTATION, 1) > 4:
            return image.height, image.width
    return image.size


def _checked(size: Size, name: str, megapixels: int) -> Size:
    if max(size) > LONGEST_SIDE:
        raise PictureError(
            Reason("workshop/picture.too_long", name=name, limit=f"{LONGEST_SIDE:,}")
        )
    if size[0] * size[1] > megapixels * 1e6:
        raise PictureError(Reason("workshop/picture.too_large", name=name, limit=megapixels))
    return size


def _pages(image: Image.Image, name: str) -> Iterator[None]:
    """Turn `image` to each of its pages. An animation is only its first frame."""
    yield
    if image.format != "TIFF":
        return
    for frame in range(1, MOST_PAGES + 1):
        try:
            image.seek(frame)
        except EOFError:
            return
        if not image.getexif().get(_SUBFILE_TYPE, 0) & _THUMBNAIL:
            yield
    raise _too_many_pages(name)


def _too_many_pages(name: str) -> PictureError:
    return PictureError(Reason("workshop/picture.too_many_pages", name=name, limit=MOST_PAGES))


def _eight_bit(image: Image.Image) -> Image.Image:
    """Return the image in a mode that can be resized smoothly and still suits its profile."""
    clear = image.info.get("transparency")
    if image.mode.startswith("I") or image.mode == "F":  # `convert` would clip these to white
        import numpy as np

        levels = np.asarray(image)
        step = 1 / 255 if image.mode == "F" and levels.max() <= 1 else 257
        grey = Image.fromarray((levels / np.float32(step)).round().clip(0, 255).astype(np.uint8))
        if clear is not None:
            grey.putalpha(Image.fromarray(levels != clear))
        return grey
    if isinstance(clear, tuple) and max(clear) > 255:  # Pillow kept only the pixels' high bytes
        image.info["transparency"] = tuple(level >> 8 for level in clear)
    if image.mode in ("1", "L", "LA"):
        mode = "LA" if image.has_transparency_data else "L"
    else:
        mode = "RGBA" if image.has_transparency_data else "CMYK" if image.mode == "CMYK" else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        from PIL import ImageCms

        colours = image.convert(image.mode[:-1]) if image.mode.endswith("A") else image
        srgb = ImageCms.createProfile("sRGB")
        with contextlib.suppress(ImageCms.PyCMSError):  # viewers ignore an unusable profile too
            if made := ImageCms.profileToProfile(
                colours, io.BytesIO(profile), srgb, outputMode="RGB"
            ):
                return made
    return image.convert("RGB")

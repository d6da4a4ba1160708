"""Showing a player's image as a whole card."""

from functools import lru_cache
from math import ceil
from pathlib import Path

from PIL import Image, ImageDraw, ImageStat

from assets.art_files import CARD_UNITS, card_height, layout
from saves.disk import pictures

_CORNER = 0.12  # of a card's width: no round corner reaches further
_SMOOTHING = 4  # corners are drawn this much larger, then reduced


def read_face(path: Path) -> Image.Image:
    """Return a stored face or back in RGB."""
    return opaque(pictures.read(path))


def flattened(image: Image.Image) -> Image.Image:
    """Return any opened image upright and in sRGB, with nothing transparent."""
    return opaque(pictures.normalised(image))


def opaque(image: Image.Image) -> Image.Image:
    """Lay a picture on white paper. If it has a card's round corners, its rim fills them."""
    if image.mode != "RGBA":
        return image
    flat = pictures.on_paper(image)
    if not (solid := image.getchannel("A").point(lambda a: 255 * (a > 240)).getbbox()):
        return flat
    left, top, right, bottom = solid
    reach = ceil(_CORNER * min(right - left, bottom - top))
    if right - left <= 2 * reach or bottom - top <= 2 * reach:
        return flat
    rim = image.crop((left + 1, top + reach, left + 2, bottom - reach))
    if ImageStat.Stat(rim).mean[3] < 240:  # a cut-out figure, which has no rim
        return flat
    backing = Image.new("RGB", image.size, tuple(ImageStat.Stat(rim).median[:3]))
    backing.paste("white", (left + reach, top + 1, right - reach, bottom - 1))
    backing.paste("white", (left + 1, top + reach, right - 1, bottom - reach))
    flat.paste(backing)
    flat.paste(image, mask=image)
    return flat


def matted(image: Image.Image, width: int, height: int = 0) -> Image.Image:
    """Fit `image` on a card without stretching or cropping. Its edge's colour fills the rest."""
    size = (width, height or card_height(width))
    scale = min(size[0] / image.width, size[1] / image.height)
    across, down = (max(1, round(side * scale)) for side in image.size)
    # Lanczos is the sharpest at reducing, but rings around enlarged lettering.
    method = Image.Resampling.LANCZOS if scale < 1 else Image.Resampling.BICUBIC
    fitted = image.resize((across, down), method, reducing_gap=3)
    edge = (0, 0, across, 1) if down < size[1] else (0, 0, 1, down)
    card = Image.new("RGB", size, tuple(ImageStat.Stat(fitted.crop(edge)).median))
    card.paste(fitted, ((size[0] - across) // 2, (size[1] - down) // 2))
    return card


def rounded(card: Image.Image) -> Image.Image:
    card = card.convert("RGBA")
    card.putalpha(_outline(card.size))
    return card


@lru_cache(maxsize=4)
def _outline(size: tuple[int, int]) -> Image.Image:
    across, down = (side * _SMOOTHING for side in size)
    radius = layout()["card"]["corner_radius"] * across / CARD_UNITS[0]
    mask = Image.new("L", (across, down))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, across - 1, down - 1), radius, 255)
    return mask.reduce(_SMOOTHING)

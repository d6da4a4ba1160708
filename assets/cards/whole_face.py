"""Showing a player's image as a whole card."""

from functools import lru_cache
from math import ceil
from pathlib import Path

from PIL import Image, ImageDraw, ImageStat

from assets.art_files import CARD_UNITS, card_height, layout
from saves.disk import pictures

LARGEST_FACE = (1512, 2112)  # 600 dpi; anything larger would only slow the table
_CORNER = 0.12  # of a card's width: no round corner reaches further
_SLIVER, _HAIRLINE = 0.03, 0.011  # of a card's width
_SAMPLE, _SAME = 240, 24  # the pixels of a side, and the levels, by which a rim is judged
_SMOOTHING = 4  # corners are drawn this much larger, then reduced


def read_face(path: Path) -> Image.Image:
    """Return a stored face or back in RGB."""
    return opaque(pictures.read(path))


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
    """Fit `image` on a card without stretching or cropping. Its rim, or paper, fills the rest."""
    size = (width, height or card_height(width))
    scale = min(size[0] / image.width, size[1] / image.height)
    across, down = (max(1, round(side * scale)) for side in image.size)
    # Lanczos is the sharpest at reducing, but rings around enlarged lettering.
    method = Image.Resampling.LANCZOS if scale < 1 else Image.Resampling.BICUBIC
    fitted = image.resize((across, down), method, reducing_gap=3)
    if max(size[0] - across, size[1] - down) <= _SLIVER * width:
        return drawn_out(fitted, size)
    card = Image.new("RGB", size, rim(image) or "white")
    card.paste(fitted, ((size[0] - across) // 2, (size[1] - down) // 2))
    return card


def rim(image: Image.Image) -> tuple[int, ...] | None:
    """Return the colour of a picture's border, if it has one all round and deeper than a line."""
    small = image.resize((_SAMPLE, _SAMPLE), Image.Resampling.BOX)
    near, far = _SAMPLE // 60, _SAMPLE - _SAMPLE // 60
    inner, outer = _SAMPLE // 8, _SAMPLE * 7 // 8  # clear of round corners
    lines = [(inner, at, outer, at + 1) for at in (near, far - 1)]
    lines += [(at, inner, at + 1, outer) for at in (near, far - 1)]
    sides = [ImageStat.Stat(small.crop(line)) for line in lines]
    colour = tuple(sides[0].median[:3])
    spread = max(abs(a - b) for side in sides for a, b in zip(side.median, colour, strict=False))
    return colour if max(spread, *(max(side.stddev) for side in sides)) < _SAME else None


def drawn_out(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Centre an image in a larger one, and carry on what lies just inside each of its edges.

    The outermost pixels are passed over, or a stray hairline would become a stripe.
    """
    if image.size == size:
        return image
    inset = min(ceil(_HAIRLINE * min(image.size)), (min(image.size) - 1) // 2)
    middle, across = image, image.width
    for length in size:
        side, down = image.size
        left = (length - side) // 2
        wider = Image.new("RGB", (length, down))
        for start, end, at in (
            (0, left + inset, inset),
            (left + side - inset, length, side - inset - 1),
        ):
            if end > start:
                wider.paste(
                    image.crop((at, 0, at + 1, down)).resize((end - start, down)), (start, 0)
                )
        wider.paste(image.crop((inset, 0, side - inset, down)), (left + inset, 0))
        image = wider.transpose(Image.Transpose.TRANSPOSE)
    image.paste(middle, ((size[0] - across) // 2, (size[1] - middle.height) // 2))
    return image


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

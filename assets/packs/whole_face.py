"""Showing a player's image as a whole card."""

from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps, ImageStat

from assets.art_files import CARD_UNITS, card_height, layout

_SMOOTHING = 4  # corners are drawn this much larger, then reduced


def whole_face(path: Path, width: int) -> Image.Image:
    """Return the image as an RGBA card, with round corners like Fudaya's own."""
    with Image.open(path) as image:
        return rounded(matted(flattened(image), width))


def flattened(image: Image.Image) -> Image.Image:
    """Return any image upright, in RGB, on white paper."""
    ImageOps.exif_transpose(image, in_place=True)  # a copy of a scan takes 200 MB
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("RGB")


def matted(image: Image.Image, width: int) -> Image.Image:
    """Fit `image` on a card without stretching or cropping. Its edge's colour fills the rest."""
    size = (width, card_height(width))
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

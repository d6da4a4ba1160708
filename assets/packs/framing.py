"""Making a picture fill a card: cutting off its bleed, and turning it."""

from dataclasses import dataclass
from math import isclose

from PIL import Image

CARD_MM = (63, 88)
MOST_TRIM = 10  # mm
_CARD_SIZES = (CARD_MM, (59, 86))  # a poker card is near enough to the first
_BLEEDS = (0.9, 6.5)  # mm, the least and most that printers ask for
_EVEN = 0.3  # mm by which a bleed may differ across and down
_LEAST_DPI = 100  # 72 and 96 are what programs write when nobody chose
_LYING = (1.2, 1.7)  # the width over the height of a card on its side
_TURNS = (None, Image.Transpose.ROTATE_270, Image.Transpose.ROTATE_180, Image.Transpose.ROTATE_90)

Margins = tuple[float, float]  # on each side, as shares of the width and the height


@dataclass(frozen=True)
class Framing:
    """What the player asks to be done to every card of a pack."""

    trim: float = 0  # mm off each side, as measured on the finished card
    turns: int = 0  # quarter turns clockwise

    def apply(self, image: Image.Image) -> Image.Image:
        sides = CARD_MM if image.width <= image.height else CARD_MM[::-1]
        across, down = (self.trim / (side + 2 * self.trim) for side in sides)
        return turned(cropped(image, (across, down)), self.turns)


AS_IT_IS = Framing()


def stated_bleed(image: Image.Image) -> Margins:
    """Return the bleed of an image whose resolution makes it a card with an even border."""
    dpi = image.info.get("dpi")
    if not dpi or not min(dpi) >= _LEAST_DPI:
        return (0, 0)
    if isclose(min(image.size) / max(image.size), CARD_MM[0] / CARD_MM[1], rel_tol=0.005):
        return (0, 0)  # a card's own shape, whatever size it claims
    width, height = (pixels / dots * 25.4 for pixels, dots in zip(image.size, dpi, strict=True))
    for card in _CARD_SIZES:
        sides = card if width <= height else card[::-1]
        across, down = (width - sides[0]) / 2, (height - sides[1]) / 2
        if abs(across - down) <= _EVEN and _BLEEDS[0] <= across <= _BLEEDS[1]:
            return across / width, down / height
    return (0, 0)


def turns_to_fill(size: tuple[int, int]) -> int:
    """Stand a card on its side upright. Its top goes to the left, as on cards played sideways."""
    return -1 if _LYING[0] <= size[0] / size[1] <= _LYING[1] else 0


def cropped(image: Image.Image, margins: Margins) -> Image.Image:
    across, down = (
        min(round(share * side), (side - 1) // 2)
        for share, side in zip(margins, image.size, strict=True)
    )
    if not (across or down):
        return image
    return image.crop((across, down, image.width - across, image.height - down))


def turned(image: Image.Image, turns: int) -> Image.Image:
    turn = _TURNS[turns % 4]
    return image if turn is None else image.transpose(turn)

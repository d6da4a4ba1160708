"""Making a picture fill a card: cutting off its bleed, and turning it. It loads no Pillow."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import isclose
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from game.reason import Reason

if TYPE_CHECKING:
    from PIL import Image

CARD_MM, POKER_MM, JAPANESE_MM = (63, 88), (63.5, 88.9), (59, 86)
CARD_SIZES = (CARD_MM, POKER_MM, JAPANESE_MM)
MOST_TRIM = 10  # mm
LEAST_DPI = 100  # 72 and 96 are what programs write when nobody chose
_USUAL_DPI = (300, 350, 600)
_ANY_BLEED, _USUAL_BLEED = (1.9, 6.5), (2.9, 3.3)  # mm; the second is 3 mm or an eighth of an inch
_EVEN = 0.3  # mm by which a bleed may differ across and down

_Share = Annotated[float, Meta(ge=0, lt=0.5)]
Margins = tuple[_Share, _Share]  # on each side, as shares of the width and the height


@dataclass(frozen=True)
class Guess:
    """What a file itself shows must be done to make it a card."""

    bleed: Margins = (0, 0)
    sideways: bool = False

    @property
    def bleed_mm(self) -> float:
        """To the nearest half."""
        return round(2 * CARD_MM[0] * max(self.bleed) / (1 - 2 * max(self.bleed))) / 2


@dataclass(frozen=True)
class Framing:
    """What the player asks to be done to every card of a pack."""

    trim: Annotated[float, Meta(ge=0, le=MOST_TRIM)] | None = None  # mm a side, or each one's bleed
    turns: int = 0  # quarter turns clockwise
    stands: bool = True  # a card on its side is stood up, with its top to the left

    def margins(self, guess: Guess, size: tuple[int, int]) -> Margins:
        if self.trim is None:
            return guess.bleed
        across, down = CARD_MM if size[0] <= size[1] else CARD_MM[::-1]
        return self.trim / (across + 2 * self.trim), self.trim / (down + 2 * self.trim)

    def quarter_turns(self, guess: Guess) -> int:
        return (self.turns - (self.stands and guess.sideways)) % 4

    def apply(self, image: "Image.Image", guess: Guess) -> "Image.Image":
        return turned(_cropped(image, self.margins(guess, image.size)), self.quarter_turns(guess))

    def report(self, guesses: Sequence[Guess]) -> Iterator[Reason]:
        """Say all that is done to some pictures."""
        bleeds = [guess.bleed_mm for guess in guesses if any(guess.bleed) and self.trim is None]
        for mm in sorted(set(bleeds)):
            yield Reason("workshop/packs.framed.bleed", mm=f"{mm:g}", n=bleeds.count(mm))
        if self.trim:
            yield Reason("workshop/packs.framed.trim", mm=f"{self.trim:g}")
        if sideways := self.stands and sum(guess.sideways for guess in guesses):
            yield Reason("workshop/packs.framed.stood", n=sideways)
        if self.turns % 4:
            yield Reason("workshop/packs.framed.turned", degrees=90 * (self.turns % 4))


NOTHING, AS_GUESSED = Guess(), Framing()


def guessed(image: "Image.Image", bleed: Margins | None = None) -> Guess:
    """`bleed` is given if the file says where it is cut."""
    across, down = _evident_bleed(image) if bleed is None else bleed
    width, height = image.width * (1 - 2 * across), image.height * (1 - 2 * down)
    return Guess((across, down), _is_card_shaped(height / width, 0.01))


def _is_card_shaped(shape: float, within: float) -> bool:
    return any(isclose(shape, across / down, rel_tol=within) for across, down in CARD_SIZES)


def _evident_bleed(image: "Image.Image") -> Margins:
    """Find a card with an even border, at the stated resolution or at those of print services.

    A Japanese card must have the usual bleed, since with less it is the size of a B8 card.
    """
    if _is_card_shaped(min(image.size) / max(image.size), 0.005):
        return (0, 0)
    stated = min(image.info.get("dpi") or (0,))
    for dpi, card in product([stated] if stated >= LEAST_DPI else _USUAL_DPI, CARD_SIZES):
        least, most = _ANY_BLEED if dpi == stated and card != JAPANESE_MM else _USUAL_BLEED
        width, height = (pixels / dpi * 25.4 for pixels in image.size)
        sides = card if width <= height else card[::-1]
        across, down = (width - sides[0]) / 2, (height - sides[1]) / 2
        if abs(across - down) <= _EVEN and least <= across <= most:
            return across / width, down / height
    return (0, 0)


def _cropped(image: "Image.Image", margins: Margins) -> "Image.Image":
    across, down = (
        min(round(share * side), (side - 1) // 2)
        for share, side in zip(margins, image.size, strict=True)
    )
    if not (across or down):
        return image
    return image.crop((across, down, image.width - across, image.height - down))


def turned(image: "Image.Image", turns: int) -> "Image.Image":
    return image.rotate(-90 * turns, expand=True) if turns % 4 else image

"""A page as a list of marks. Lengths are millimetres from the top left corner."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from assets.art_files import FontName
from assets.printing.card_art import CardArt

INK = "#1b1517"
GREY = "#77706c"
RED = "#861a22"
HAIRLINE = 0.15


class Box(NamedTuple):
    """A rectangle on the page."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def moved(self, right: float, down: float) -> "Box":
        return self._replace(x=self.x + right, y=self.y + down)

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


@dataclass(frozen=True)
class Card:
    """A card's image."""

    art: CardArt
    box: Box  # with the art's bleed
    upside_down: bool = False


@dataclass(frozen=True)
class Rim:
    """A patch in the colour of a card's edge, so that a cut just outside it shows no white."""

    art: CardArt
    box: Box


@dataclass(frozen=True)
class Line:
    """A line through some points."""

    points: tuple[tuple[float, float], ...]
    colour: str = INK
    width: float = HAIRLINE


@dataclass(frozen=True)
class Outline:
    """The edge of a box with round corners."""

    box: Box
    radius: float
    colour: str = INK
    width: float = HAIRLINE


@dataclass(frozen=True)
class Words:
    """One line of text."""

    text: str
    at: tuple[float, float]  # on the baseline
    size: float
    colour: str = INK
    font: FontName = "bold"
    anchor: Literal[0, 1, 2] = 0  # halves of the text that lie before `at`
    upwards: bool = False


Mark = Card | Rim | Line | Outline | Words


@dataclass
class Page:
    """One side of a sheet, with its marks in the order that they are drawn."""

    size: tuple[float, float]
    marks: list[Mark] = field(default_factory=list)
    is_back: bool = False  # it belongs behind the page before


def cross(x: float, y: float, arm: float, colour: str = INK, width: float = HAIRLINE) -> list[Mark]:
    return [
        Line(((x - arm, y), (x + arm, y)), colour, width),
        Line(((x, y - arm), (x, y + arm)), colour, width),
    ]

"""Cutting an image that holds rows and columns of cards, such as a scan."""

from dataclasses import dataclass, replace
from itertools import product
from math import log
from pathlib import PurePosixPath

from PIL import Image, ImageChops, ImageStat

from assets.art_files import CARD_UNITS
from assets.packs.picture import PackError, Picture, picture_of
from assets.packs.sources import Progress, unwatched
from game.reason import Reason

MOST = 12  # rows, or columns
_NARROWEST = 0.05
_INK = 40  # levels away from the paper's colour
_BLANK = 2.5  # a cell whose levels spread less than this is empty
_TURNS = (None, Image.Transpose.ROTATE_270, Image.Transpose.ROTATE_180, Image.Transpose.ROTATE_90)

Box = tuple[float, float, float, float]  # left, top, right, bottom, as shares of the image


@dataclass(frozen=True)
class Grid:
    rows: int
    columns: int
    frame: Box = (0, 0, 1, 1)
    gap: float = 0  # between cards, as a share of a card's width
    turns: int = 0  # quarter turns clockwise, for each card

    def cells(self, size: tuple[int, int]) -> list[tuple[int, int, int, int]]:
        """Return each card's pixels in an image of `size`, in reading order."""
        left, top, right, bottom = (share * size[n % 2] for n, share in enumerate(self.frame))
        across = (right - left) / (self.columns + (self.columns - 1) * self.gap)
        gap = min(across * self.gap, (bottom - top) / self.rows / 2)
        down = (bottom - top - (self.rows - 1) * gap) / self.rows
        cells = []
        for row, column in product(range(self.rows), range(self.columns)):
            x, y = left + column * (across + gap), top + row * (down + gap)
            ends = (max(round(x) + 1, round(x + across)), max(round(y) + 1, round(y + down)))
            cells.append((round(x), round(y), *ends))
        return cells

    def with_edge(self, edge: int, share: float) -> "Grid":
        """Move one of the frame's edges, stopping short of the one opposite."""
        frame = list(self.frame)
        opposite = frame[edge - 2]
        least, most = (0, opposite - _NARROWEST) if edge < 2 else (opposite + _NARROWEST, 1)
        frame[edge] = min(1, max(0, least, min(share, most)))
        return replace(self, frame=(frame[0], frame[1], frame[2], frame[3]))

    def pieces(self, image: Image.Image) -> list[Image.Image]:
        """Return the cards upright, leaving out empty cells."""
        turn = _TURNS[self.turns % 4]
        cut = (image.crop(cell) for cell in self.cells(image.size))
        return [p if turn is None else p.transpose(turn) for p in cut if not _is_blank(p)]


def suggest(image: Image.Image) -> Grid:
    """Propose a grid for the player to adjust: margins trimmed, cells shaped like cards."""
    frame = _inked(image)
    shape = (frame[2] - frame[0]) * image.width / ((frame[3] - frame[1]) * image.height)

    def misfit(counts: tuple[int, int]) -> float:
        rows, columns = counts
        stretch = abs(log(shape * rows / columns * CARD_UNITS[1] / CARD_UNITS[0]))
        return stretch + 0.03 * abs(log(rows * columns / 9))  # nine to a page is the commonest

    counts = range(1, MOST + 1)
    return Grid(*min(product(counts, counts), key=misfit), frame)


def cut(picture: Picture, grid: Grid, progress: Progress = unwatched) -> list[Picture]:
    stem = PurePosixPath(picture.name).stem
    if not (pieces := grid.pieces(picture.image())):
        raise PackError(Reason("packs.all_blank"))
    cards = []
    for number, piece in enumerate(pieces, 1):
        cards.append(picture_of(f"{stem} #{number}", piece))
        progress(number, len(pieces))
    return cards


def _is_blank(piece: Image.Image) -> bool:
    inner = piece.resize((20, 28), Image.Resampling.BOX).crop((2, 2, 18, 26))
    return max(ImageStat.Stat(inner).stddev) < _BLANK


def _inked(image: Image.Image) -> Box:
    """Return what lies inside a pale margin. Crop marks and specks are too thin to count."""
    grey = image.convert("L")
    paper = ImageStat.Stat(grey.crop((0, 0, grey.width, 1))).median[0]
    ink = ImageChops.difference(grey, Image.new("L", grey.size, paper))
    ink = ink.point(lambda level: 255 if level > _INK else 0)
    spans = []
    for size in ((ink.width, 1), (1, ink.height)):
        levels = ink.resize(size, Image.Resampling.BOX).tobytes()
        inked = [place for place, level in enumerate(levels) if level > 0.3 * max(levels)]
        if paper < 200 or len(inked) < 2:  # a dark edge is the cards' own rim
            return (0, 0, 1, 1)
        spans.append((inked[0] / len(levels), (inked[-1] + 1) / len(levels)))
    return (spans[0][0], spans[1][0], spans[0][1], spans[1][1])

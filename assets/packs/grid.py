"""Cutting an image that holds rows and columns of cards, such as a scan."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import PurePosixPath

from PIL import Image, ImageStat

from assets.packs.framing import turned
from assets.packs.picture import PackError, Picture, picture_of
from assets.packs.sources import Progress, unwatched
from assets.zips import limits
from game.reason import Reason

MOST = 12  # rows, or columns
_NARROWEST = 0.05
_BLANK = 2.5  # a cell whose levels spread less than this is empty

Box = tuple[float, float, float, float]  # left, top, right, bottom, as shares of the image


@dataclass(frozen=True)
class Grid:
    """Where a sheet is cut."""

    rows: int
    columns: int
    frame: Box = (0, 0, 1, 1)
    gap: float = 0  # between cards, as a share of a card's width
    turns: int = 0  # quarter turns clockwise, for each card
    tilt: float = 0  # degrees anticlockwise that straighten a crooked scan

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
        image = straightened(image, self.tilt)
        cut = (image.crop(cell) for cell in self.cells(image.size))
        return [turned(piece, self.turns) for piece in cut if not _is_blank(piece)]


def suggest(image: Image.Image) -> Grid:
    """Propose a grid for the player to adjust."""
    from assets.packs.sheet_lines import find, tilt_of

    tilt = tilt_of(image)
    found = find(straightened(image, tilt), MOST)
    return Grid(found.rows, found.columns, found.frame, found.gap, int(found.sideways), tilt)


def straightened(image: Image.Image, tilt: float) -> Image.Image:
    paper = image.getpixel((0, 0))
    return image.rotate(tilt, Image.Resampling.BICUBIC, fillcolor=paper) if tilt else image


def cut(picture: Picture, grid: Grid, progress: Progress = unwatched) -> list[Picture]:
    return cut_all([picture], grid, progress)[0]


def cut_all(
    sheets: Sequence[Picture], grid: Grid, progress: Progress = unwatched
) -> list[list[Picture]]:
    """Return the cards of each sheet, such as the pages of a PDF."""
    room = grid.rows * grid.columns
    cards: list[list[Picture]] = []
    for place, sheet in enumerate(sheets):
        stem = PurePosixPath(sheet.name).stem
        cards.append([])
        for number, piece in enumerate(grid.pieces(sheet.image()), 1):
            cards[-1].append(picture_of(f"{stem} #{number}", piece))
            progress(place * room + number, len(sheets) * room)
        if len(sheets) > 1 and sum(map(len, cards)) > limits.PICTURES:
            raise PackError(Reason("workshop/packs.too_many_pieces", limit=limits.PICTURES))
    if not any(cards):
        raise PackError(Reason("workshop/packs.all_blank"))
    return cards


def _is_blank(piece: Image.Image) -> bool:
    inner = piece.resize((20, 28), Image.Resampling.BOX).crop((2, 2, 18, 26))
    return max(ImageStat.Stat(inner).stddev) < _BLANK

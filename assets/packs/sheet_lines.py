"""Finding where the cards lie on a sheet, from its margins, gutters and repeats."""

from dataclasses import dataclass
from itertools import product
from math import log
from statistics import median

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from assets.packs.framing import CARD_MM, CARD_SIZES, LEAST_DPI
from saves.disk.pictures import reduced

_ROOM = (1600, 1600)  # pixels examined
_PALE = 200  # a darker edge is the cards' own rim, and no margin
_INK = 24  # levels away from the paper's colour; a cream text box must count
_MOST_STRETCH = 0.2  # of a cell's shape from a card's
_SIDEWAYS = 0.04  # against cards on their side, since half a card has that shape too
_EDGE = 60  # levels; a sharper step, as against bare paper, counts no more
_STRIPS = 8
_WIDEST_GUTTER = 0.4  # of a card
_TRUE_SIZE = 1.5  # for cells that the file's resolution makes the size of real cards
_MOST_TILT, _STRAIGHTER = 4, 1.15  # degrees; how much sharper the lines must come out

Levels = NDArray[np.float32]


@dataclass(frozen=True)
class _Axis:
    """The sheet seen along one direction, between its margins."""

    start: int
    end: int
    ink: Levels  # the share of each line that is not paper
    edges: Levels  # how much each line differs from the next
    seams: Levels  # the share of each line's length at which it does

    def gutter(self, count: int) -> float:
        """Return the width of the bare paper that parts `count` cards, or 0."""
        bare = np.concatenate(([False], self.ink < 0.05 * self.ink.max(), [False]))
        runs = np.flatnonzero(np.diff(bare)).reshape(-1, 2)
        length, widths = len(self.ink), []
        for n in range(1, count):
            a, b = next(((a, b) for a, b in runs if a - 1 <= length * n / count <= b + 1), (0, 0))
            # Paper on only one side of the cut is a white card's own margin.
            middle = (length + b - a) * n / count - (b - a) / 2
            widths.append((b - a) * (abs((a + b) / 2 - middle) <= (b - a) / 3 + 1))
        even = widths and min(widths) > 0 and max(widths) < _WIDEST_GUTTER * length / count
        return float(median(widths)) if even else 0

    def card(self, count: int) -> float:
        return (len(self.ink) - self.gutter(count) * (count - 1)) / count

    def parted(self, count: int) -> float:
        """Return how much of its length the faintest cut between `count` cards shows along."""
        gutter, card = self.gutter(count), self.card(count)
        reach = gutter / 2 + max(2, card / 30)
        cuts = (n * (card + gutter) - gutter / 2 for n in range(1, count))
        spans = (self.seams[max(0, round(cut - reach)) : round(cut + reach) + 1] for cut in cuts)
        return 1 if gutter else min(float(span.max(initial=0)) for span in spans)

    def repeats(self, count: int) -> float:
        """Return how well the edges match themselves one card along, up to 1."""
        step = round(self.card(count) + self.gutter(count))
        spread = max(1, step // 40)  # forgives a slightly crooked scan
        edges = np.convolve(self.edges, np.hanning(2 * spread + 3), "same")
        edges = edges[spread + 2 : -spread - 2]  # the outermost cards have no neighbour's edge
        first, second = edges[: max(0, len(edges) - step)], edges[step:]
        if len(first) < 3 or not (first.std() and second.std()):
            return 0
        return float(np.corrcoef(first, second)[0, 1])


@dataclass(frozen=True)
class Found:
    """The likeliest grid, in the terms of `grid.Grid`."""

    rows: int
    columns: int
    frame: tuple[float, float, float, float]
    gap: float
    sideways: bool


def find(image: Image.Image, most: int) -> Found:
    grey = np.asarray(reduced(image, _ROOM).convert("L"), dtype=np.float32)
    across, down = _axes(grey)
    counts = range(1, most + 1)
    cards = [{n: axis.card(n) for n in counts} for axis in (across, down)]
    # A line that runs right across parts cards, however unlike their pictures are.
    repeats = [
        {n: max(axis.repeats(n), axis.parted(n) ** 3) for n in counts if n > 1}
        for axis in (across, down)
    ]
    dpi = min(image.info.get("dpi") or (0,)) * grey.shape[1] / image.width
    known = dpi * image.width / grey.shape[1] >= LEAST_DPI

    def doubt(guess: tuple[int, int, bool]) -> float:
        columns, rows, sideways = guess
        shape = CARD_MM[sideways] / CARD_MM[not sideways]
        stretch = abs(log(cards[0][columns] / cards[1][rows] / shape))
        seen = [axis[n] for axis, n in zip(repeats, (columns, rows), strict=True) if n > 1]
        # Every second line repeats as well as every line, so the finer grid is favoured.
        evidence = max(0, min(seen, default=0)) * (1 + 0.1 * log(rows * columns))
        if known:
            sides = (cards[0][columns] / dpi * 25.4, cards[1][rows] / dpi * 25.4)
            evidence += _TRUE_SIZE * _is_true_size(sides[::-1] if sideways else sides)
        unusual = 0.02 * abs(log(rows * columns / 9))  # nine to a page is the commonest
        return 2 * stretch + (stretch > _MOST_STRETCH) + unusual + _SIDEWAYS * sideways - evidence

    columns, rows, sideways = min(product(counts, counts, (False, True)), key=doubt)
    height, width = grey.shape
    frame = (across.start / width, down.start / height, across.end / width, down.end / height)
    gutter = across.gutter(columns) if columns > 1 else down.gutter(rows)
    return Found(rows, columns, frame, gutter / across.card(columns), sideways)


def tilt_of(image: Image.Image) -> float:
    """Return the degrees anticlockwise by which a scan's lines come out sharpest, if plainly so."""
    grey = reduced(image, (700, 700)).convert("L")

    def sharpness(tilt: float) -> float:
        turned = grey.rotate(tilt, Image.Resampling.BILINEAR, fillcolor=grey.getpixel((0, 0)))
        levels = np.asarray(turned, dtype=np.float32)
        return sum(float((np.diff(levels.mean(axis=way)) ** 2).sum()) for way in (0, 1))

    rough = max((n / 4 for n in range(-4 * _MOST_TILT, 4 * _MOST_TILT + 1)), key=sharpness)
    best = max((round(rough + n / 20, 2) for n in range(-3, 4)), key=sharpness)
    return best if sharpness(best) > _STRAIGHTER * sharpness(0) else 0


def _is_true_size(sides: tuple[float, float]) -> bool:
    """Tell whether so many millimetres are a card, with or without the usual bleed."""
    return any(
        all(abs(side - length - 2 * bleed) < 1.5 for side, length in zip(sides, card, strict=True))
        for card, bleed in product(CARD_SIZES, (0, 3))
    )


def _axes(grey: Levels) -> tuple[_Axis, _Axis]:
    paper = np.median(grey[0])
    ink = np.abs(grey - paper) > _INK if paper >= _PALE else np.ones(grey.shape, bool)
    (left, right), (top, bottom) = _span(ink.mean(axis=0)), _span(ink.mean(axis=1))
    grey, ink = grey[top:bottom, left:right], ink[top:bottom, left:right]

    def axis(way: int, start: int, end: int) -> _Axis:
        lines = grey.T if way else grey
        steps = np.abs(np.diff(lines, append=lines[:, -1:])).clip(max=_EDGE)
        # The strongest strip speaks for a line, so that a row of one card counts in full.
        strips = np.array_split(steps, min(_STRIPS, len(steps)))
        edges = np.max([strip.mean(axis=0) for strip in strips], axis=0)
        seams = (steps > _INK).mean(axis=0, dtype=np.float32)
        return _Axis(start, end, ink.mean(axis=way, dtype=np.float32), edges, seams)

    return axis(0, left, right), axis(1, top, bottom)


def _span(ink: Levels) -> tuple[int, int]:
    """Return what lies inside the margins. Crop marks and specks are too thin to count."""
    solid = np.flatnonzero(ink > 0.3 * ink.max())
    if len(solid) < 2:
        return 0, len(ink)
    start, end = int(solid[0]), int(solid[-1]) + 1
    # A last row may hold a single card, which is faint but far longer than a caption.
    faint = np.concatenate(([False], ink > 0.06 * ink.max(), [False]))
    for first, last in np.flatnonzero(np.diff(faint)).reshape(-1, 2):
        if last - end > 0.06 * len(ink) and last - first > 0.06 * len(ink):
            end = int(last)
    return start, end

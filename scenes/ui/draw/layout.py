"""Laying a screen out by cutting boxes, and the sizes of text by name."""

from collections.abc import Sequence

from pygame import FRect

# In units of the stage. Nothing that must be read is smaller than CAPTION.
TITLE = 42
HEADING = 31
BUTTON = 30
BODY = 26
SMALL = 23
CAPTION = 20


def cut_top(box: FRect, height: float, gap: float = 0) -> FRect:
    """Return a strip from the top of `box`, which shrinks by the strip and the gap."""
    strip = FRect(box.left, box.top, box.width, height)
    box.update(box.left, box.top + height + gap, box.width, box.height - height - gap)
    return strip


def cut_bottom(box: FRect, height: float, gap: float = 0) -> FRect:
    """Like `cut_top`, from the bottom."""
    strip = FRect(box.left, box.bottom - height, box.width, height)
    box.height -= height + gap
    return strip


def cut_left(box: FRect, width: float, gap: float = 0) -> FRect:
    """Like `cut_top`, from the left."""
    strip = FRect(box.left, box.top, width, box.height)
    box.update(box.left + width + gap, box.top, box.width - width - gap, box.height)
    return strip


def cut_right(box: FRect, width: float, gap: float = 0) -> FRect:
    """Like `cut_top`, from the right."""
    strip = FRect(box.right - width, box.top, width, box.height)
    box.width -= width + gap
    return strip


def inset(box: FRect, across: float, down: float | None = None) -> FRect:
    """Return `box` less a margin on every side."""
    return box.inflate(-2 * across, -2 * (across if down is None else down))


def row(box: FRect, count: int, gap: float = 14) -> list[FRect]:
    """Cut `box` into equal boxes, side by side."""
    width = (box.width - gap * (count - 1)) / count
    return [FRect(box.x + n * (width + gap), box.y, width, box.height) for n in range(count)]


def shares(box: FRect, weights: Sequence[float], gap: float = 14) -> list[FRect]:
    """Cut `box` into boxes side by side, as wide as their `weights` are to one another."""
    rest, unit = box.copy(), (box.width - gap * (len(weights) - 1)) / sum(weights)
    return [cut_left(rest, unit * weight, gap) for weight in weights]


def column(box: FRect, count: int, gap: float = 14) -> list[FRect]:
    """Cut `box` into equal boxes, one above another."""
    height = (box.height - gap * (count - 1)) / count
    return [FRect(box.x, box.y + n * (height + gap), box.width, height) for n in range(count)]


def grid(box: FRect, across: int, down: int, gap: float = 14) -> list[FRect]:
    """Cut `box` into equal cells, in reading order."""
    return [cell for line in column(box, down, gap) for cell in row(line, across, gap)]

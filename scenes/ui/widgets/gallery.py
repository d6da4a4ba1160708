"""A grid of cards, with the one under the pointer enlarged beside it."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from assets.cards.pixels import CardArt
from scenes.ui.draw import palette
from scenes.ui.draw.cards import TALL, Pose, card
from scenes.ui.draw.text import paragraph, paragraph_size
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.widgets.scroll import Scroll

_BESIDE = 430  # the width of the enlarged card's column
_LEAST_WIDTH = 120  # to which that card gives way to its words


class Exhibit(NamedTuple):
    """A card in a gallery, with its words."""

    art: CardArt
    caption: object  # a word or two under the small card
    about: object  # a few sentences under the enlarged one


class Gallery:
    """Keeps the scroll position and the card last pointed at."""

    def __init__(self, columns: int = 6) -> None:
        self._columns = columns
        self._scroll = Scroll("gallery")
        self._chosen = 0

    def draw(self, ui: Canvas, box: FRect, exhibits: Sequence[Exhibit]) -> None:
        """The cards' spots are `exhibit:<n>`."""
        grid = FRect(box.left, box.top, box.width - _BESIDE - 30, box.height)
        width = (grid.width - 48) / self._columns - 18
        rows = math.ceil(len(exhibits) / self._columns)
        captions = {ui.say(exhibit.caption) for exhibit in exhibits}
        caption = max((paragraph_size(ui, one, width + 16, 24)[1] for one in captions), default=0)
        height = width * TALL + caption + 18
        height = max(height, min(height + 40, grid.height / max(1, grid.height // height)))
        for row, line in self._scroll.rows(ui, grid, rows, height):
            step = line.width / self._columns
            first = row * self._columns
            for place, exhibit in enumerate(exhibits[first : first + self._columns]):
                centre = (line.left + step * (place + 0.5), line.top + 8 + width * TALL / 2)
                self._draw_small(ui, first + place, exhibit, Pose(*centre, width), caption)
        if exhibits:
            column = FRect(box.right - _BESIDE, box.top, _BESIDE, box.height)
            self._draw_large(ui, exhibits[min(self._chosen, len(exhibits) - 1)], column)

    def _draw_small(
        self, ui: Canvas, number: int, exhibit: Exhibit, pose: Pose, caption: float
    ) -> None:
        choose = partial(setattr, self, "_chosen", number)
        if ui.add(Spot(f"exhibit:{number}", pose.box, choose)):
            choose()
        card(ui, exhibit.art, pose, "lit" if number == self._chosen else "plain")
        under = FRect(pose.box.left - 8, pose.box.bottom + 6, pose.width + 16, caption)
        paragraph(ui, exhibit.caption, under, 24, palette.PALE_GOLD, align="centre")

    def _draw_large(self, ui: Canvas, exhibit: Exhibit, column: FRect) -> None:
        about = max(250, paragraph_size(ui, exhibit.about, column.width, ui.least)[1] + 26)
        width = max(_LEAST_WIDTH, min(310, (column.height - about) / TALL))
        pose = Pose(column.centerx, column.top + 8 + width * TALL / 2, width)
        card(ui, exhibit.art, pose)
        top = pose.box.bottom + 16
        paragraph(ui, exhibit.about, FRect(column.left, top, column.width, column.bottom - top), 25)

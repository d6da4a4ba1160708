"""Columns of titled passages, for a page of How to play."""

from collections.abc import Sequence

from pygame import FRect

from assets.wording.words import catalogue
from game.reason import Reason
from scenes.ui.draw import palette
from scenes.ui.draw.layout import HEADING, row
from scenes.ui.draw.text import line_height, paragraph, paragraph_size, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.buttons import diamond
from scenes.ui.widgets.scroll import BESIDE_BAR, Scroll

_GUTTER = 44
_TITLE = 50  # the height of one
_MOST_APART = 34
_Column = Sequence[tuple[Reason, Reason]]


class Passages:
    """Each key has the messages `<key>.title` and `<key>.body`, and some a `<key>.pad_body`.

    A column shrinks to its box. If it is too long even at the least size, the page scrolls.
    """

    def __init__(self, columns: Sequence[Sequence[str]], size: float, **values: object) -> None:
        self._keys, self._size, self._values = columns, size, values
        self._scroll = Scroll("passages")

    def draw(self, ui: Canvas, box: FRect) -> None:
        passages = [[self._passage(key, ui.pad) for key in keys] for keys in self._keys]
        columns = list(zip(row(box, len(passages), _GUTTER), passages, strict=True))
        if any(_spare(ui, cell, column, ui.least) < 0 for cell, column in columns):
            self._draw_scrolled(ui, box, passages)
            return
        for cell, column in columns:
            size = self._size
            while (spare := _spare(ui, cell, column, size)) < 0:
                size -= 1
            _draw_column(ui, cell, column, size, _TITLE, min(_MOST_APART, spare / len(column)))

    def _passage(self, key: str, buttons: dict[str, str]) -> tuple[Reason, Reason]:
        by_pad = buttons and f"{key}.pad_body" in catalogue(key.partition(".")[0])
        body = f"{key}.pad_body" if by_pad else f"{key}.body"
        return Reason(f"{key}.title"), Reason(body, **(buttons | self._values))

    def _draw_scrolled(self, ui: Canvas, box: FRect, columns: Sequence[_Column]) -> None:
        """Titles and gaps take a line each, so that the edges never cut through one."""
        step = line_height(ui, ui.least)
        cells = row(box.move_to(width=box.width - BESIDE_BAR), len(columns), _GUTTER)
        count = max(
            sum(2 + round(_height(ui, body, cell, ui.least) / step) for _, body in column) - 1
            for cell, column in zip(cells, columns, strict=True)
        )
        shown = len(list(self._scroll.rows(ui, box, count, step)))
        with ui.clipped(box.move_to(height=shown * step)):
            for cell, column in zip(cells, columns, strict=True):
                _draw_column(
                    ui, cell.move(0, -self._scroll.first * step), column, ui.least, step, step
                )


def _height(ui: Canvas, body: Reason, cell: FRect, size: float) -> float:
    return paragraph_size(ui, body, cell.width, size)[1]


def _spare(ui: Canvas, cell: FRect, column: _Column, size: float) -> float:
    return cell.height - sum(_TITLE + _height(ui, body, cell, size) for _, body in column)


def _draw_column(
    ui: Canvas, cell: FRect, column: _Column, size: float, title_height: float, gap: float
) -> None:
    top = cell.top
    for title, body in column:
        heading = FRect(cell.left + 28, top, cell.width - 28, title_height)
        diamond(ui, (cell.left + 9, heading.centery), 8, palette.VERMILION)
        text(ui, title, heading, HEADING, palette.PALE_GOLD, "black", "left")
        words = FRect(cell.left, heading.bottom, cell.width, _height(ui, body, cell, size))
        top = heading.bottom + paragraph(ui, body, words, size) + gap

"""Where the cards lie on a sheet of paper."""

from dataclasses import dataclass
from itertools import product
from typing import Literal

from assets.packs.framing import CARD_MM
from assets.printing.options import PAPERS, Options, Size
from assets.printing.page import Box
from game.reason import FudayaError, Reason

_OUTER_BLEED = 1
_LEAST_MARGIN = 4  # printers reach no nearer the paper's edge
_RULER_MARGIN = 9
_FOLD_MARGIN = 2  # between the fold and the cards, so that the crease is cut away

Fold = Literal["upright", "level"]  # how the fold runs through the middle of the page


@dataclass(frozen=True)
class Sheet:
    """A page's grid of cards. With a `fold`, the grid is on one half and its backs on the other."""

    size: Size
    columns: int
    rows: int
    bleed: float  # round each card
    outer: float  # round the block, when the cards touch
    card: Size = CARD_MM
    fold: Fold | None = None

    @property
    def block(self) -> Box:
        """All the places for cards, with their bleed, centred so that backs meet fronts."""
        across = self.columns * (self.card[0] + 2 * self.bleed) + 2 * self.outer
        down = self.rows * (self.card[1] + 2 * self.bleed) + 2 * self.outer
        if self.fold == "upright":
            across = 2 * (across + _FOLD_MARGIN)
        elif self.fold == "level":
            down = 2 * (down + _FOLD_MARGIN)
        return Box((self.size[0] - across) / 2, (self.size[1] - down) / 2, across, down)

    def place(self, number: int) -> Box:
        row, column = divmod(number, self.columns)
        inset = self.outer + self.bleed
        x = self.block.x + inset + column * (self.card[0] + 2 * self.bleed)
        return Box(x, self.block.y + inset + row * (self.card[1] + 2 * self.bleed), *self.card)

    def behind(self, box: Box, sideways: bool) -> Box:
        """Return the place that meets `box` when the paper is turned sideways, or end over end."""
        if sideways:
            return box._replace(x=self.size[0] - box.right)
        return box._replace(y=self.size[1] - box.bottom)


def plan(options: Options) -> Sheet:
    """Fit the most cards, with the paper whichever way leaves them the widest margins."""
    paper = PAPERS[options.paper]
    bleed = 0 if options.ink_saver else options.bleed or 0
    outer = _OUTER_BLEED if options.bleed is None and not options.ink_saver else 0
    folds: tuple[Fold | None, ...] = ("upright", "level") if options.folds else (None,)
    across, down = (range(1, int(max(paper) / side) + 1) for side in options.size)
    sheets = [
        Sheet(size, columns, rows, bleed, outer, options.size, fold)
        for size, columns, rows, fold in product((paper, paper[::-1]), across, down, folds)
    ]
    fitting = [
        sheet
        for sheet in sheets
        if min(sheet.block[:2]) >= _LEAST_MARGIN and max(sheet.block[:2]) >= _RULER_MARGIN
    ]
    if not fitting:
        raise FudayaError(
            Reason("workshop/printing.no_room", size="{:g} × {:g}".format(*options.size))
        )
    return max(fitting, key=lambda sheet: (sheet.columns * sheet.rows, min(sheet.block[:2])))

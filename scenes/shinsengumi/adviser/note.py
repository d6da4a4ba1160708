"""The adviser's note. It takes the log's place, so that all that it speaks of stays in sight."""

from collections.abc import Sequence

from pygame import FRect

from assets.wording.words import Wordable
from game.shinsengumi.adviser.review import ReviewedDecision
from game.shinsengumi.record import ShinsengumiHistory
from scenes.shinsengumi.adviser.words import both_moves
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, CAPTION, SMALL, cut_left, cut_top, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.text import line_height, paragraph, paragraph_size, text, wrapped
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.widgets.scroll import BESIDE_BAR, Scroll

MARGIN = 16, 12
_PORTRAIT, _GAP = 72, 8

Part = tuple[Wordable, str]  # words, and their colour


def portrait_for(win: float, seats: int) -> str:
    """She is pleased or pained by a chance that is far from a fair share."""
    odds = win * (seats - 1) / max(1e-9, 1 - win)
    return "adviser-pleased" if odds > 3 else "adviser-wince" if odds < 1 / 3 else "adviser"


class Note:
    """It scrolls if its words do not fit at the smallest size."""

    def __init__(self) -> None:
        self._scroll = Scroll("note")

    def draw(
        self,
        ui: Canvas,
        box: FRect,
        portrait: str,
        heading: Wordable,
        parts: Sequence[Part],
        foot: float = 0,
    ) -> None:
        """`foot` is the height to leave free for buttons."""
        ui.add(Spot("adviser", box))
        panel(ui, box, "washi")
        room = inset(box, *MARGIN)
        room.height -= foot
        top = cut_top(room, _PORTRAIT, _GAP)
        prop(ui, portrait, cut_left(top, _PORTRAIT, _GAP).center, _PORTRAIT)
        paragraph(ui, heading, top, BODY, palette.CRIMSON, "black", middle=True)
        for size in (BODY, SMALL, CAPTION):
            heights = [paragraph_size(ui, words, room.width, size)[1] for words, _ in parts]
            if sum(heights) + _GAP * (len(parts) - 1) <= room.height:
                for (words, ink), height in zip(parts, heights, strict=True):
                    paragraph(ui, words, cut_top(room, height, _GAP), size, ink)
                return
        width = room.width - BESIDE_BAR
        lines = [(line, ink) for words, ink in parts for line in wrapped(ui, words, width, CAPTION)]
        for at, cell in self._scroll.rows(ui, room, len(lines), line_height(ui, CAPTION)):
            text(ui, lines[at][0], cell, CAPTION, lines[at][1], align="left")


def verdict(history: ShinsengumiHistory, mistake: ReviewedDecision) -> list[Part]:
    """Return what she says of a mistake: both moves, and why."""
    assert mistake.why
    played, advised = both_moves(history, mistake)
    return [(played, palette.CRIMSON), (advised, palette.PINE), (mistake.why, palette.INK)]

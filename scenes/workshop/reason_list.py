"""A dialog that lists warnings, or the files that an import passed over."""

from collections.abc import Sequence

from pygame import FRect

from game.reason import Reason
from scenes.manager import Manager
from scenes.ui.draw import palette
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.buttons import diamond
from scenes.ui.widgets.dialog import FOOTER, HEADING, Dialog, footer
from scenes.ui.widgets.scroll import Scroll

_LEAD, _ROW, _MOST_ROWS = 100, 72, 7


class ReasonList(Dialog):
    """A sentence, and a scrolling list under it."""

    def __init__(
        self, app: Manager, title: Reason, lead: Reason, reasons: Sequence[Reason]
    ) -> None:
        super().__init__(app)
        self._title, self._lead, self._reasons = title, lead, reasons
        self._scroll = Scroll("reasons")

    def draw(self, ui: Canvas) -> None:
        count = len(self._reasons)
        height = HEADING + _LEAD + _ROW * min(count, _MOST_ROWS) + FOOTER
        box, room = self.frame(ui, self._title, 1300, height, light=True)
        lead = FRect(room.topleft, (room.width, _LEAD - 10))
        paragraph(ui, self._lead, lead, 28, palette.PALE_GOLD, align="centre", middle=True)
        listing = FRect(room.left, room.top + _LEAD, room.width, room.height - _LEAD)
        for number, line in self._scroll.rows(ui, listing, count, _ROW):
            diamond(ui, (line.left + 10, line.centery), 6)
            paragraph(ui, self._reasons[number], line.inflate(-36, 0).move(18, 0), 24, middle=True)
        footer(ui, box, [self.close_button()], "close")


def skipped_list(app: Manager, lead: Reason, skipped: Sequence[Reason]) -> ReasonList:
    faults_first = sorted(skipped, key=lambda why: why.key == "workshop/packs.stray")
    return ReasonList(
        app, Reason("workshop/workshop.skipped.title", n=len(skipped)), lead, faults_first
    )

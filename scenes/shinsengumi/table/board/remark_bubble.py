"""A computer player's remark, in a bubble beneath its plaque."""

from pygame import FRect

from game.reason import Reason
from game.shinsengumi.analysis.remarks import Remark, remarks
from game.shinsengumi.record import ShinsengumiHistory
from scenes.shinsengumi.bubble import bubble
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.layout import STREET
from scenes.ui.draw.layout import SMALL
from scenes.ui.draw.text import text_width

_STAYS = 3.6  # seconds, at any speed: it has to be read
_HEIGHT = 60


def words_of(remark: Remark) -> Reason:
    return Reason(f"shinsengumi/remarks.{remark.voice}.{remark.occasion}{remark.line}")


class RemarkBubble:
    """It appears as its event is shown, takes no clicks, and gives way to the pointer."""

    def __init__(self, history: ShinsengumiHistory) -> None:
        self._history, self._cursor = history, history.cursor
        self._pending: Remark | None = None
        self._shown: Remark | None = None
        self._until = 0.0

    def draw(self, ctx: DrawContext) -> None:
        ui, cursor = ctx.ui, self._history.cursor
        if cursor != self._cursor and ui.afford("remarks"):  # it reads the whole game
            onward, self._cursor = cursor == self._cursor + 1, cursor
            made = (one for one in remarks(self._history) if one.move == cursor - 1)
            self._pending = next(made, None) if onward else None
            self._shown = self._shown if onward else None
        if self._pending and ctx.beat.told > self._pending.event:
            self._shown, self._pending, self._until = self._pending, None, ui.now + _STAYS
        if not self._shown or ui.now >= self._until:
            return
        ui.wake_at(self._until)
        plaque, words = ctx.plaque(self._shown.seat), words_of(self._shown)
        tip = (plaque.left + 44, plaque.bottom - 6)
        box = FRect(plaque.left, 0, text_width(ui, words, SMALL) + 40, _HEIGHT)
        box = box.move_to(top=STREET.top).clamp(STREET)
        if not box.collidepoint(ui.pointer):
            bubble(ui, words, box, tip, SMALL)

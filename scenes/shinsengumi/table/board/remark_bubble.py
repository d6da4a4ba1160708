"""A computer player's remark, beside its face at the foot of the log."""

from pygame import FRect

from game.reason import Reason
from game.shinsengumi.analysis.remarks import Remark, remarks
from game.shinsengumi.record import ShinsengumiHistory
from scenes.common.bubble import MARGIN, bubble
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.portraits import portrait
from scenes.ui.draw.layout import CAPTION, cut_bottom, cut_left
from scenes.ui.draw.text import paragraph_size

_STAYS = 3.6  # seconds, at any speed: it has to be read
_FACE, _TAIL = 64, 10
_SIZE = CAPTION + 2


def words_of(remark: Remark) -> Reason:
    return Reason(f"shinsengumi/remarks.{remark.voice}.{remark.occasion}{remark.line}")


class RemarkBubble:
    """It appears as its event is shown. The log makes room for it, so it covers nothing."""

    def __init__(self, history: ShinsengumiHistory) -> None:
        self._history, self._cursor = history, history.cursor
        self._pending: Remark | None = None
        self._shown: Remark | None = None
        self._until = 0.0

    def draw(self, ctx: DrawContext, room: FRect) -> None:
        """Cut what it needs from the foot of `room`."""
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
        words, across = words_of(self._shown), room.width - _FACE - _TAIL
        height = paragraph_size(ui, words, across - 2 * MARGIN[0], _SIZE)[1] + 2 * MARGIN[1]
        box = cut_bottom(room, max(_FACE, height), 8)
        face = cut_left(box, _FACE, _TAIL)
        bubble(ui, words, box, (face.right - 6, face.centery), _SIZE)
        portrait(ctx, self._shown.seat, face, reacts=False)

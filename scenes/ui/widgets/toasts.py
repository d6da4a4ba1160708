"""What floats over every scene: the focus ring, tooltips, toasts and notices."""

from functools import partial

from pygame import FRect

from assets.wording.words import Wordable
from game.reason import Reason
from scenes.ui.draw import palette
from scenes.ui.draw.panels import panel, ring
from scenes.ui.draw.text import paragraph, paragraph_size
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.input.hover_rest import HoverRest
from scenes.ui.widgets import pad_marks
from scenes.ui.widgets.buttons import button, note

_TIP_AFTER, _FOCUS_TIP_AFTER = 0.45, 1.2  # the focus must pass over much on its way
_TOAST_FOR = 4.0
_SILENT_FOR = 60.0  # seconds; trouble that outlasts them is told again


class Messages:
    """Drawn last in every frame."""

    def __init__(self, notices: list[Reason]) -> None:
        self._notices = notices  # each stays until dismissed
        self._dismissed: list[tuple[Reason, float]] = []
        self._toast: tuple[Wordable, float] | None = None
        self._rest = HoverRest()

    def toast(self, message: Wordable, now: float) -> None:
        self._toast = (message, now + _TOAST_FOR)

    def clear_toast(self) -> None:
        self._toast = None

    def draw(self, ui: Canvas) -> None:
        top = max(self._draw_notice(ui), ui.headroom)
        if self._toast and ui.now >= self._toast[1]:
            self._toast = None
        if self._toast:
            ui.wake_at(self._toast[1])
            note(
                ui,
                self._toast[0],
                FRect(ui.view.centerx, top + 4, 0, 0),
                "indigo",
                1100,
                below=True,
            )
        due = self._rest.since(ui) + (_FOCUS_TIP_AFTER if ui.by_keyboard else _TIP_AFTER)
        spot = ui.find(ui.hot)
        if spot and ui.by_keyboard:
            ring(ui, spot.box)
        pad_marks.draw(ui)
        if spot:
            self._draw_tip(ui, spot, due)

    def _draw_tip(self, ui: Canvas, spot: Spot, due: float) -> None:
        if (tip := spot.why or spot.tip) and not ui.dragged:
            if ui.now >= due:
                note(ui, tip, spot.box.union(spot.clear_of or spot.box))
            else:
                ui.wake_at(due)

    def _draw_notice(self, ui: Canvas) -> float:
        self._dismissed = [one for one in self._dismissed if ui.now < one[1] + _SILENT_FOR]
        silenced = [notice for notice, _ in self._dismissed]
        self._notices[:] = [notice for notice in self._notices if notice not in silenced]
        del self._notices[100:]  # a full disk complains at every move
        if not self._notices:
            return ui.view.top
        notice = self._notices[0]
        height = min(400, paragraph_size(ui, notice, 1090, 25)[1]) + 44
        box = FRect(300, ui.view.top + 14, 1320, max(100, height))
        ui.add(Spot("notice", box))
        panel(ui, box, "washi")
        words = FRect(box.left + 34, box.top + 18, 1090, box.height - 36)
        paragraph(ui, notice, words, 25, palette.INK, middle=True)
        close = FRect(box.right - 180, box.centery - 29, 150, 58)
        dismiss = partial(self._dismissed.append, (notice, ui.now))
        button(ui, "notice:ok", close, Reason("common/ui.ok"), dismiss, "vermilion")
        return box.bottom

"""Digits for a deal's or a run's number, for somebody with a controller."""

from functools import partial

from game.reason import Reason
from game.shuffle import MAX_DEAL
from scenes.manager import Manager
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_top, grid
from scenes.ui.draw.panels import panel
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import Dialog
from scenes.ui.widgets.text_field import TextField


def number_field(app: Manager, enter: Action) -> TextField:
    field = TextField("number", limit=24, enter=enter)
    field.fill = lambda: app.push(NumberPad(app, field))
    return field


class NumberPad(Dialog):
    """It writes straight into the field."""

    def __init__(self, app: Manager, field: TextField) -> None:
        super().__init__(app)
        self._field = field

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, Reason("common/ui.pad.number"), 720, 700, light=True)
        room.height = box.bottom - 44 - room.top
        shown = cut_top(room, 76, 18)
        panel(ui, shown, "washi", notch=8)
        text(ui, self._field.value, shown.inflate(-36, 0), layout.TITLE, palette.INK)
        *upper, erase, zero, close = grid(room, 3, 4, 12)
        for digit, cell in zip("1234567890", [*upper, zero], strict=True):
            add = partial(self._add, digit)
            button(ui, f"digit:{digit}", cell, digit, add, size=layout.TITLE, default=digit == "5")
        button(ui, "erase", erase, Reason("common/ui.pad.erase"), self._erase, keys=("pad x",))
        button(ui, "close", close, Reason("common/ui.ok"), self.close, "vermilion")

    def _add(self, digit: str) -> None:
        if len(self._field.value) < len(str(MAX_DEAL)):
            self._field.set(self._field.value + digit)

    def _erase(self) -> None:
        self._field.set(self._field.value[:-1])

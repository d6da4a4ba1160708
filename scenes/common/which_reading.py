"""Asking the player how an ambiguous file is to be read."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.reason import FudayaError, Reason
from saves.disk import ambiguous_text
from saves.disk.ambiguous_text import AmbiguousError
from saves.disk.text import ENCODINGS
from scenes.manager import Manager
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, SMALL, cut_bottom, cut_top, row
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import FOOTER, HEADING, Answer, Dialog, footer


class WhichReading(Dialog):
    """One name in both readings, as the spots `reading:<encoding>`."""

    def __init__(self, app: Manager, error: AmbiguousError) -> None:
        super().__init__(app)
        self.error = error
        self.waiting: list[Action] = []  # each reads a file again

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(
            ui, Reason("common/text.question.title"), 1200, HEADING + 300 + FOOTER
        )
        body = Reason("common/text.question.body", file=Path(self.error.path).name)
        text(ui, body, cut_top(room, 70, 16), BODY + 2)
        text(ui, Reason("common/text.question.kept"), cut_bottom(room, 44), SMALL, palette.MIST)
        names = self.error.names
        for cell, (encoding, name) in zip(row(room, len(names), 24), names.items(), strict=True):
            label, choose = ambiguous_text.shown(name), partial(self._choose, name)
            button(
                ui, f"reading:{encoding}", cut_top(cell, 104, 6), label, choose, "washi", size=40
            )
            text(ui, ENCODINGS[encoding], cut_top(cell, 40), SMALL, palette.MIST)
        # An answer is kept, so a stray Enter gives none.
        footer(ui, box, [Answer("cancel", Reason("common/ui.cancel"), self.close)], "cancel")

    def _choose(self, name: str) -> None:
        self.close()
        ambiguous_text.choose(name, self.app.notices)
        for again in self.waiting:
            again()


def asking(
    app: Manager, again: Action, failed: Callable[[FudayaError], object]
) -> Callable[[FudayaError], object]:
    """Return `failed`, except that an ambiguous file is asked about and then read `again`."""

    def ask(error: FudayaError) -> None:
        if not isinstance(error, AmbiguousError):
            failed(error)
            return
        question = app.top  # several seats may bring one file
        if not (isinstance(question, WhichReading) and question.error.names == error.names):
            app.push(question := WhichReading(app, error))
        question.waiting.append(again)

    return ask

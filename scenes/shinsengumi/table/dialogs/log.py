"""The whole log, on a sheet."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from assets.wording.shinsengumi_log import log_line
from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.rules.events import Event, TurnBegan
from game.shinsengumi.rules.state import Piece
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.table.cards.close_up import CloseUp
from scenes.shinsengumi.table.script import Frame
from scenes.ui.draw import palette
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.widgets.dialog import Dialog, footer
from scenes.ui.widgets.scroll import Scroll


def events_shown(table: Frame) -> Iterator[Event]:
    """Yield the events as far as the table has shown them, latest first."""
    history, shown = table.session.history, table.timeline.shown.told
    for at in reversed(range(history.cursor)):
        events = history.events[at]
        yield from reversed(events[:shown] if at == history.cursor - 1 else events)


class Log(Dialog):
    """Every line so far, with a close-up of the card that each is about."""

    def __init__(self, table: Frame, names: Sequence[Wordable], faces: Faces) -> None:
        super().__init__(table.app)
        events = reversed(list(events_shown(table)))
        self._lines = [(event, line) for event in events if (line := log_line(event, names))]
        self._seats = table.session.history.state.seats
        self._faces, self._close_up = faces, CloseUp()
        self._scroll = Scroll("log")
        self._scroll.first = len(self._lines)

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, Reason("shinsengumi/table.log.title"), 1400, 1020, light=True)
        for number, cell in self._scroll.rows(ui, room, len(self._lines), 56):
            event, line = self._lines[number]
            turn = isinstance(event, TurnBegan)
            if (piece := _piece(event)) and ui.add(Spot(f"line:{number}", cell, focusable=True)):
                self._close_up.ask(piece.card, cell)
            if turn:
                bar(ui, FRect(cell.left, cell.top + 2, cell.width, 1), palette.OCHRE)
            left = cell.left + (0 if turn else 44)
            prop(ui, f"crest-{self._seats[line.seat].crest}", (left + 18, cell.centery), 34)
            words = FRect(left + 48, cell.top - 1, cell.right - left - 48, cell.height + 2)
            colour = palette.PALE_GOLD if turn else palette.WASHI
            paragraph(ui, line.words, words, 25, colour, "black" if turn else "bold", middle=True)
        if not self._lines:
            paragraph(
                ui,
                Reason("shinsengumi/table.log.empty"),
                room,
                28,
                palette.ASH,
                align="centre",
                middle=True,
            )
        footer(ui, box, [self.close_button()], "close")
        self._close_up.draw(ui, self._faces)


def _piece(event: Event) -> Piece | None:
    """Return the card that a line is chiefly about."""
    named = (getattr(event, name, None) for name in ("piece", "plot", "treasure", "source"))
    return next((piece for piece in named if isinstance(piece, Piece)), None)

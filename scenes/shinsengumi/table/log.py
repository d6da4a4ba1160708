"""What has happened: the latest lines over the table, and the whole log on a sheet."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from assets.shinsengumi_log import Line, log_line
from assets.words import Wordable
from game.shinsengumi.events import Event, TurnBegan
from game.shinsengumi.state import Piece
from scenes.shinsengumi.faces import CloseUp, Faces
from scenes.shinsengumi.table.script import Frame
from scenes.shinsengumi.wording import says
from scenes.ui import palette
from scenes.ui.canvas import Canvas
from scenes.ui.dialog import Dialog, footer
from scenes.ui.panels import panel
from scenes.ui.pictures import prop
from scenes.ui.scroll import Scroll
from scenes.ui.shapes import bar
from scenes.ui.spot import Action, Spot
from scenes.ui.text import paragraph, paragraph_size

_LATEST = FRect(22, 14, 640, 146)


def told(table: Frame, names: Sequence[Wordable]) -> Iterator[tuple[Event, Line]]:
    """Yield the log as far as the table has shown it, latest first."""
    history, shown = table.session.history, table.timeline.shown.told
    for at in reversed(range(history.cursor)):
        events = history.events[at]
        for event in reversed(events[:shown] if at == history.cursor - 1 else events):
            if line := log_line(event, names):
                yield event, line


def draw_latest(ui: Canvas, table: Frame, names: Sequence[Wordable], open_log: Action) -> None:
    ui.add(Spot("latest", _LATEST, open_log, focusable=False))
    ui.repeat((table, table.timeline.count), lambda: _draw_lines(ui, table, names))


def _draw_lines(ui: Canvas, table: Frame, names: Sequence[Wordable]) -> None:
    panel(ui, _LATEST)
    room = FRect(_LATEST.left + 54, _LATEST.top + 11, _LATEST.width - 72, _LATEST.height - 22)
    lines, spare = [], room.height
    for event, line in told(table, names):
        if not isinstance(event, TurnBegan):
            height = min(room.height, paragraph_size(ui, line.words, room.width, 21)[1])
            if height > spare + 4:
                break
            lines.append((line.seat, line.words, height))
            spare -= height
    first = table.session.history.state.first
    lines = lines or [(first, says("lot.first", name=names[first]), 32)]
    top = room.top
    for age, (seat, words, height) in reversed(list(enumerate(lines))):
        prop(
            ui,
            f"crest-{table.session.history.state.seats[seat].crest}",
            (room.left - 20, top + 15),
            26,
        )
        colour = "#c4b8a6" if age else palette.SHELL
        paragraph(ui, words, FRect(room.left, top, room.width, height), 21, colour)
        top += height


class Log(Dialog):
    """Every line so far, with a close-up of the card that each is about."""

    def __init__(self, table: Frame, names: Sequence[Wordable], faces: Faces) -> None:
        super().__init__(table.app)
        self._lines = list(told(table, names))[::-1]
        self._seats = table.session.history.state.seats
        self._faces, self._close_up = faces, CloseUp()
        self._scroll = Scroll("log")
        self._scroll.first = len(self._lines)

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, says("log.title"), 1400, 1020, light=True)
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
            paragraph(ui, says("log.empty"), room, 28, palette.ASH, align="centre", middle=True)
        footer(ui, box, [self.close_button()], "close")
        self._close_up.draw(ui, self._faces)


def _piece(event: Event) -> Piece | None:
    """Return the card that a line is chiefly about."""
    named = (getattr(event, name, None) for name in ("piece", "plot", "treasure", "source"))
    return next((piece for piece in named if isinstance(piece, Piece)), None)

"""What has happened: the latest lines over the table, and the whole log on a sheet."""

from pygame import FRect

from game.shinsengumi.events import Event, TurnBegan
from game.shinsengumi.state import Piece
from scenes.manager import Manager
from scenes.shinsengumi.faces import CloseUp, Faces
from scenes.shinsengumi.table.match import Match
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


def draw_latest(ui: Canvas, match: Match, open_log: Action) -> None:
    ui.add(Spot("latest", _LATEST, open_log, focusable=False))
    ui.repeat((match, match.beats_shown), lambda: _draw_lines(ui, match))


def _draw_lines(ui: Canvas, match: Match) -> None:
    panel(ui, _LATEST)
    room = FRect(_LATEST.left + 54, _LATEST.top + 11, _LATEST.width - 72, _LATEST.height - 22)
    lines, spare = [], room.height
    for event, line in match.told():
        if not isinstance(event, TurnBegan):
            height = min(room.height, paragraph_size(ui, line.words, room.width, 21)[1])
            if height > spare + 4:
                break
            lines.append((line.seat, line.words, height))
            spare -= height
    first = match.history.state.first
    lines = lines or [(first, says("lot.first", name=match.names[first]), 32)]
    top = room.top
    for age, (seat, words, height) in reversed(list(enumerate(lines))):
        prop(ui, f"crest-{match.history.setup.seats[seat].crest}", (room.left - 20, top + 15), 26)
        colour = "#c4b8a6" if age else palette.SHELL
        paragraph(ui, words, FRect(room.left, top, room.width, height), 21, colour)
        top += height


class Log(Dialog):
    def __init__(self, app: Manager, match: Match, faces: Faces) -> None:
        super().__init__(app)
        self._lines = list(match.told())[::-1]
        self._seats = match.history.setup.seats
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

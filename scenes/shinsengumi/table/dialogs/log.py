"""The whole log, on a sheet."""

from pygame import FRect

from assets.wording.shinsengumi_log import Line
from game.reason import Reason
from game.shinsengumi.rules.events import Event
from game.shinsengumi.rules.state import Piece
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.table.board import chronicle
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


class Log(Dialog):
    """Every line so far, with a close-up of the card that each is about."""

    def __init__(self, table: Frame, naming: chronicle.Naming, faces: Faces) -> None:
        super().__init__(table.app)
        history = table.session.history
        self._lines: list[tuple[Event | None, Line]] = [  # a heading has no event
            (None, line) for line in chronicle.preface(history, naming)
        ]
        for turn in reversed(list(chronicle.turns(history, table.timeline.shown.told, naming))):
            self._lines.append((None, Line(turn.seat, turn.heading)))
            self._lines += [(entry.event, entry.line) for entry in turn.entries]
        self._seats = history.state.seats
        self._faces, self._close_up = faces, CloseUp()
        self._scroll = Scroll("lines")
        self._scroll.first = len(self._lines)

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, Reason("shinsengumi/table.log.title"), 1760, 1020, light=True)
        for number, cell in self._scroll.rows(ui, room, len(self._lines), 3 * ui.least):
            event, line = self._lines[number]
            if (piece := _piece(event)) and ui.add(Spot(f"line:{number}", cell, focusable=True)):
                self._close_up.ask(piece.card, cell)
            if not event:
                bar(ui, FRect(cell.left, cell.top + 2, cell.width, 1), palette.OCHRE)
            left = cell.left + (44 if event else 0)
            prop(ui, f"crest-{self._seats[line.seat].crest}", (left + 18, cell.centery), 34)
            words = FRect(left + 48, cell.top - 1, cell.right - left - 48, cell.height + 2)
            colour = palette.WASHI if event else palette.PALE_GOLD
            paragraph(ui, line.words, words, 25, colour, "bold" if event else "black", middle=True)
        footer(ui, box, [self.close_button()], "close")
        self._close_up.draw(ui, self._faces, self._scroll.first)


def _piece(event: Event | None) -> Piece | None:
    """Return the card that a line is chiefly about."""
    named = (getattr(event, name, None) for name in ("piece", "plot", "treasure", "source"))
    return next((piece for piece in named if isinstance(piece, Piece)), None)

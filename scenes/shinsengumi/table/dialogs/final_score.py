"""The end of a game that has no ceremony: who won, and everyone's points."""

from assets.wording.shinsengumi_log import log_line
from game.reason import Reason
from game.shinsengumi.rules import engine
from game.shinsengumi.rules.events import Won
from scenes.shinsengumi.table.scene import Table
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BUTTON, cut_left, cut_right, cut_top, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action
from scenes.ui.widgets.dialog import FOOTER, HEADING, Answer, Dialog, footer

_ROW = 76
_PAUSE = 0.8  # seconds without buttons, in which a press is still meant to hurry the game


class FinalScore(Dialog):
    """It stays over the table until `then` is asked for."""

    def __init__(self, table: Table, then: Action) -> None:
        super().__init__(table.app)
        self._table, self._then = table, then
        self._ready = table.app.ui.now + _PAUSE

    def draw(self, ui: Canvas) -> None:
        state, names = self._table.session.history.state, self._table.names
        winner, points = state.winner, [society.points for society in state.societies]
        assert winner is not None
        won = log_line(Won(winner, points[winner], engine.outcome(state) == (winner, True)), names)
        assert won
        box, room = self.frame(ui, won.words, 1160, HEADING + _ROW * len(points) + FOOTER)
        for seat in sorted(range(len(points)), key=lambda one: (one != winner, -points[one])):
            line = inset(cut_top(room, _ROW), 160, 3)
            ink = palette.INK if seat == winner else palette.WASHI
            if seat == winner:
                panel(ui, line, "washi", notch=10)
            prop(ui, f"crest-{state.seats[seat].crest}", cut_left(line, 80).center, 56)
            score = Reason("shinsengumi/table.pot.worth", n=points[seat])
            text(ui, score, cut_right(line, 200), BUTTON, ink, "black")
            text(ui, names[seat], line, BUTTON, ink, "black", "left")
        if ui.now < self._ready:
            ui.wake_at(self._ready)
            return
        answers = [
            Answer("read_log", Reason("shinsengumi/table.log.title"), self._table.open_log),
            Answer("go_on", Reason("shinsengumi/table.go_on"), self._then, "vermilion"),
        ]
        footer(ui, box, answers, "go_on")

    def hurry(self) -> None:
        if self.app.ui.now < self._ready:
            self.app.controls.guard.keep_to_seen()

    def escape(self) -> None:
        if self.app.ui.now >= self._ready:
            self._then()

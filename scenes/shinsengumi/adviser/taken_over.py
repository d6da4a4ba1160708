"""A copy of a finished game, played on from some position of its replay. It earns nothing."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.reason import Reason
from game.shinsengumi.adviser.review import ReviewedDecision
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import seating
from saves.games.marks import Marks
from saves.games.session import Session
from saves.shinsengumi.policy import TAKEN_OVER
from scenes.common.table_frame import TableFrame
from scenes.manager import Manager
from scenes.shinsengumi.adviser.note import Note, Part, verdict
from scenes.shinsengumi.adviser.words import grade
from scenes.shinsengumi.table.layout import HINT, LOG
from scenes.shinsengumi.table.script import TableScript
from scenes.ui.draw import palette
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.dialog import Answer, Question

_UNDERWAY = ("reveal", "on", "off")  # moves that leave a decision still to be made


def take_over(app: Manager, replayed: ShinsengumiHistory, mistake: ReviewedDecision | None) -> None:
    """If only computers were playing, the person takes the seat that must decide."""
    history, game = ShinsengumiHistory(replayed.setup), app.screens.shinsengumi
    history.replay(replayed.played)
    state = history.state
    assert state.question
    if all(seat.level for seat in state.seats):
        seat = state.question.seat
        history.play(seating.write(seat, replace(state.seats[seat], level=None)))
    marks = Marks(assisted=True, mode=TAKEN_OVER)
    game.open_table(Session.begin(game.policy(), history, app.notices, marks))
    if mistake:
        table = app.top
        assert isinstance(table, TableFrame) and isinstance(table.script, TakenOver)
        table.script.recalled = [(grade(mistake), palette.CRIMSON), *verdict(history, mistake)]
    app.toast(Reason("shinsengumi/review.take_over.no_crown"))


class TakenOver(TableScript):
    """It ends without a ceremony. `recalled` stays in sight until the first decision is made."""

    def __init__(self) -> None:
        self.recalled: Sequence[Part] = ()
        self._note = Note()

    def update(self, ui: Canvas) -> None:
        session = self.table.session
        since = session.history.played[session.given :]
        self.shows_log = not (self.recalled and all(one.startswith(_UNDERWAY) for one in since))

    def annotate(self, ui: Canvas, peek: str) -> None:
        if not self.shows_log and ui.find("hint"):  # a hint takes the place of both
            box = LOG.move_to(height=LOG.bottom - HINT.bottom - 8).move_to(bottom=LOG.bottom)
            title = Reason("shinsengumi/review.take_over.last_time")
            self._note.draw(ui, box, "adviser", title, self.recalled)

    def ended(self) -> bool:
        app, history = self.table.app, self.table.session.history
        assert history.state.winner is not None
        name = history.state.seats[history.state.winner].name
        answers = [
            Answer("title", Reason("common/ui.to_title"), app.go_home),
            Answer(
                "replay",
                Reason("shinsengumi/review.take_over.replay"),
                partial(_replay, app, history),
                "vermilion",
            ),
        ]
        title = Reason("shinsengumi/review.take_over.won", name=name)
        app.push(Question(app, title, Reason("shinsengumi/review.take_over.no_crown"), answers))
        return True


def _replay(app: Manager, history: ShinsengumiHistory) -> None:
    app.go_home()
    app.screens.shinsengumi.replay(history)

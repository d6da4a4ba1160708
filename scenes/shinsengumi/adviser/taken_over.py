"""A copy of a finished game, played on from some position of its replay. It earns nothing."""

from dataclasses import replace
from functools import partial

from game.reason import Reason
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import seating
from saves.games.marks import Marks
from saves.games.session import Session
from saves.shinsengumi.policy import TAKEN_OVER
from scenes.manager import Manager
from scenes.shinsengumi.table.script import TableScript
from scenes.ui.widgets.dialog import Answer, Question


def take_over(app: Manager, replayed: ShinsengumiHistory) -> None:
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
    app.toast(Reason("shinsengumi/review.take_over.no_crown"))
    app.toast(Reason("shinsengumi/review.take_over.no_crown"))


class TakenOver(TableScript):
    """It ends without a ceremony."""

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

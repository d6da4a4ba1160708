"""The end of one life: how it went beside par, with the way to its review."""

from functools import partial

from game.jobutsu import sage
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.table_help import last_turn
from game.reason import Reason
from scenes.jobutsu.labels import par_words
from scenes.manager import Manager
from scenes.ui.draw import palette
from scenes.ui.draw.layout import cut_left, cut_top
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action
from scenes.ui.widgets.dialog import FOOTER, HEADING, Answer, Dialog, footer


class LifeEnd(Dialog):
    """Esc leaves the table in sight, and its button opens this again."""

    def __init__(self, app: Manager, history: JobutsuHistory, go_on: Action) -> None:
        super().__init__(app)
        self._history, self._go_on = history, go_on
        self._par = Reason("jobutsu/table.par.working")
        self._job = app.worker.start(partial(sage.par, history), self._take_par)
        app.sound.play("won" if history.state.status == "won" else "lost")

    def draw(self, ui: Canvas) -> None:
        state = self._history.state
        won, key = state.status == "won", f"jobutsu/table.ending.{state.status}"
        title = Reason(f"jobutsu/rebirth.life.{'won' if won else 'lost'}")
        box, room = self.frame(ui, title, 1120, HEADING + 230 + FOOTER)
        prop(ui, "soul-happy" if won else "soul-sad", cut_left(room, 240, 10).center, 200)
        score = Reason(f"{key}.score", turns=last_turn(state), n=state.left)
        if won:
            score = Reason("jobutsu/rebirth.life.score", n=last_turn(state))
        cut_top(room, 36)
        text(ui, score, cut_top(room, 70), 40, palette.PALE_GOLD, "black")
        paragraph(ui, self._par, room, 28, align="centre")
        review = partial(self.app.screens.jobutsu.replay, self._history)
        answers = [
            Answer("table", Reason("jobutsu/table.to_table"), self.close),
            Answer("review", Reason("jobutsu/review.title"), review),
            Answer("go_on", Reason("jobutsu/rebirth.life.go_on"), self._go_on, "vermilion"),
        ]
        footer(ui, box, answers, "go_on")

    def closed(self) -> None:
        self._job.cancel()

    def _take_par(self, par: int | None) -> None:
        self._par = par_words(self._history.state, par)

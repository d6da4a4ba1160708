"""A record on the table, with the sage's review across the river."""

from functools import partial

from pygame import FRect

from game.jobutsu import sage
from game.reason import Reason
from saves.games import Marks
from scenes.common.replay import Replay
from scenes.jobutsu import dealing
from scenes.jobutsu.table.graph import draw_graphs
from scenes.jobutsu.table.script import Frame, TableScript
from scenes.jobutsu.table.verdict import draw_verdict
from scenes.ui import layout
from scenes.ui.canvas import Canvas, around
from scenes.ui.dialog import Answer
from scenes.ui.layout import inset
from scenes.ui.panels import panel
from scenes.ui.spot import Spot
from scenes.ui.text import text
from scenes.ui.widgets import progress_bar

_CONTROLS = FRect(200, 8, 1536, 82)
_GRAPHS = FRect(200, 104, 980, 476)
_VERDICT = FRect(1192, 104, 712, 780)


class Review(Replay[Frame], TableScript):
    """It opens at the worst mistake, once the sage has found it."""

    def start(self, table: Frame) -> None:
        super().start(table)
        history = table.session.history
        self._whole = history.until(len(history.moves))
        self._review: sage.Review | None = None
        self._open = True
        self._job = table.app.worker.start(partial(sage.review, self._whole), self._take)

    def closed(self) -> None:
        self._job.cancel()

    def draw(self, ui: Canvas) -> None:
        over = Reason("review.step_back_first") if self.table.session.status != "playing" else None
        more = [
            Answer(
                "review", Reason("review.title"), self._fold, "washi" if self._open else "lacquer"
            ),
            Answer("retry", Reason("review.retry"), self._retry, "vermilion", over),
        ]
        self.draw_controls(ui, _CONTROLS, more)
        if self._open:
            self._draw_review(ui)

    def _draw_review(self, ui: Canvas) -> None:
        cursor = self.table.session.history.cursor
        for name, box in (("graphs", _GRAPHS), ("verdict", _VERDICT)):
            ui.add(Spot(name, box))
            panel(ui, box)
        if self._review:
            draw_graphs(ui, inset(_GRAPHS, 24), self._review, cursor, self.seek)
            draw_verdict(ui, inset(_VERDICT, 20), self._whole, self._review, cursor, self.seek)
        else:
            text(ui, Reason("review.working"), _GRAPHS.move(0, -40), layout.HEADING)
            progress_bar(ui, around(_GRAPHS.center, 600, 20), self._job.share)

    def _take(self, review: sage.Review) -> None:
        self._review = review
        if review.mistakes and not (self.playing or self.table.session.history.cursor):
            self.seek(review.mistakes[0].cursor)

    def _fold(self) -> None:
        self._open = not self._open

    def _retry(self) -> None:
        history = self._whole.until(self.table.session.history.cursor)
        dealing.begin(self.table.app, None, history, Marks(assisted=True))

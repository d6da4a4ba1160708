"""Offering to play out a game that no draw can lose."""

from pygame import FRect

from game.jobutsu.cards import DECK
from game.jobutsu.sage.search.certainty import MOST_CARDS, sure_line
from game.reason import Reason
from scenes.jobutsu.table.script import Frame
from scenes.ui.draw import layout
from scenes.ui.draw.panels import halo
from scenes.ui.frame.canvas import Canvas
from scenes.ui.system.worker import Job
from scenes.ui.widgets.buttons import button

_BUTTON = FRect(1604, 526, 294, 62)


class Finish:
    """Taking the offer is not help, since the win is already the player's."""

    def __init__(self, table: Frame) -> None:
        self._table = table
        self._job: Job | None = None
        self._line: tuple[str, ...] = ()
        self.running = False

    def reset(self) -> None:
        """Drop the offer, and any search for one."""
        if self._job:
            self._job.cancel()
        self._job, self._line, self.running = None, (), False

    def update(self) -> None:
        table, view = self._table, self._table.session.view()
        if not table.still or len(DECK) - view.trashed > MOST_CARDS:
            return
        if not self._job:
            self._job = table.app.worker.start(lambda _: sure_line(view), self._take)
        elif self.running and self._line:
            table.play(self._line)
            self.running = table.session.status == "playing"

    def draw(self, ui: Canvas) -> None:
        if self._line and not self.running:
            halo(ui, _BUTTON)
            words, tip = Reason("jobutsu/table.finish"), Reason("jobutsu/table.finish_tip")
            size, keys = layout.BODY, ("f",)
            button(ui, "finish", _BUTTON, words, self._run, "washi", size=size, tip=tip, keys=keys)

    def _take(self, line: tuple[str, ...]) -> None:
        self._line = line
        self.running &= bool(line)

    def _run(self) -> None:
        self.running = True

"""Offering to play out a game that no draw can lose."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.jobutsu import rules
from game.jobutsu.sage.search.certainty import MOST_CARDS, sure_line
from game.jobutsu.state import State
from game.reason import Reason
from scenes.jobutsu.table.script import Frame
from scenes.ui.draw import layout
from scenes.ui.draw.panels import halo
from scenes.ui.frame.canvas import Canvas
from scenes.ui.system.worker import Job
from scenes.ui.widgets.buttons import button

_BUTTON = FRect(1574, 526, 330, 60)


class Finish:
    """Taking the offer is not help, since the win is already the player's."""

    def __init__(self, table: Frame, play: Callable[[Sequence[str]], object]) -> None:
        self._table, self._play = table, play
        self._job: Job | None = None
        self._line: Sequence[str] = ()

    def reset(self) -> None:
        """Drop the offer, and any search for one."""
        if self._job:
            self._job.cancel()
        self._job, self._line = None, ()

    def update(self) -> None:
        table, state = self._table, self._table.session.history.state
        if table.still and not self._job and state.left <= MOST_CARDS:
            self._job = table.app.worker.start(lambda _: _whole_line(state), self._take)

    def draw(self, ui: Canvas) -> None:
        if self._line:
            halo(ui, _BUTTON)
            words, tip = Reason("jobutsu/table.finish"), Reason("jobutsu/table.finish_tip")
            size, keys = layout.BODY, ("f",)
            button(ui, "finish", _BUTTON, words, self._run, "washi", size=size, tip=tip, keys=keys)

    def _take(self, line: Sequence[str]) -> None:
        self._line = line

    def _run(self) -> None:
        self._play(self._line)


def _whole_line(state: State) -> list[str]:
    """Return the moves of a sure win. Each is chosen from a view, without the deck's order."""
    moves: list[str] = []
    while line := sure_line(rules.view(state)):
        moves += line
        for move in line:
            state = rules.apply(state, move)[0]
    return moves

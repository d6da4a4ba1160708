"""A record on the table. A game that was won may show its secret cards."""

from game.reason import Reason
from scenes.common.replay import Replay
from scenes.shinsengumi.table.layout import CHOICES
from scenes.shinsengumi.table.script import Frame, TableScript
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.dialog import Answer


class TableReplay(Replay[Frame], TableScript):
    """Its controls stand where a player's choices would."""

    def draw(self, ui: Canvas) -> None:
        won = self.table.session.history.states[-1].winner is not None
        words = Reason(f"common/replay.{'hide' if self.shows_secrets else 'show'}_secrets")
        why = None if won else Reason("common/replay.unfinished")
        secrets = Answer("secrets", words, self._turn_over, "indigo", why)
        self.draw_controls(ui, CHOICES, [secrets])

    def _turn_over(self) -> None:
        self.shows_secrets = not self.shows_secrets
        self.table.jump()

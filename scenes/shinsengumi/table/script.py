"""What Shinsengumi's table asks of its script, beyond what every table does."""

from game.progress import Progress
from game.reason import Reason
from game.shinsengumi import bots
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules.events import Event
from game.shinsengumi.rules.setup import Level
from game.shinsengumi.rules.state import View
from scenes.common.script import Script
from scenes.common.table_frame import TableFrame
from scenes.shinsengumi.table.animation import Beat
from scenes.shinsengumi.table.asking.choice_buttons import Choice
from scenes.shinsengumi.table.asking.decision import Decision
from scenes.shinsengumi.table.layout import LOG
from scenes.ui.frame.canvas import Canvas

Frame = TableFrame[ShinsengumiHistory, View, Event, Beat]


class TableScript(Script[Frame]):
    """The script of an ordinary game, and the base of the others."""

    advises = True  # it offers hints
    log = LOG  # the room for it
    shows_log = True
    shows_secrets = False
    viewer: int | None = None  # whose secrets a replay shows

    def choose(self, level: Level, view: View, progress: Progress) -> str:
        """Return a computer player's move. It runs in the worker."""
        return bots.choose(level, view, self.table.session.history.setup.deal, progress)

    def cost_of_help(self) -> Reason | None:
        """Say what a first hint would forfeit, if the player should be asked beforehand."""
        return None

    def offer(self, decision: Decision) -> bool:
        """A person is to decide. Narrow the decision, or return False to keep it back."""
        return self.hands_on

    def choices(self, usual: list[Choice]) -> list[Choice]:
        return usual

    def annotate(self, ui: Canvas, peek: str) -> None:
        """Draw on the table, beneath all that floats over it. `peek` is its stage."""

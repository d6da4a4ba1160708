"""What Jōbutsu-kun's table asks of its script, beyond what every table does."""

from typing import NamedTuple

from game.jobutsu.cards import CARDS
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.state import Event, View
from game.reason import Reason
from scenes.common.script import Script
from scenes.common.table_frame import TableFrame
from scenes.jobutsu.table.animation import Snapshot
from scenes.jobutsu.table.layout import FERRY_X
from scenes.ui.widgets.dialog import Answer

Frame = TableFrame[JobutsuHistory, View, Event, Snapshot]


class Setting(NamedTuple):
    """Where the table stands, and which of its parts matter."""

    backdrop: str = "jobutsu"
    whole_game: bool = True  # the thread, the turn, and warnings of what would lose the game
    river: bool = True  # the sign, and the tolls paid
    kinds: tuple[str, ...] = tuple(CARDS)  # in the panel over the deck
    known: bool = True  # the deck's known cards lie on it face up, unless the script shows them
    berth: float = FERRY_X["moored"]


class TableScript(Script[Frame]):
    """The base of the table's scripts. By itself it gives a table with no sage."""

    setting = Setting()
    in_a_run = False
    hint_tip = Reason("jobutsu/table.hint_tip")
    farewell: Reason | None = None  # in place of a win's usual story
    cost_of_losing: Reason | None = None  # beyond the game itself

    @property
    def advised(self) -> str:
        """The move to point out, if any."""
        return ""

    @property
    def hopeless(self) -> bool:
        """Whether the sage has given the game up, so that the river's sign offers no comfort."""
        return False

    @property
    def covers_sky(self) -> bool:
        """Whether its panels lie over the piles across the river."""
        return False

    def title(self) -> object:
        """Return what the game is called, if not by its deal."""
        return None

    def hint_button(self) -> Answer | None:
        """Return the button beside Undo and Redo. Its key is H."""
        return None

    def main_button(self) -> Answer | None:
        """Return a button to stand in End turn's place."""
        return None

"""What a table is given to become a lesson, a puzzle or a replay."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from game.reason import Reason
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.dialog import Answer

T = TypeVar("T")


class Script(Generic[T]):
    """Its `table` calls each of these. Without overrides, it is an ordinary game."""

    hands_on = True  # otherwise the table only shows: it offers no moves, and no computer plays
    keys: Sequence[tuple[str, Reason]] = ()  # in place of the table's, in the list of keys
    resume = Reason("common/ui.resume")  # the menu's way back
    table: T

    def start(self, table: T) -> None:
        self.table = table

    def allows(self, moves: Sequence[str]) -> bool:
        """The player asks for these legal moves. To refuse, say why and return False."""
        return True

    def moved(self) -> None:
        """The position has changed, by a move, an undo or a jump."""

    def ended(self) -> bool:
        """The game is over and the table is still. Return True to show no ending of the table's."""
        return not self.hands_on

    def update(self, ui: Canvas) -> None:
        """Move time on, before each frame."""

    def draw(self, ui: Canvas) -> None:
        """Draw over the table."""

    def key(self, name: str) -> None:
        """Take a key that no spot wanted."""

    def wheel(self, notches: int) -> None:
        """Take a turn of the wheel that no spot wanted."""

    def escape(self) -> bool:
        """Return True if Esc has done something here, and so opens no menu."""
        return False

    def menu(self, usual: list[Answer]) -> list[Answer]:
        """Return the game's own entries of the menu."""
        return usual

    def closed(self) -> None:
        """Cancel any jobs."""

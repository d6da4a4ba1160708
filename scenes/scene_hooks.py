"""What the manager asks of a scene."""

from collections.abc import Sequence
from pathlib import Path

from game.reason import Reason
from scenes.ui.frame.canvas import Canvas


class SceneHooks:
    """The methods of `Scene` that the manager calls, kept apart to avoid an import circle."""

    opaque = True  # otherwise the scene beneath is drawn first
    keys: Sequence[tuple[str, Reason]] = ()  # its own lines in the list of keys
    opens_pasted_records = False  # on Ctrl+V, outside a text field
    left_at = ""  # the focus, when another scene came over it

    def draw(self, ui: Canvas) -> None:
        raise NotImplementedError

    def update(self, ui: Canvas) -> None:
        """Move time on, before each frame while this scene is in front."""

    def shown(self) -> None:
        """It has come to the front, for the first time or again."""

    def closed(self) -> None:
        """It has left the stack: cancel its jobs."""

    def hurry(self) -> None:
        """A button or key went down. Finish any animation; the press then acts as usual."""

    def key(self, name: str) -> None:
        """Take a key that no spot wanted."""

    def wheel(self, notches: int) -> None:
        """Take a turn of the wheel, in notches down, that no spot wanted."""

    def escape(self) -> None:
        self.close()

    def dropped(self, paths: list[Path]) -> bool:
        """Take files dropped on the window, or return False to let the app do so."""
        return False

    def close(self) -> None:
        raise NotImplementedError

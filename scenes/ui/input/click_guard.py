"""The one guard against acting on something that the player has not seen."""

import math

from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point, Spot

DOUBLE_CLICK = 0.35  # seconds
SLIP = 14  # units that the pointer may move during a click, or between the two of a double one


class ClickGuard:
    """Drops the second half of a double click, unless it only repeats a harmless first half."""

    def __init__(self, ui: Canvas) -> None:
        self._ui = ui
        self._until = -math.inf
        self._where: Point = (0, 0)
        self._repeatable = ""  # the spot that may be clicked again at once
        self._seen: set[str] | None = None

    def admits_click(self, spot: Spot | None) -> bool:
        """Call it for every click, even one on nothing: something may appear there."""
        ui = self._ui
        echo = ui.now < self._until and math.dist(self._where, ui.pointer) <= SLIP
        if echo and not (spot and spot.id == self._repeatable):
            return False
        self._until, self._where = ui.now + DOUBLE_CLICK, ui.pointer
        self._repeatable = spot.id if spot and not spot.committing else ""
        return True

    def committed(self) -> None:
        """The click being answered has made a move or changed the screen, so it may not repeat."""
        self._repeatable = ""

    def keep_to_seen(self) -> None:
        """The press being answered skips an animation: it may not act on what that uncovers."""
        self._seen = {spot.id for spot in self._ui.spots}

    def admits_press(self, spot: Spot) -> bool:
        return self._seen is None or spot.id in self._seen

    def pressed(self) -> None:
        """The press has been answered."""
        self._seen = None

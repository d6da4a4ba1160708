"""The one guard against acting on something that the player has not seen."""

import math

from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point, Spot

DOUBLE_CLICK = 0.35  # seconds
SLIP = 14  # units that the pointer may move during a click, or between the two of a double one
_DRIFT = 30  # units that the pointer may wander while it keeps hurrying
_KEY_REST = 2.0  # seconds without the key that hurried, after which it is meant afresh


class ClickGuard:
    """Drops the second half of a double click, unless it only repeats a harmless first half.

    It also keeps whoever goes on pressing to hurry the table from answering what comes next.
    """

    def __init__(self, ui: Canvas) -> None:
        self._ui = ui
        self._until = -math.inf
        self._where: Point = (0, 0)
        self._repeatable = ""  # the spot that may be clicked again at once
        self._seen: set[str] | None = None  # all that a run of hurrying presses may act on
        self._key, self._pressed_at = "", -math.inf  # the latest press: a key, or else the mouse
        self._hurried_from: Point = (0, 0)
        self.hurrying = False  # the latest press found something to hurry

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

    def pressing(self, key: str = "") -> None:
        """A key or the mouse goes down. Only the same one carries a run of hurrying on."""
        now = self._ui.now
        if key != self._key or (key and now > self._pressed_at + _KEY_REST):
            self._seen = None
        self._key, self._pressed_at, self.hurrying = key, now, False

    def keep_to_seen(self) -> None:
        """This press skips an animation. Neither it nor its repeats may act on what follows."""
        ui = self._ui
        self._seen = {spot.id for spot in ui.spots if spot.action or spot.why or spot.slide}
        self._hurried_from, self.hurrying = ui.pointer, True

    def pointed(self) -> None:
        """The pointer has moved. Aiming it elsewhere ends a run, though waiting never does."""
        if self._key or math.dist(self._hurried_from, self._ui.pointer) > _DRIFT:
            self._seen = None

    def admits_press(self, spot: Spot) -> bool:
        return self._seen is None or spot.id in self._seen

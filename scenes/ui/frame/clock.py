"""Time in a frame. Nothing is drawn again until input comes, or something here asks for it."""

import math
from collections import Counter
from collections.abc import Hashable

from scenes.ui.frame.tween import Tween, Values


class Clock:
    """What is in motion, when the next frame is due, and how much work this one can take."""

    def __init__(self) -> None:
        self.now = 0.0
        self.pace = 1.0  # multiplies every animation's length; 0 turns them off
        self.next_frame = math.inf
        self.hurried = False  # by a click, or motion in the frame before: prefer speed to finish
        self._animated = False  # in this frame, which hurries the next
        self._spent: Counter[str] | None = Counter()  # None while a click is being answered
        self._tweens: dict[Hashable, Tween] = {}
        self._earlier: dict[Hashable, Tween] = {}

    def begin(self, answering: bool = False) -> None:
        """Start a frame, which may be `answering` a click or a key."""
        self.hurried, self._animated = answering or self._animated, False
        self.next_frame = math.inf
        self._spent = None if answering else Counter()
        self._earlier, self._tweens = self._tweens, {}

    def afford(self, work: str, most: int = 1) -> bool:
        """Tell whether this frame can take one more piece of slow `work`. A click's takes none."""
        if self._spent is None:
            return False
        self._spent[work] += 1
        return self._spent[work] <= most

    def animate(self) -> None:
        self._animated = True
        self.wake_at(self.now)

    def wake_at(self, time: float) -> None:
        self.next_frame = min(self.next_frame, time)

    def progress(self, since: float, seconds: float) -> float:
        """Return how far an animation begun at `since` has come, from 0 to 1."""
        length = seconds * self.pace
        if self.now >= since + length or not length:
            return 1
        self.animate()
        return max(0, (self.now - since) / length)

    def glide(
        self,
        key: Hashable,
        target: Values,
        seconds: float = 0.3,
        *,
        origin: Values | None = None,
        delay: float = 0,
    ) -> Values:
        """Ease from where `key` was last frame, or from `origin` if it is new, to `target`."""
        tween = self._tweens.get(key) or self._earlier.get(key)
        if tween is None or tween.target != target:
            start = tween.at(self.now) if tween else origin or target
            # A head start of one frame lets the very first frame answer the click.
            begins = self.now + delay * self.pace - 1 / 60
            ends = begins + seconds * self.pace if start != target else self.now
            tween = Tween(start, target, begins, ends)
        self._tweens[key] = tween
        if self.now < tween.ends:
            self.animate()
        return tween.at(self.now)

    def finish_glides(self) -> None:
        for tween in self._tweens.values():
            tween.ends = min(tween.ends, self.now)

"""Showing a move: a queue of snapshots, each held for a while. Cards glide between them."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from scenes.ui.frame.canvas import Canvas
from scenes.ui.system.sound import Name

S = TypeVar("S")


@dataclass(frozen=True, slots=True)
class Step(Generic[S]):
    """A snapshot, how long it stays at normal speed, and the sound that it arrives with."""

    snapshot: S
    seconds: float = 0
    sound: Name | None = None


class Timeline(Generic[S]):
    """The snapshot on show, and those still to come. The last is always the real position."""

    def __init__(
        self, snapshot: S, ui: Canvas, sound: Callable[[Name], object], least_pace: float = 0
    ) -> None:
        """With animation off, steps take `least_pace` of their time, for a game that is read."""
        self.shown = snapshot
        self.count = 0  # of snapshots shown, to key what is drawn from the snapshot alone
        self.since = ui.now  # when `shown` arrived
        self._ui, self._sound, self._least_pace = ui, sound, least_pace
        self._queued: deque[Step[S]] = deque()
        self._due = ui.now

    @property
    def busy(self) -> bool:
        """The table has yet to catch up with the position."""
        return bool(self._queued)

    @property
    def last(self) -> S:
        return self._queued[-1].snapshot if self._queued else self.shown

    @property
    def pace(self) -> float:
        return self._ui.pace or self._least_pace

    def play(self, steps: Iterable[Step[S]]) -> None:
        """Start on `steps` at once, in place of any that were waiting."""
        self._queued = deque(steps)
        self._due = self._ui.now
        self._advance()

    def jump(self, snapshot: S) -> None:
        self.play([Step(snapshot)])

    def finish(self) -> None:
        if self._queued:
            self.jump(self.last)

    def update(self) -> None:
        """Call it before each frame."""
        self._advance()
        if self._queued:
            self._ui.wake_at(self._due)

    def _advance(self) -> None:
        now = self._ui.now
        while self._queued and now >= self._due:
            step = self._queued.popleft()
            self.shown, self.since, self._due = step.snapshot, now, now + step.seconds * self.pace
            self.count += 1
            if step.sound:
                self._sound(step.sound)

"""What the table shows while it catches up with the position, one event at a time."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple

from game.jobutsu.cards import CARDS
from game.jobutsu.state import CrossingDue, Event, Fired, Moved, Shuffled, View, Zone
from scenes.jobutsu.table.arrangement import Arrangement, Piece
from scenes.ui.canvas import Canvas
from scenes.ui.sound import Sound

Ferry = Literal["moored", "boarding", "sailing", "gone"]
SAILING = 0.5  # seconds
_PAUSES: dict[Zone, float] = {"discard": 0.025, "hand": 0.08, "used": 0.1, "higan": 0.2, "deck": 0}


class Beat(NamedTuple):
    act: Callable[[], object]
    pause: float  # before the next


class Gain(NamedTuple):
    amount: int
    since: float


class Show:
    def __init__(self, view: View, sound: Sound, *, dealing: bool = False) -> None:
        self._sound = sound
        self._arrangement = Arrangement()
        self.piles = self._arrangement.piles
        self._beats: deque[Beat] = deque()
        self._due = self._now = 0.0
        self._chosen: Sequence[Piece] = ()
        self.view = view  # the position of the counters and plaques; it changes last
        self.gains: dict[str, Gain] = {}  # by counter
        self.ferry: Ferry = "moored"
        self.aboard: list[Piece] = []
        self.riffling = False
        if dealing:
            self.play([Moved(card, "deck", "hand") for card in view.hand], view)
            self._beats.appendleft(Beat(partial(sound.play, "shuffle"), 0.1))
        else:
            self.jump(view)

    @property
    def busy(self) -> bool:
        return bool(self._beats)

    def play(self, events: Sequence[Event], view: View, chosen: Sequence[Piece] = ()) -> None:
        """Act out `events`, which lead to `view`."""
        self.finish()
        self._chosen = chosen
        for event, following in zip(events, [*events[1:], None], strict=False):
            self._beats.extend(self._beats_of(event, following))
        self._beats.append(Beat(partial(self._arrive, view), 0))

    def jump(self, view: View) -> None:
        self._beats.clear()
        self._due, self.aboard, self.riffling = 0, [], False
        self._arrive(view)

    def finish(self) -> None:
        self._due = 0
        while self._beats:
            self._beats.popleft().act()

    def update(self, ui: Canvas) -> None:
        self._now = ui.now
        while self._beats and ui.now >= self._due:
            act, pause = self._beats.popleft()
            act()
            self._due = ui.now + pause * ui.pace
        if self._beats:
            ui.animate()

    def _beats_of(self, event: Event, following: Event | None) -> Iterator[Beat]:
        match event:
            case Moved(target="beyond"):
                yield Beat(
                    partial(self._move, event), 0.06 if isinstance(following, Moved) else 0.3
                )
            case Moved():
                yield Beat(partial(self._move, event), _PAUSES[event.target] if following else 0)
            case Fired():
                yield Beat(partial(self._fire, event.ability), 0.04 if following else 0)
            case CrossingDue():
                yield Beat(partial(self._row, "boarding"), 0.15 if event.paid else 0.6)
                if not event.paid:
                    yield Beat(partial(self._row, "gone"), 0.7)
            case Shuffled():
                yield Beat(partial(self._row, "sailing"), SAILING - 0.25)
                yield Beat(self._riffle, 0.25)
                yield Beat(partial(self._row, "moored"), 0.12)
                yield Beat(partial(setattr, self, "riffling", False), 0.32)
            case _:
                yield Beat(lambda: None, 0.16)

    def _move(self, event: Moved) -> None:
        piece = self._arrangement.move(event, self._chosen)
        if event.target == "beyond":
            self.aboard.append(piece)
        elif event.target == "higan":
            self._sound.play("water")
        elif event.target != "discard":
            self._sound.play("card")

    def _fire(self, ability: str) -> None:
        counter, amount = ("rights", 1) if ability == "kizuki" else ("merit", CARDS[ability].merit)
        if amount:
            earlier = self.gains.get(counter)
            amount += earlier.amount if earlier and self._now < earlier.since + 0.3 else 0
            self.gains[counter] = Gain(amount, self._now)
            self._sound.play("merit")

    def _row(self, ferry: Ferry) -> None:
        self.ferry = ferry
        if ferry == "boarding":
            self._sound.play("bell")
        elif ferry == "moored":
            self.aboard = []

    def _riffle(self) -> None:
        self._arrangement.shuffle()
        self.riffling = True
        self._sound.play("shuffle")

    def _arrive(self, view: View) -> None:
        self._arrangement.match(view)
        self.view = view
        self.ferry = "gone" if view.status == "lost" else "moored"

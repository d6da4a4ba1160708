"""A move's events as snapshots of the table: where each card lies, the ferry, and the gains."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from game.jobutsu.cards import CARDS
from game.jobutsu.state import CrossingDue, Event, Fired, Moved, Shuffled, View, Zone
from scenes.jobutsu.table.arrangement import Arrangement, Piece
from scenes.ui.frame.timeline import Step
from scenes.ui.system.sound import Name

Ferry = Literal["moored", "boarding", "sailing", "gone"]
SAILING = 0.5  # seconds
_PAUSES: dict[Zone, float] = {"discard": 0.025, "hand": 0.08, "used": 0.1, "higan": 0.2, "deck": 0}
_SOUNDS: dict[Zone, Name] = {"higan": "water", "hand": "card", "used": "card", "deck": "card"}


class Gain(NamedTuple):
    """What one click has added to a counter."""

    amount: int
    serial: int  # tells it from an earlier gain of the same amount


class Snapshot(NamedTuple):
    """All that the table draws."""

    view: View  # the position of the counters and plaques, which changes last
    piles: Mapping[Zone, Sequence[Piece]]
    gains: Mapping[str, Gain]  # by counter
    ferry: Ferry = "moored"
    aboard: tuple[Piece, ...] = ()
    riffling: bool = False


class Animator:
    """Makes the snapshots, keeping track of which copy of each card is which."""

    def __init__(self) -> None:
        self.chosen: Sequence[Piece] = ()  # the copies that the next moves should use
        self._arrangement = Arrangement()
        self._gains: dict[str, Gain] = {}
        self._serial = 0

    def at_rest(self, view: View) -> Snapshot:
        self._arrangement.match(view)
        gains, self._gains, self.chosen = self._gains, {}, ()
        return Snapshot(view, self._piles(), gains, "gone" if view.status == "lost" else "moored")

    def deal(self, view: View) -> list[Step[Snapshot]]:
        self._arrangement = Arrangement()
        first = Step(Snapshot(view, self._piles(), {}), 0.1, "shuffle")
        draws = [Moved(card, "deck", "hand") for card in view.hand]
        return [first, *self.steps(view, draws), Step(self.at_rest(view))]

    def steps(self, before: View, events: Sequence[Event]) -> Iterator[Step[Snapshot]]:
        now = Snapshot(before, self._piles(), {})
        for event, following in zip(events, [*events[1:], None], strict=False):
            for step in self._steps_of(now, event, following):
                now = step.snapshot
                yield step

    def _steps_of(
        self, now: Snapshot, event: Event, following: Event | None
    ) -> Iterator[Step[Snapshot]]:
        match event:
            case Moved():
                piece = self._arrangement.move(event, self.chosen)
                now = now._replace(piles=self._piles())
                if event.target == "beyond":
                    pause = 0.06 if isinstance(following, Moved) else 0.3
                    yield Step(now._replace(aboard=(*now.aboard, piece)), pause)
                else:
                    pause = _PAUSES[event.target] if following else 0
                    yield Step(now, pause, _SOUNDS.get(event.target))
            case Fired():
                gained = self._gain(event.ability)
                now = now._replace(gains=dict(self._gains))
                yield Step(now, 0.04 if following else 0, "merit" if gained else None)
            case CrossingDue():
                yield Step(now._replace(ferry="boarding"), 0.15 if event.paid else 0.6, "bell")
                if not event.paid:
                    yield Step(now._replace(ferry="gone"), 0.7)
            case Shuffled():
                now = now._replace(ferry="sailing")
                yield Step(now, SAILING - 0.25)
                self._arrangement.shuffle()
                now = now._replace(piles=self._piles(), riffling=True)
                yield Step(now, 0.25, "shuffle")
                now = now._replace(ferry="moored", aboard=())
                yield Step(now, 0.12)
                yield Step(now._replace(riffling=False), 0.32)
            case _:
                yield Step(now, 0.16)

    def _gain(self, ability: str) -> bool:
        counter, amount = ("rights", 1) if ability == "kizuki" else ("merit", CARDS[ability].merit)
        if amount:
            self._serial += 1
            earlier = self._gains.get(counter, Gain(0, 0))
            self._gains[counter] = Gain(earlier.amount + amount, self._serial)
        return amount > 0

    def _piles(self) -> dict[Zone, tuple[Piece, ...]]:
        return {zone: tuple(pile) for zone, pile in self._arrangement.piles.items()}

"""A move's events as snapshots of the table: where each card lies, the ferry, and the gains."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, takewhile
from typing import Literal, NamedTuple, TypeGuard

from game.jobutsu.cards import ORDER
from game.jobutsu.state import CrossingDue, Event, Fired, Moved, Shuffled, TurnBegan, View, Zone
from game.jobutsu.variant import Variant
from scenes.jobutsu.table.arrangement import Arrangement
from scenes.jobutsu.table.hand_places import Piece
from scenes.ui.frame.timeline import Step
from scenes.ui.system.sound import Name

Ferry = Literal["moored", "boarding", "sailing", "gone"]
SAILING = 0.5  # seconds
_PAUSES: dict[Zone, float] = {"discard": 0.025, "hand": 0.08, "used": 0.1, "higan": 0.2, "deck": 0}
_SOUNDS: dict[Zone, Name] = {"higan": "water", "hand": "card", "used": "card", "deck": "card"}
_NOTES: tuple[Name, ...] = ("chain2", "chain3", "chain4", "chain5", "chain6", "chain7")
_SWIFT = 0.3  # seconds between the cards of a sure win


class Gain(NamedTuple):
    """What one click has added to a counter."""

    amount: int
    serial: int  # tells it from an earlier gain of the same amount


class Snapshot(NamedTuple):
    """All that the table draws."""

    view: View  # the position of the counters and plaques, which changes last
    piles: Mapping[Zone, Sequence[Piece]]
    hand: Mapping[Piece, float]  # each card's place, from the left
    places: int  # how many the hand's row has
    gains: Mapping[str, Gain]  # by counter, and "chain" for a chain's new length
    ferry: Ferry = "moored"
    aboard: tuple[Piece, ...] = ()
    riffling: bool = False
    vacated: int = 0  # empty places at the left of the Far Shore

    @property
    def going(self) -> tuple[str, ...]:
        """The cards that have been trashed since `view`."""
        gone = (*self.piles["higan"], *self.aboard, *self.piles["beyond"])
        before = Counter(self.view.higan + self.view.beyond)
        return tuple((Counter(piece.card for piece in gone) - before).elements())


class Animator:
    """Makes the snapshots, keeping track of which copy of each card is which."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self.chosen: Sequence[Piece] = ()  # the copies that the next moves should use
        self._arrangement = Arrangement(self._variant)
        self._gains: dict[str, Gain] = {}
        self._serial = 0

    def at_rest(self, view: View, paid: int) -> Snapshot:
        """`paid` is how many cards were Beyond at the turn's first decision."""
        self._arrangement.match(view)
        self._arrangement.paid = paid
        gains, self._gains, self.chosen = self._gains, {}, ()
        return self._snapshot(view)._replace(
            gains=gains, ferry="gone" if view.status == "lost" else "moored"
        )

    def deal(self, view: View) -> list[Step[Snapshot]]:
        self._arrangement = Arrangement(self._variant)
        self._arrangement.begin_turn(view.turn, view.hand)
        first = Step(self._snapshot(view), 0.1, "shuffle")
        draws = [Moved(card, "deck", "hand") for card in view.hand]
        return [first, *self.steps(view, draws), Step(self.at_rest(view, 0))]

    def steps(
        self, before: View, events: Sequence[Event], chain: int = 0
    ) -> Iterator[Step[Snapshot]]:
        """`chain` is the length to which these events bring a chain, if they add to one."""
        now, events = self._snapshot(before), _draws_sorted(events)
        if chain:
            self._serial += 1
            self._gains["chain"] = Gain(chain, self._serial)
            now = now._replace(gains=dict(self._gains))
            yield Step(now, 0, _note(chain - 2))
        for at, event in enumerate(events, 1):
            if isinstance(event, TurnBegan):
                self._begin_turn(event.turn, [*takewhile(_is_dealing, events[at:])])
            for step in self._steps_of(now, event, events[at] if at < len(events) else None):
                now = step.snapshot
                yield step

    def swiftly(self, before: View, events: Sequence[Event]) -> list[Step[Snapshot]]:
        """Show only the cards going over, each a note higher, however many turns that takes."""
        going = [step for step in self.steps(before, events) if step.sound == _SOUNDS["higan"]]
        self._gains = {}
        return [
            Step(step.snapshot._replace(gains={}), _SWIFT, _note(place))
            for place, step in enumerate(going)
        ]

    def _begin_turn(self, turn: int, dealing: Sequence[Event]) -> None:
        lying = self._arrangement
        lying.begin_turn(turn, [event.card for event in dealing if _is_draw(event)])
        tolls = sum(isinstance(event, Moved) and event.target == "beyond" for event in dealing)
        lying.paid = len(lying.piles["beyond"]) + tolls

    def _steps_of(
        self, now: Snapshot, event: Event, following: Event | None
    ) -> Iterator[Step[Snapshot]]:
        match event:
            case Moved():
                piece = self._arrangement.move(event, self.chosen)
                now = self._rearranged(now)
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
                now = self._rearranged(now)._replace(riffling=True)
                yield Step(now, 0.25, "shuffle")
                now = now._replace(ferry="moored", aboard=())
                yield Step(now, 0.12)
                yield Step(now._replace(riffling=False), 0.32)
            case _:
                yield Step(now, 0.16)

    def _gain(self, ability: str) -> bool:
        gains = {"rights": int(ability == "kizuki"), "merit": self._variant.cards[ability].merit}
        for counter in filter(gains.__getitem__, gains):
            self._serial += 1
            earlier = self._gains.get(counter, Gain(0, 0))
            self._gains[counter] = Gain(earlier.amount + gains[counter], self._serial)
        return any(gains.values())

    def _snapshot(self, view: View) -> Snapshot:
        return self._rearranged(Snapshot(view, {}, {}, 0, {}))

    def _rearranged(self, now: Snapshot) -> Snapshot:
        lying = self._arrangement
        piles = {zone: tuple(pile) for zone, pile in lying.piles.items()}
        return now._replace(
            piles=piles, hand=lying.hand(), places=lying.places.count, vacated=lying.vacated
        )


def _note(step: int) -> Name:
    return _NOTES[min(step, len(_NOTES) - 1)]


def _is_draw(event: Event) -> TypeGuard[Moved]:
    return isinstance(event, Moved) and event.source == "deck"


def _is_dealing(event: Event) -> bool:
    """Tell whether it can be part of drawing a turn's hand."""
    if isinstance(event, Moved):
        return event.source in ("deck", "higan")
    return isinstance(event, CrossingDue | Shuffled)


def _draws_sorted(events: Sequence[Event]) -> list[Event]:
    """Cards drawn together do not show their order, which an undo could otherwise make use of."""

    def kind(event: Event) -> int:
        return ORDER[event.card] if _is_draw(event) else 0

    return [event for _, run in groupby(events, _is_draw) for event in sorted(run, key=kind)]

"""A move's events as beats: the positions that the table passes through, and for how long."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import events as happened
from game.shinsengumi.rules.events import Event, Moved
from game.shinsengumi.rules.finale import finales
from game.shinsengumi.rules.state import Combat, Piece, State, View
from scenes.ui.frame.timeline import Step
from scenes.ui.system.sound import Name

_SUSPENSE = 1.4  # how much slower the operation that could end the game is played
_WIND_UP = 0.7  # seconds


class Beat(NamedTuple):
    """This table's snapshot."""

    view: View
    moved: Mapping[int, Moved]  # by id, every card that this move has shifted so far
    told: int  # how many of the move's events the log may tell
    event: Event | None = None  # None once the move is played out
    victor: int | None = None  # the side that has won the combat on show
    last_event: Event | None = None  # once the move is played out, the last that had a beat
    earlier: Combat | None = None  # the combat as it was before the event
    winding_up: bool = False  # the first strike has a beat before its own, to say why it is first

    @property
    def is_last(self) -> bool:
        """A fight is under way that could win the game, or an operation that dawn follows."""
        fight = self.view.combat
        ways = finales(self.view, fight) if fight else []
        return any(self.victor in (None, one.side) for one in ways)

    @property
    def falling(self) -> tuple[Piece, ...]:
        """The cards that are being struck down."""
        event = self.event
        return event.pieces if isinstance(event, happened.Befell) and _is_blow(event) else ()


def at_rest(view: View, events: Sequence[Event]) -> Beat:
    last = next((event for event in reversed(events) if _timing(view, event)), None)
    return Beat(view, _moved(events), len(events), victor=_victor(view), last_event=last)


def steps(
    history: ShinsengumiHistory, move: int, view_of: Callable[[State], View]
) -> Iterator[Step[Beat]]:
    """Yield the beats of one move. Their positions are the rules' own."""
    before, events, positions = history.states[move], history.events[move], history.snapshots[move]
    starts = [at for at, event in enumerate(events) if not isinstance(event, Moved)]
    victor = _victor(view_of(before))
    for number, (at, following) in enumerate(zip(starts, [*starts[1:], len(events)], strict=False)):
        event, own = events[at], positions[number]
        victor = event.winner if isinstance(event, happened.Decided) else victor
        # Any other event is shown once the cards that follow it have moved.
        state, end = (own, at) if _is_shown_before(event) else (positions[number + 1], following)
        view = replace(
            view_of(state),
            turn=own.turn,
            turn_number=own.turn_number,
            turns_left=own.turns_left,
            question=None,
            winner=event.seat if isinstance(event, happened.Won) else None,
        )
        fled = victor == 1 and isinstance(event, happened.Befell) and event.fate == "spent"
        if fled or not (timing := _timing(view, event)):
            continue
        (seconds, sound), earlier = timing, (positions[number - 1] if number else before).combat
        beat = Beat(view, _moved(events[:end]), at + 1, event, victor, earlier=earlier)
        slowly = _SUSPENSE if beat.is_last else 1
        if slowly > 1 and isinstance(event, happened.Operated | happened.Raided):
            seconds, sound = 1.5, "drums"
        if isinstance(event, happened.Struck) and (not earlier or earlier.striker is None):
            yield Step(beat._replace(told=at, winding_up=True), _WIND_UP * slowly, "unsheathe")
        yield Step(beat, seconds * slowly, sound)


def _moved(events: Sequence[Event]) -> dict[int, Moved]:
    return {event.piece.id: event for event in events if isinstance(event, Moved)}


def _victor(view: View) -> int | None:
    return 1 if view.question and view.question.kind == "slip_home" else None


def _is_shown_before(event: Event) -> bool:
    return _is_blow(event) or (isinstance(event, happened.Befell) and event.fate == "slip_home")


def _is_blow(event: Event) -> bool:
    """A blow is shown with its victims still in their places."""
    if isinstance(event, happened.Befell):
        return event.fate not in (*happened.ARRIVALS, "stun")
    return isinstance(event, happened.Struck | happened.Decided)


def _timing(view: View, event: Event) -> tuple[float, Name | None] | None:
    match event:
        case happened.Drew(_, piece) if piece.card.kind == "shinsengumi":
            return 1.4, "clappers"
        case happened.Drew(seat):
            return 0.66 if view.seats[seat].level else 1.0, "card"
        case happened.Used() | happened.Opened(_, Piece()):
            return 1.0, "card"
        case happened.Revealed():
            return 1.8, "card"
        case happened.Raided() | happened.Operated():
            return 1.1, "clappers"
        case happened.Blocked():
            return 0.8, "card"
        case happened.Fired(_, _, effect) if effect.do in ("stun", "blast"):
            return 0.55, "card"
        case happened.Befell("losses"):
            return 0.6, "thud"
        case happened.Befell("stun" | "blast" as fate):
            return 0.7, fate
        case happened.Befell("spent" | "slip_home"):
            return 0.65, "flee"
        case happened.Retreated():  # no forecast foretells it, so it needs time to be read
            return 1.3, "flee"
        case happened.Befell("caught"):
            return 0.8, "clappers"
        case happened.Befell():
            return 0.8 if _is_blow(event) else 0.5, "card"
        case happened.Stashed() | happened.Rewarded() | happened.Handled():
            return 0.7, "card"
        case happened.Gained():
            return 1.1, "merit"
        case happened.Declined():
            return 0.35, None
        case happened.Passed() | happened.Targeted() | happened.Missed() | happened.Aimless():
            return 0.7, None
        case happened.Struck():
            return 0.85, "clash"
        case happened.Decided():
            return 0.9, None
        case happened.Scored():
            return 2.0, "havoc"
        case happened.DawnNears() | happened.Won():
            return 1.8, "bell"
    return None

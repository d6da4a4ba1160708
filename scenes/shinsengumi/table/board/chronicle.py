"""The game so far, turn by turn, as the log tells it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from assets.wording.shinsengumi_log import Line, log_line
from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import events as happened
from game.shinsengumi.rules import party
from game.shinsengumi.rules.events import Event
from game.shinsengumi.rules.state import Position, points_of

Naming = Callable[[Position], Sequence[Wordable]]
_ACTIONS = (
    happened.Drew, happened.Used, happened.Passed, happened.Raided, happened.Revealed,
    happened.Operated,
)  # fmt: skip


class Entry(NamedTuple):
    """An event, worded with the names that the seats then had."""

    event: Event
    line: Line
    name: Wordable  # of the seat whose turn it was


class Turn(NamedTuple):
    """One seat's turn, as far as the table has shown it."""

    number: int
    seat: int
    entries: tuple[Entry, ...]

    @property
    def heading(self) -> Reason:
        """It is named after whoever took its action."""
        name = (self._action or self.entries[-1]).name
        return Reason("shinsengumi/game.log.turn", name=name)

    @property
    def _action(self) -> Entry | None:
        acts = [one for one in self.entries if isinstance(one.event, _ACTIONS)]
        launched = (one for one in acts if isinstance(one.event, happened.Operated))
        return next(launched, acts[0] if acts else None)


def turns(history: ShinsengumiHistory, told: int, naming: Naming) -> Iterator[Turn]:
    """Yield the turns in which anything has happened, the latest first.

    Only the first `told` events of the last move count.
    """
    found: defaultdict[int, list[Entry]] = defaultdict(list)
    for at in reversed(range(history.cursor)):
        # An act is judged once its card's move is played out, which may be in the next turn.
        began = history.states[at - (history.moves[at] in party.MOVES)]
        names, number, seat = naming(history.states[at]), began.turn_number, began.turn
        made: defaultdict[int, list[Entry]] = defaultdict(list)
        for event in history.events[at][: told if at == history.cursor - 1 else None]:
            if isinstance(event, happened.TurnBegan):
                number, seat = event.number, event.seat
            elif line := log_line(event, names):
                made[number].append(Entry(event, line, names[seat]))
        for number, entries in made.items():
            found[number][:0] = entries
        # An earlier move can still add to the turn that this one began in, but to no later one.
        whole = history.states[at].turn_number if at else 0
        for number in sorted((one for one in found if one > whole), reverse=True):
            seat = (began.first + number - 1) % len(began.seats)
            yield Turn(number, seat, tuple(found.pop(number)))


def preface(history: ShinsengumiHistory, naming: Naming) -> list[Line]:
    """Return what is told before the first turn."""
    start, match = history.states[0], history.setup.match
    names, first = naming(start), start.first
    lines = [Line(first, Reason("shinsengumi/table.log.first", name=names[first]))]
    if history.setup.twist.first is not None:
        lines = [
            *_twisted(start, names),
            Line(first, Reason("shinsengumi/kyoto.log.first", name=names[first])),
        ]
    if handicap := start.handicap:
        king, n = handicap
        lines.insert(0, Line(king, Reason("shinsengumi/table.log.handicap", name=names[king], n=n)))
    if match:
        lines.insert(0, Line(first, Reason("shinsengumi/table.log.game", n=match.number)))
    return lines


def _twisted(start: Position, names: Sequence[Wordable]) -> Iterator[Line]:
    if start.pot:
        yield Line(start.first, Reason("shinsengumi/kyoto.log.pot", n=points_of(start.pot)))
    for seat, society in enumerate(start.societies):
        if n := society.points:
            yield Line(seat, Reason("shinsengumi/kyoto.log.ahead", name=names[seat], n=n))

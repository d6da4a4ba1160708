"""Each seat's chance through a finished game, and the turn that decided it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.shinsengumi.analysis import story
from game.shinsengumi.bots import outlook
from game.shinsengumi.cards.model import Card
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine
from game.shinsengumi.rules import events as happened
from game.shinsengumi.rules.setup import Seat
from game.shinsengumi.rules.state import State

Chances = Sequence[float]  # by seat
Kind = Literal["comeback", "finish", "breakaway", "cushion"]
Deed = Literal[
    "scored", "blocked", "blocked_together", "operated", "raided", "used", "drew", "passed"
]


class TurningPoint(NamedTuple):
    """The turn in which the winner gained the most chance that was never lost again."""

    kind: Kind
    turn: int
    name: str  # of whoever sat in the winner's seat then
    before: float
    after: float
    deed: Deed  # `scored` is an operation that brought the winner points
    actor: str  # whoever had the turn, or the captain of a block that won
    card: Card | None = None
    target: str = ""  # of a raid or a block
    gained: int = 0  # the winner's points
    pot: int = 0  # the points that a block left there


def viewer(seats: Sequence[Seat]) -> int | None:
    """Return the one person's seat. At any other table, the chances are as everyone knew them."""
    people = [at for at, seat in enumerate(seats) if not seat.level]
    return people[0] if len(people) == 1 else None


def turn_starts(history: ShinsengumiHistory) -> list[int]:
    """Return the cursor at which each turn began."""
    turns = [state.turn_number for state in history.states[: history.cursor + 1]]
    return [at for at, turn in enumerate(turns) if not at or turn != turns[at - 1]]


def chances_by_turn(history: ShinsengumiHistory) -> list[Chances]:
    """Return everyone's chance at the start, and then at the end of each turn."""
    seat, end = viewer(history.state.seats), history.state
    states = [history.states[at] for at in turn_starts(history)]
    begun = [outlook.chances(engine.view(state, seat)) for state in states]
    return [*begun, [float(one == end.winner) for one in range(len(end.seats))]]


def turning_point(history: ShinsengumiHistory, chances: Sequence[Chances]) -> TurningPoint:
    winner, last = history.state.winner, len(chances) - 1
    assert winner is not None
    own = [one[winner] for one in chances]
    turn = max(range(1, last + 1), key=lambda at: (min(own[at:]) - own[at - 1], at))
    favourite = own[turn - 1] >= max(chances[turn - 1])
    kind: Kind = "finish" if turn == last else "cushion" if favourite else "breakaway"
    if turn < last and own[turn - 1] < 0.5 / len(chances[0]):
        kind = "comeback"
    steps = story.turns(history)[turn - 1]
    start = history.states[turn_starts(history)[turn - 1]]
    names = [seat.name for seat in (steps[-1].state if steps else start).seats]
    point = TurningPoint(
        kind, turn, names[winner], own[turn - 1], own[turn], "passed", names[start.turn]
    )
    points = story.points_by_turn(history)
    point = point._replace(gained=max(0, points[turn][winner] - points[turn - 1][winner]))
    events = [step.event for step in steps]
    point = _with_action(point, events, names, start)
    if point.deed != "operated":
        return point
    if any(isinstance(event, happened.Decided) and event.winner for event in events):
        captain, *allies = (one.seat for one in events if isinstance(one, happened.Blocked))
        return point._replace(
            deed="blocked_together" if allies else "blocked",
            actor=names[captain],
            target=point.actor,
            pot=story.pot_by_turn(history)[turn],
        )
    return point._replace(deed="scored") if start.turn == winner and point.gained else point


def _with_action(
    point: TurningPoint, events: list[happened.Event], names: list[str], start: State
) -> TurningPoint:
    for event in events:
        match event:
            case happened.Operated(_, plot):
                return point._replace(deed="operated", card=plot.card)
            case happened.Raided(_, target):
                return point._replace(deed="raided", target=names[target])
            case happened.Used(_, piece):
                return point._replace(deed="used", card=piece.card)
            case happened.Drew(seat, piece) if seat == start.turn:
                return point._replace(deed="drew", card=piece.card)
    return point

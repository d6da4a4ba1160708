"""The story of a finished game: how the points went, where it turned, and what stayed secret."""

from typing import Literal, NamedTuple

from game.shinsengumi.cards.model import Card
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import events as happened

Points = tuple[int, ...]  # by seat


class TurningPoint(NamedTuple):
    """The turn after which the winner was alone in the lead for good."""

    kind: Literal["comeback", "breakaway", "unchallenged", "dead_heat"]
    turn: int
    gained: int = 0  # by the winner in that turn; none, if it was a rival who paid
    card: Card | None = None  # the plot or the effect that brought the most
    alone: bool = False  # that card brought all of it
    behind: int = 0  # the furthest that the winner had trailed


def points_by_turn(history: ShinsengumiHistory) -> list[Points]:
    """Return everyone's points at the start, and then at the end of each turn."""
    points = [0] * len(history.setup.seats)
    ends = [tuple(points)]
    for events in _turns(history):
        for event in events:
            if isinstance(event, happened.Scored | happened.Gained):
                points[event.seat] = event.total
        ends.append(tuple(points))
    return ends


def pot_by_turn(history: ShinsengumiHistory) -> list[int]:
    """Return the points that lay in the pot at the same moments as `points_by_turn`."""
    ends = [0]
    for events in _turns(history):
        moves = [event for event in events if isinstance(event, happened.Moved)]
        signs = ((move.target.zone == "pot") - (move.source.zone == "pot") for move in moves)
        changes = (sign * move.piece.card.points for sign, move in zip(signs, moves, strict=True))
        ends.append(ends[-1] + sum(changes))
    return ends


def turning_point(history: ShinsengumiHistory) -> TurningPoint:
    winner, points = history.state.winner, points_by_turn(history)
    assert winner is not None
    leads = [one[winner] - max(one[:winner] + one[winner + 1 :]) for one in points]
    turn = 1 + max(at for at, lead in enumerate(leads) if lead <= 0)
    if turn == len(points):
        return TurningPoint("dead_heat", turn - 1)
    gains = [gain for event in _turns(history)[turn - 1] for gain in _gains(event, winner)]
    most, card = max(reversed(gains), key=lambda gain: gain[0], default=(0, None))
    gained, behind = max(0, points[turn][winner] - points[turn - 1][winner]), -min(leads)
    point = TurningPoint("comeback", turn, gained, card, most >= gained, behind)
    if behind:
        return point
    return point._replace(kind="breakaway" if any(map(any, points[:turn])) else "unchallenged")


def unused_secrets(history: ShinsengumiHistory) -> list[list[Card]]:
    """Return the cards that each seat still held face down at the end."""
    return [[piece.card for piece in secrets] for secrets in history.state.secrets]


def _turns(history: ShinsengumiHistory) -> list[list[happened.Event]]:
    turns: list[list[happened.Event]] = [[]]
    for events in history.events[: history.cursor]:
        for event in events:
            if isinstance(event, happened.TurnBegan):
                turns.append([])
            turns[-1].append(event)
    return turns


def _gains(event: happened.Event, seat: int) -> list[tuple[int, Card | None]]:
    if isinstance(event, happened.Scored) and event.seat == seat:
        return [(plot.card.points, plot.card) for plot in event.plots]
    if isinstance(event, happened.Gained) and event.seat == seat and event.points > 0:
        return [(event.points, event.source.card if event.source else None)]
    return []

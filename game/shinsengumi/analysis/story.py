"""The story of a finished game: how the points went, where it turned, and what stayed secret."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.shinsengumi.cards.model import Card
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import events as happened
from game.shinsengumi.rules import party
from game.shinsengumi.rules.state import State

Points = tuple[int, ...]  # by seat
Kind = Literal["comeback", "finish", "breakaway", "unchallenged", "cushion", "dead_heat"]


class TurningPoint(NamedTuple):
    """The turn in which the winner made the most ground that was never lost again."""

    kind: Kind
    turn: int
    name: str  # of whoever sat in the winner's seat then
    gained: int = 0  # by the winner in that turn; none, if it was a rival who paid
    card: Card | None = None  # the winner's own plot, or the effect, that brought the most
    alone: bool = False  # that card brought all of it
    gap: int = 0  # between the winner and the best rival, either way, as the turn began


class _Step(NamedTuple):
    """An event, and the position in which its move was made."""

    state: State
    event: happened.Event


def points_by_turn(history: ShinsengumiHistory) -> list[Points]:
    """Return everyone's points at the start, and then at the end of each turn."""
    points = [society.points for society in history.states[0].societies]
    ends = [tuple(points)]
    for steps in _turns(history):
        for _, event in steps:
            if isinstance(event, happened.Scored | happened.Gained):
                points[event.seat] = event.total
        ends.append(tuple(points))
    return ends


def pot_by_turn(history: ShinsengumiHistory) -> list[int]:
    """Return the points that lay in the pot at the same moments as `points_by_turn`."""
    ends = [0]
    for steps in _turns(history):
        moves = [event for _, event in steps if isinstance(event, happened.Moved)]
        signs = ((move.target.zone == "pot") - (move.source.zone == "pot") for move in moves)
        changes = (sign * move.piece.card.points for sign, move in zip(signs, moves, strict=True))
        ends.append(ends[-1] + sum(changes))
    return ends


def turning_point(history: ShinsengumiHistory) -> TurningPoint:
    """Points past the goal make no ground. Of equal turns it is the larger leap, then the later."""
    end, points = history.state, points_by_turn(history)
    winner, last = end.winner, len(points) - 1
    assert winner is not None
    leads = [min(one[winner], end.goal) - max(one[:winner] + one[winner + 1 :]) for one in points]
    if not leads[-1]:
        return TurningPoint("dead_heat", last, end.seats[winner].name)
    turn = max(
        range(1, last + 1),
        key=lambda at: (min(leads[at:]) - leads[at - 1], leads[at] - leads[at - 1], at),
    )
    before, steps = leads[turn - 1], _turns(history)[turn - 1]
    kind: Kind
    if before < 0:
        kind = "comeback"
    elif turn == last:
        kind = "finish"
    elif before:
        kind = "cushion"
    else:
        kind = "breakaway" if any(map(any, points[:turn])) else "unchallenged"
    gains = list(_gains(steps, winner))
    most, card, then = max(
        reversed(gains), key=lambda gain: gain[0], default=(0, None, steps[-1].state)
    )
    gained = max(0, points[turn][winner] - points[turn - 1][winner])
    name = then.seats[winner].name
    return TurningPoint(kind, turn, name, gained, card, most == gained, abs(before))


def unused_secrets(history: ShinsengumiHistory) -> list[list[Card]]:
    """Return the cards that each seat still held face down at the end."""
    return [[piece.card for piece in secrets] for secrets in history.state.secrets]


def never_played(history: ShinsengumiHistory) -> list[list[Card]]:
    """Return those of `unused_secrets` of which nobody played a copy."""
    played = {
        event.piece.card.name
        for steps in _turns(history)
        for _, event in steps
        if isinstance(event, happened.Moved) and event.target.zone in ("pot", "resolving", "combat")
    }
    return [[one for one in held if one.name not in played] for held in unused_secrets(history)]


def _turns(history: ShinsengumiHistory) -> list[list[_Step]]:
    """An act belongs to the turn of the card that asked for it, though the next may have begun."""
    turns: list[list[_Step]] = [[]]
    for at, move in enumerate(history.played):
        for event in history.events[at]:
            if isinstance(event, happened.TurnBegan):
                turns.append([])
            turn = history.states[at - 1].turn_number if move in party.MOVES else len(turns)
            turns[turn - 1].append(_Step(history.states[at], event))
    return turns


def _gains(steps: list[_Step], seat: int) -> Iterator[tuple[int, Card | None, State]]:
    """Plots that lay in the pot are others' work, so the card that fetched them has the credit."""
    cause = None
    for state, event in steps:
        match event:
            case happened.Operated(_, plot):
                cause = plot
            case happened.Fired(_, piece, effect) if effect.do in ("skim", "by_hand"):
                cause = piece
            case happened.Scored(scorer, plots, points) if scorer == seat:
                own = cause.card.points if cause and cause in plots else points
                yield own, cause.card if cause else None, state
            case happened.Gained(scorer, points, _, source) if scorer == seat and points > 0:
                yield points, source.card if source else None, state

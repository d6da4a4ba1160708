"""The story of a finished game: how the points went, and what stayed secret."""

from typing import NamedTuple

from game.reason import Text
from game.shinsengumi.cards.model import Card
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import events as happened
from game.shinsengumi.rules import party
from game.shinsengumi.rules.state import State, points_of

Points = tuple[int, ...]  # by seat


class Step(NamedTuple):
    """An event, and the position in which its move was made."""

    state: State
    event: happened.Event


def points_by_turn(history: ShinsengumiHistory) -> list[Points]:
    """Return everyone's points at the start, and then at the end of each turn."""
    points = [society.points for society in history.states[0].societies]
    ends = [tuple(points)]
    for steps in turns(history):
        for _, event in steps:
            if isinstance(event, happened.Scored | happened.Gained):
                points[event.seat] = event.total
        ends.append(tuple(points))
    return ends


def pot_by_turn(history: ShinsengumiHistory) -> list[int]:
    """Return the points that lay in the pot at the same moments as `points_by_turn`."""
    ends = [points_of(history.states[0].pot)]
    for steps in turns(history):
        moves = [event for _, event in steps if isinstance(event, happened.Moved)]
        signs = ((move.target.zone == "pot") - (move.source.zone == "pot") for move in moves)
        changes = (sign * move.piece.card.points for sign, move in zip(signs, moves, strict=True))
        ends.append(ends[-1] + sum(changes))
    return ends


def unused_secrets(history: ShinsengumiHistory) -> list[list[Card]]:
    """Return the cards that each seat still held face down at the end."""
    return [[piece.card for piece in secrets] for secrets in history.state.secrets]


def seen(history: ShinsengumiHistory, seat: int) -> set[Text]:
    """Return the names of the cards of which the seat has shown a copy."""
    moves = (one for events in history.events for one in events if isinstance(one, happened.Moved))
    dealt = (piece for piece, _ in history.states[0].face_up())
    shown = (*dealt, *(move.piece for move in moves))
    return {piece.card.name for piece in shown if piece.owner == seat}


def turns(history: ShinsengumiHistory) -> list[list[Step]]:
    """An act belongs to the turn of the card that asked for it, though the next may have begun."""
    found: list[list[Step]] = [[]]
    for at, move in enumerate(history.played):
        for event in history.events[at]:
            if isinstance(event, happened.TurnBegan):
                found.append([])
            turn = history.states[at - 1].turn_number if move in party.MOVES else len(found)
            found[turn - 1].append(Step(history.states[at], event))
    return found

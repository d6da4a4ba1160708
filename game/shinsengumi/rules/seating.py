"""Changing who sits in a seat, in mid-game.

The move is `seat SEAT PLAYER NAME`, where PLAYER is `person` or a computer's level. It may be made
at any question, and the question stays. `legal_moves` does not list it.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.reason import Reason
from game.shinsengumi.rules.events import Reseated
from game.shinsengumi.rules.setup import LEVELS, Level, Seat
from game.shinsengumi.rules.state import Position, Question
from game.shinsengumi.rules.working_state import WorkingState

NAME_LIMIT = 40
_PERSON = "person"
_NO_CONTROLS = "[^\x00-\x1f\x7f-\x9f\ud800-\udfff]"
_MOVE = re.compile(
    f"seat ([0-9]) ({'|'.join((_PERSON, *LEVELS))}) ({_NO_CONTROLS}{{1,{NAME_LIMIT}}})"
)


class Change(NamedTuple):
    """A seat, and who is to sit in it."""

    seat: int
    level: Level | None
    name: str


def write(seat: int, player: Seat) -> str:
    """Return the move that seats `player`. The seat keeps its own crest."""
    return f"seat {seat} {player.level or _PERSON} {player.name}"


def parse(move: str) -> Change | None:
    """Return the change that a move makes, or None if it is no such move."""
    if not (found := _MOVE.fullmatch(move)):
        return None
    level = next((level for level in LEVELS if level == found[2]), None)
    return Change(int(found[1]), level, found[3])


def refusal(position: Position, change: Change) -> Reason | None:
    if not position.question:
        return Reason("shinsengumi/game.refused.over")
    if change.seat >= len(position.seats):
        return Reason("shinsengumi/seats.no_seat")
    if not change.name.strip():
        return Reason("shinsengumi/seats.nameless")
    seat = position.seats[change.seat]
    same = (seat.name, seat.level) == (change.name, change.level)
    return Reason("shinsengumi/seats.unchanged") if same else None


def carry_out(work: WorkingState, question: Question, change: Change) -> None:
    before = work.seats[change.seat]
    after = replace(before, name=change.name, level=change.level)
    work.seats = (*work.seats[: change.seat], after, *work.seats[change.seat + 1 :])
    work.tell(Reseated(change.seat, before, after))
    if question.kind == "retreat":
        seats = still_sharing(work.seats, question.seats)
        question = question._replace(seat=seats[0], seats=seats, switches=work.switches(*seats))
    work.question = question


def still_sharing(players: Sequence[Seat], seats: tuple[int, ...]) -> tuple[int, ...]:
    """Return who answers a question about retreat: a computer shares none (rule 33)."""
    return tuple(seat for seat in seats if players[seat].level is None) or seats[:1]

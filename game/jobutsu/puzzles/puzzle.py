"""A puzzle, its stored form, and the realms of the pilgrimage."""

from dataclasses import dataclass, replace
from itertools import product
from typing import Annotated, Any

import msgspec

from game import document
from game.history import History
from game.jobutsu.puzzles.goal import MOST_CARDS_TO_WIN, Goal, cards_left, from_json
from game.jobutsu.record import JobutsuHistory, from_record
from game.jobutsu.state import State
from game.reason import Reason, RecordError

VERSION = 1
REALMS = ("hell", "ghosts", "animals", "asuras", "humans", "heaven")  # numbered from 1
PER_REALM = 10
OPENS_NEXT = 5  # puzzles of a realm to solve before the next one opens
EARNS_SEAL = 8
HARD_FROM = 9  # the place of a realm's first hard puzzle
WARM_UPS = 2  # a realm's first puzzles, which may be easy


class _Stored(msgspec.Struct):
    """A puzzle as its line of JSON holds it."""

    id: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-z-]{1,40}\Z")]
    realm: Annotated[int, msgspec.Meta(ge=1, le=len(REALMS))]
    record: dict[str, Any]
    goal: dict[str, Any]
    face_up: Annotated[int, msgspec.Meta(ge=0)]


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A record cut at some move, and a goal.

    `start` counts the face-up cards as if 因 had put them back, so views show them until drawn.
    """

    id: str
    realm: int
    record: dict[str, Any]
    goal: Goal
    face_up: int
    start: State

    def turn_up(self, history: JobutsuHistory, cut: int) -> bool:
        """Show the face-up cards, which no record holds. Return False if it is another game."""
        same = (
            history.state.deal == self.start.deal and history.played[:cut] == self.record["moves"]
        )
        if cut > history.cursor or not same:
            return False
        cursor, later = history.cursor, history.moves[cut:]
        history.states[cut:] = [self.start]
        del history.moves[cut:], history.events[cut:]
        history.seek(cut)
        history.replay(later)
        history.seek(cursor)
        return True

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "realm": self.realm,
            "record": self.record,
            "goal": self.goal.to_json(),
            "face_up": self.face_up,
        }


class PositionHistory(JobutsuHistory):
    """Play that begins in the middle of a game, and cannot be undone past that."""

    def __init__(self, start: State) -> None:
        History.__init__(self, start)

    def until(self, cursor: int) -> "PositionHistory":
        copy = PositionHistory(self.states[0])
        copy.replay(self.moves[:cursor])
        return copy


def puzzle_id(realm: int, place: int) -> str:
    """Return the id of a puzzle on the map, such as `hell-1`. Both count from 1."""
    return f"{REALMS[realm - 1]}-{place}"


def place_of(id: str) -> tuple[int, int] | None:
    """Undo `puzzle_id`."""
    places = product(range(1, len(REALMS) + 1), range(1, PER_REALM + 1))
    return next((place for place in places if puzzle_id(*place) == id), None)


def turned_up(state: State, face_up: int) -> State:
    return replace(state, put_back=max(state.put_back, face_up))


def read(data: dict[str, Any]) -> Puzzle:
    """Replay a stored puzzle's record, and check that its goal fits the position."""
    document.check_version(data, VERSION)
    stored = document.convert(data, _Stored)
    goal = from_json(stored.goal)
    state = from_record(stored.record).state
    if state.status != "playing":
        raise RecordError(Reason("common/document.bad_field", field="record"))
    if stored.face_up > len(state.deck):
        raise RecordError(Reason("common/document.bad_field", field="face_up"))
    if goal.kind == "win_within" and cards_left(state) > MOST_CARDS_TO_WIN:
        raise RecordError(Reason("common/document.bad_field", field="goal"))
    start = turned_up(state, stored.face_up)
    return Puzzle(stored.id, stored.realm, stored.record, goal, stored.face_up, start)

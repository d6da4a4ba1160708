"""A match of three games. Each set-up carries the results so far, so a record holds its match.

Results go by seat, like cards and points, whoever sits there.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

GAMES = 3
_CROWD = 4  # from this many seats, a point's head start is hardly felt


@dataclass(frozen=True, slots=True)
class Result:
    """How one game ended."""

    winner: int
    points: tuple[int, ...]


class Handicap(NamedTuple):
    """Everyone but the King has begun the game with some points."""

    king: int
    points: int


@dataclass(frozen=True, slots=True)
class Match:
    """A match, as one of its games begins."""

    handicap: bool = False  # for the King, who won the last game
    earlier: tuple[Result, ...] = ()

    @property
    def number(self) -> int:
        """Which game this is, from 1."""
        return len(self.earlier) + 1

    def fits(self, seats: int) -> bool:
        return self.number <= GAMES and all(
            len(game.points) == seats and 0 <= game.winner < seats and min(game.points) >= 0
            for game in self.earlier
        )

    def head_start(self, seats: int, goal: int) -> Handicap | None:
        """It is never more than a third of the goal."""
        points = min(1 if seats < _CROWD else 2, goal // 3)
        given = self.handicap and self.earlier and points
        return Handicap(self.earlier[-1].winner, points) if given else None

    def after(self, result: Result) -> "Match":
        """Return the match that the next game belongs to: after the last, a new one."""
        return replace(self, earlier=(*self.earlier, result) if self.number < GAMES else ())


class Standing(NamedTuple):
    """The greater stands higher."""

    wins: int
    points: int
    last_win: int  # the game's number, or 0
    seat: int


def standings(games: Sequence[Result]) -> list[Standing]:
    """Return the seats, the leader first. Two who have won can never tie."""

    def standing(seat: int) -> Standing:
        won = [number for number, game in enumerate(games, 1) if game.winner == seat]
        return Standing(len(won), sum(one.points[seat] for one in games), max([0, *won]), seat)

    seats = map(standing, range(len(games[0].points)))
    return sorted(seats, key=lambda one: one[:-1], reverse=True)


def decided_by(games: Sequence[Result]) -> Literal["wins", "points", "last_win"]:
    """Say what puts the leader above the runner-up."""
    first, second, *_ = standings(games)
    if first.wins > second.wins:
        return "wins"
    return "points" if first.points > second.points else "last_win"

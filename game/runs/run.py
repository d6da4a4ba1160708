"""A run as data. It holds every offer whole, so that later tuning cannot change a stored one."""

from typing import Annotated, Any, Generic, Literal, TypeVar

import msgspec

from game.shuffle import MAX_DEAL

K = TypeVar("K")  # the kit: what the player carries, such as a deck
S = TypeVar("S")  # a stage: one game, yet to be dealt
P = TypeVar("P")  # a pick: one change to the kit

LIVES = 3
Status = Literal["playing", "won", "lost", "abandoned"]
Phase = Literal["choosing", "playing", "picking", "over"]
_Count = Annotated[int, msgspec.Meta(ge=1, le=99)]


class Played(msgspec.Struct, Generic[S], frozen=True):
    """One try at a stage that has ended."""

    stage: S
    won: bool
    turns: Annotated[int, msgspec.Meta(ge=0, le=10_000)]  # the player's own
    record: dict[str, Any]


class Run(msgspec.Struct, Generic[K, S, P], frozen=True):
    """The functions of `game.runs.steps` lead from one of these to the next."""

    seed: Annotated[int, msgspec.Meta(ge=0, le=MAX_DEAL)]
    start: str
    level: _Count
    length: _Count  # the stages that must be won
    lives: _Count  # the losses that end it
    kit: K
    stages: tuple[S, ...] = ()  # on offer, until one of them is won
    chosen: int | None = None  # which of them is being played
    current: dict[str, Any] | None = None  # and its record so far
    picks: tuple[P, ...] = ()  # on offer
    played: tuple[Played[S], ...] = ()
    taken: tuple[P, ...] = ()
    steps: tuple[str, ...] = ()  # `stage N`, `won`, `lost`, `pick N` and `abandon`

    @property
    def wins(self) -> int:
        return sum(one.won for one in self.played)

    @property
    def losses(self) -> int:
        return len(self.played) - self.wins

    @property
    def turns(self) -> int:
        return sum(one.turns for one in self.played)

    @property
    def assisted(self) -> bool:
        records = (*(one.record for one in self.played), self.current or {})
        return any(record.get("assisted") for record in records)

    @property
    def moves(self) -> list[str]:
        """Its steps, with the moves of each game after the step that began it."""
        games = iter([*(one.record for one in self.played), self.current or {}])
        moves = []
        for step in self.steps:
            moves += [step, *(next(games).get("moves", ()) if step.startswith("stage") else ())]
        return moves

    @property
    def status(self) -> Status:
        if self.steps[-1:] == ("abandon",):
            return "abandoned"
        if self.wins >= self.length:
            return "won"
        return "lost" if self.losses >= self.lives else "playing"

    @property
    def phase(self) -> Phase:
        if self.status != "playing":
            return "over"
        return "picking" if self.picks else "choosing" if self.chosen is None else "playing"


AnyRun = Run[Any, Any, Any]

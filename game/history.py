"""Moves and a cursor: undo, redo, autosave and review for both games."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic, TypeVar

from game.reason import FudayaError, Reason, RecordError

S = TypeVar("S")
E = TypeVar("E")


class History(ABC, Generic[S, E]):
    """Every position of one game. `states[i]` stands before `moves[i]`, which gave `events[i]`."""

    def __init__(self, start: S) -> None:
        self.states: list[S] = [start]
        self.moves: list[str] = []
        self.events: list[tuple[E, ...]] = []
        self.cursor = 0

    @property
    def state(self) -> S:
        return self.states[self.cursor]

    @property
    def played(self) -> list[str]:
        return self.moves[: self.cursor]

    @property
    def undone(self) -> list[str]:
        return self.moves[self.cursor :]

    def play(self, move: str) -> tuple[E, ...]:
        """Make a move. Repeating an undone move keeps the rest of the undone line."""
        at = self.cursor
        if self.moves[at : at + 1] != [move]:
            state, events = self._apply(move)
            self.states[at + 1 :] = [state]
            self.moves[at:] = [move]
            self.events[at:] = [events]
        self.cursor += 1
        return self.events[at]

    def replay(self, moves: Iterable[str]) -> None:
        """Make a record's moves, naming the number of any that fails."""
        for move in moves:
            try:
                self.play(move)
            except FudayaError as error:
                number = self.cursor + 1
                reason = Reason(
                    "common/document.bad_move", n=number, move=move[:40], why=error.reason
                )
                raise RecordError(reason) from error

    def seek(self, cursor: int) -> None:
        """Undo or redo to the position after `cursor` moves."""
        self.cursor = max(0, min(cursor, len(self.moves)))

    @abstractmethod
    def _apply(self, move: str) -> tuple[S, tuple[E, ...]]:
        """Make a new move at the cursor. It will take the place of any undone line."""

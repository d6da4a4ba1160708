"""What a game tells the session: its rules, its modes, and how far undo goes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.history import History
from game.protocol import Rules
from game.reason import NewerVersionError, Reason
from saves.games.marks import Marks

H = TypeVar("H", bound=History[Any, Any])
V = TypeVar("V")
E = TypeVar("E")


@dataclass(frozen=True, kw_only=True)
class Mode:
    """What a session must know of one way of playing."""

    counts: bool = True  # its result is kept, for the statistics and the list of past games
    from_position: bool = False  # undo stops where it began, and there it is not worth saving
    tasks: tuple[str, ...] = ()  # what is left to do when it ends; see `endings`
    ended: Callable[[Any, list[Reason]], None] = lambda history, notices: None  # may be repeated
    is_done: Callable[[Marks], bool] = lambda marks: False  # known without a finished record


@dataclass(frozen=True)
class Policy(Generic[H, V, E]):
    """One game, by its types of history, view and event."""

    rules: Rules[Any, H, Any, V, E]
    modes: Mapping[str, Mode]  # by the names that saves give them
    earliest: Callable[[H], int] = lambda history: 0  # the cursor at which undo stops
    redoes: bool = True
    is_help: Callable[[H, int], bool] = lambda history, cursor: False  # going back to `cursor`
    facts: Callable[[H], dict[str, Any]] = lambda history: {}  # for a finished record's `result`

    def mode_of(self, marks: Marks) -> Mode:
        """Raise `NewerVersionError` for a mode that only a later Fudaya has."""
        if marks.mode not in self.modes:
            raise NewerVersionError(Reason("common/document.unknown_mode", mode=marks.mode[:40]))
        return self.modes[marks.mode]

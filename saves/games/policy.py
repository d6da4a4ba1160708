"""What a game tells the session: its rules, how far undo goes, and what an ending leaves to do."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.history import History
from game.protocol import Rules
from game.reason import Reason

H = TypeVar("H", bound=History[Any, Any])
V = TypeVar("V")
E = TypeVar("E")


@dataclass(frozen=True)
class Policy(Generic[H, V, E]):
    """One game's way of being played, by its types of history, view and event."""

    rules: Rules[Any, H, Any, V, E]
    tasks: tuple[str, ...]  # what is left to do when a game ends; see `saves.games.endings`
    earliest: Callable[[H], int] = lambda history: 0  # the cursor at which undo stops
    redoes: bool = True
    is_help: Callable[[H, int], bool] = lambda history, cursor: False  # going back to `cursor`
    facts: Callable[[H], dict[str, Any]] = lambda history: {}  # for a finished record's `result`
    ended: Callable[[H, list[Reason]], None] = lambda history, notices: None  # may be repeated

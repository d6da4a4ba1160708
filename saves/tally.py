"""Statistics over finished games."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from math import inf
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from saves.results import Result


@dataclass(frozen=True, slots=True)
class Tally:
    """The figures of one kind of game. Turns and par count wins only."""

    played: int
    won: int
    streak: int
    best_streak: int
    fewest_turns: int | None
    mean_turns: float | None
    best_against_par: int | None  # below 0 beats the sage
    mean_against_par: float | None


def when(result: "Result") -> float:
    """Return the moment it ended, so that games from different time zones sort rightly."""
    try:
        return datetime.fromisoformat(result.finished).timestamp()
    except (ValueError, OverflowError, OSError):
        return -inf


def tally(results: Iterable["Result"], toll: int, *, assisted: bool) -> Tally:
    """Count one kind of game, given oldest first. An abandoned game is a loss."""
    games = [r.result for r in results if r.toll == toll and r.assisted == assisted]
    streak = best_streak = 0
    for game in games:
        streak = streak + 1 if game.status == "won" else 0
        best_streak = max(best_streak, streak)
    wins = [game for game in games if game.status == "won"]
    turns = [win.turns for win in wins]
    over = [win.turns - win.par for win in wins if win.par is not None]
    return Tally(
        len(games),
        len(wins),
        streak,
        best_streak,
        min(turns, default=None),
        _mean(turns),
        min(over, default=None),
        _mean(over),
    )


def _mean(values: list[int]) -> float | None:
    return sum(values) / len(values) if values else None

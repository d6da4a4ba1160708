"""Jōbutsu-kun's honours, worked out from finished games: medals, and each daily deal's best."""

from collections.abc import Iterable
from datetime import date
from typing import Literal

from saves import streaks
from saves.past_games.summaries import PastGame
from saves.streaks import Days

Medal = Literal["silver", "gold"]


def medal(turns: int, par: int | None, *, assisted: bool) -> Medal | None:
    """Return what a win earns: silver for meeting par, and gold for beating it."""
    if assisted or par is None or turns > par:
        return None
    return "silver" if turns == par else "gold"


def days(attempts: Iterable[PastGame], begun: set[date]) -> Days:
    """A win comes before a loss, then an unaided game, then the shorter. A win keeps the streak."""
    tries = streaks.by_day(attempts)
    results = {day: min(entries, key=_rank) for day, entries in tries.items()}
    kept = {day for day in tries if any(_won_on(day, entry) for entry in tries[day])}
    return Days(results, kept, begun)


def _rank(entry: PastGame) -> tuple[bool, bool, int]:
    return entry.result.status != "won", entry.assisted, entry.result.turns


def _won_on(day: date, entry: PastGame) -> bool:
    return entry.result.status == "won" and streaks.ended_on(day, entry)

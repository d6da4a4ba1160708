"""Jōbutsu-kun's honours, worked out from finished games: medals, and the run of daily deals."""

import contextlib
from collections.abc import Iterable, Mapping
from datetime import date, datetime, timedelta
from typing import Literal, NamedTuple

from saves.past_games.summaries import PastGame

Medal = Literal["silver", "gold"]
GRACE = timedelta(hours=3)  # past midnight, in which a day's deal is still won on time
_DAY = timedelta(days=1)


class Day(NamedTuple):
    """One daily deal's best attempt."""

    entry: PastGame
    on_time: bool  # it was won on its own day, or just past that midnight


def medal(turns: int, par: int | None, *, assisted: bool) -> Medal | None:
    """Return what a win earns: silver for meeting par, and gold for beating it."""
    if assisted or par is None or turns > par:
        return None
    return "silver" if turns == par else "gold"


def by_date(attempts: Iterable[PastGame]) -> dict[date, Day]:
    """A win comes before a loss, then an unaided game, then the shorter."""
    tries: dict[date, list[PastGame]] = {}
    for entry in attempts:
        with contextlib.suppress(ValueError):
            tries.setdefault(date.fromisoformat((entry.daily or "")[:10]), []).append(entry)
    return {
        day: Day(min(entries, key=_rank), any(_won_on(day, entry) for entry in entries))
        for day, entries in tries.items()
    }


def streak(days: Mapping[date, Day], today: date) -> int:
    """Count the days won in a row. Today's deal may still be to play."""
    won = _won(days)
    return _run(won, today) or _run(won, today - _DAY)


def at_risk(days: Mapping[date, Day], now: datetime) -> int:
    """Return the streak that winning yesterday's deal would save, while that still counts."""
    won, day = _won(days), (now - GRACE).date()
    return _run(won, day - _DAY) if day < now.date() and day not in won else 0


def longest_streak(days: Mapping[date, Day]) -> int:
    won = _won(days)
    return max((_run(won, day) for day in won if day + _DAY not in won), default=0)


def _rank(entry: PastGame) -> tuple[bool, bool, int]:
    return entry.result.status != "won", entry.assisted, entry.result.turns


def _won_on(day: date, entry: PastGame) -> bool:
    when = entry.when
    return bool(when and entry.result.status == "won" and (when - GRACE).date() <= day)


def _won(days: Mapping[date, Day]) -> set[date]:
    return {day for day, best in days.items() if best.on_time and date.min < day < date.max}


def _run(won: set[date], last: date) -> int:
    length = 0
    while last - length * _DAY in won:
        length += 1
    return length

"""How the days of each daily have gone, and how many were kept in a row by any of them."""

import contextlib
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta

from saves.past_games.summaries import PastGame

GRACE = timedelta(hours=3)  # past midnight, in which a day's game still ends on time
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Days:
    """One daily, by date."""

    results: Mapping[date, PastGame] = field(default_factory=dict)  # the game that stands for each
    kept: Set[date] = frozenset()  # those that count for the streak
    begun: Set[date] = frozenset()  # those with a game in progress
    spent: Set[date] = frozenset()  # those that cannot be played any more


@dataclass(frozen=True)
class Streak:
    """A day is kept by any daily, so no streak that one of them earned alone is ever cut."""

    kept: Set[date]

    def length(self, today: date) -> int:
        """Count the days kept in a row. Today's may still be to come."""
        return self._run(today) or self._run(today - _DAY)

    def at_risk(self, now: datetime) -> int:
        """Return the streak that yesterday's deal would save, while that still counts."""
        day = (now - GRACE).date()
        return self._run(day - _DAY) if day < now.date() and day not in self.kept else 0

    def longest(self) -> int:
        return max((self._run(day) for day in self.kept if day + _DAY not in self.kept), default=0)

    def _run(self, last: date) -> int:
        length = 0
        while last - length * _DAY in self.kept:
            length += 1
        return length


def dates(subjects: Iterable[str]) -> set[date]:
    """Return the dates that these begin with, passing over any that has none."""
    return {day for subject in subjects if (day := _date(subject))}


def by_day(games: Iterable[PastGame]) -> dict[date, list[PastGame]]:
    """Group daily games by their date, in the order given."""
    days: dict[date, list[PastGame]] = {}
    for entry in games:
        if day := _date(entry.daily or ""):
            days.setdefault(day, []).append(entry)
    return days


def ended_on(day: date, entry: PastGame) -> bool:
    """Tell whether a game ended on its own day, or just past that midnight."""
    when = entry.when
    return bool(when and when.replace(tzinfo=None) < datetime.combine(day + _DAY, time()) + GRACE)


def _date(subject: str) -> date | None:
    with contextlib.suppress(ValueError):
        day = date.fromisoformat(subject[:10])
        return day if date.min < day < date.max else None  # a streak looks at its neighbours
    return None

"""Medals, and the run of daily deals."""

from datetime import date, datetime, timedelta

from saves.jobutsu import honours
from saves.past_games.summaries import Ended, PastGame
from saves.streaks import Streak

TODAY = date(2026, 12, 25)


def attempt(day, status="won", late=0):
    ended = datetime(day.year, day.month, day.day, 20) + timedelta(hours=late)
    return PastGame(ended.isoformat(), Ended(status, 15), daily=day.isoformat())


def test_medals_are_for_unaided_wins_at_or_under_par():
    earned = [honours.medal(turns, 15, assisted=False) for turns in (14, 15, 16)]
    assert earned == ["gold", "silver", None]
    assert honours.medal(14, 15, assisted=True) is None


def test_the_streak_counts_days_won_on_the_day():
    def ago(days):
        return TODAY - timedelta(days=days)

    tries = [attempt(ago(n)) for n in (1, 5, 6, 7)]
    tries += [attempt(ago(2), "lost"), attempt(ago(2), late=5), attempt(ago(3), late=48)]
    days = honours.days(tries, set())
    assert (Streak(days.kept).length(TODAY), Streak(days.kept).longest()) == (2, 3)
    assert Streak(days.kept).length(TODAY + timedelta(days=1)) == 0
    assert days.results[ago(2)].result.status == "won"

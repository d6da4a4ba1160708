"""What a game gives the Today page."""

from collections.abc import Sequence
from datetime import date

from game.progress import Progress
from game.reason import Reason
from saves.streaks import Days, Streak
from scenes.manager import Manager
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.widgets.dialog import Answer


class Daily:
    """Something that is new each day."""

    id: str
    name: Reason
    game: str
    about: Reason

    def __init__(self, app: Manager) -> None:
        self.app, self.days = app, Days()

    def read(self, progress: Progress) -> Days:
        """It runs in the worker."""
        raise NotImplementedError

    def standing(self, day: date) -> Reason:
        raise NotImplementedError

    def is_done(self, day: date) -> bool:
        return day in self.days.kept

    def draw_emblem(self, ui: Canvas, day: date, centre: Point, width: float) -> None:
        raise NotImplementedError

    def play_button(self, day: date) -> Answer:
        raise NotImplementedError

    def close(self) -> None:
        """Cancel any jobs."""


def read_all(dailies: Sequence[Daily], progress: Progress) -> list[Days]:
    return [daily.read(progress) for daily in dailies]


def take_all(dailies: Sequence[Daily], found: Sequence[Days]) -> None:
    for daily, days in zip(dailies, found, strict=True):
        daily.days = days


def streak_of(dailies: Sequence[Daily]) -> Streak:
    return Streak({day for daily in dailies for day in daily.days.kept})

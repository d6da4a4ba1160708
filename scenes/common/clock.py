"""The date on a screen that may be left open past midnight."""

from datetime import datetime

from scenes.ui.frame.canvas import Canvas

_LOOK_AGAIN = 30.0  # seconds; a timer set for midnight would stand still while the laptop sleeps


def now() -> datetime:
    return datetime.now()


class Clock:
    """`hour` is the present, as last looked at, to the hour."""

    def __init__(self) -> None:
        self.hour = _this_hour()

    def struck(self, ui: Canvas) -> bool:
        """Tell whether another hour has begun. Call it before each frame."""
        ui.wake_at(ui.now + _LOOK_AGAIN)
        before, self.hour = self.hour, _this_hour()
        return self.hour != before


def _this_hour() -> datetime:
    return now().replace(minute=0, second=0, microsecond=0)

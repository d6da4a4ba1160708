"""The time of day, for screens that are left open past midnight."""

from datetime import datetime


def this_hour() -> datetime:
    return datetime.now().replace(minute=0, second=0, microsecond=0)

"""Where the adviser speaks: over the log, which leaves the cards in sight."""

from pygame import FRect

from scenes.common.plaque import Plaque
from scenes.shinsengumi.table.layout import LOG

_WIDEST = 940


def plaque_over(log: FRect) -> Plaque:
    room = FRect(log.right - _WIDEST, LOG.top + 44, _WIDEST, log.bottom - LOG.top - 44)
    return Plaque("adviser", room, (440, 560, 720))


def portrait(win: float, seats: int) -> str:
    """She is pleased or pained by a chance that is far from a fair share."""
    odds = win * (seats - 1) / max(1e-9, 1 - win)
    return "adviser-pleased" if odds > 3 else "adviser-wince" if odds < 1 / 3 else "adviser"

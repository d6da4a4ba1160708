"""Where an arrow takes the focus."""

import math
from collections.abc import Iterable

from pygame import FRect

from scenes.ui.frame.spot import Spot

_LEAST_STEP = 12  # units between two centres
_ANOTHER_ROW = 2000


def neighbour(start: Spot, spots: Iterable[Spot], way: tuple[int, int]) -> Spot:
    """Left and Right keep to their row while it lasts. Up and Down take the nearest row."""
    nearest = min(spots, key=lambda spot: _distance(start.box, spot.box, way), default=start)
    return nearest if _distance(start.box, nearest.box, way) < math.inf else start


def _distance(a: FRect, b: FRect, way: tuple[int, int]) -> float:
    if b.contains(a):  # a panel must not catch the focus among its own buttons
        return math.inf
    if way[1]:
        a, b = (FRect(box.top, box.left, box.height, box.width) for box in (a, b))
    ahead = (b.centerx - a.centerx) * sum(way)
    if ahead <= _LEAST_STEP:
        return math.inf
    gap, off = max(0, ahead - (a.width + b.width) / 2), abs(a.centery - b.centery)
    aside = max(a.top - b.bottom, b.top - a.bottom)  # less than 0 by as much as they overlap
    in_line = -aside > min(a.height, b.height) / 2
    detour = 4 * max(0, aside) + _ANOTHER_ROW * (way[0] and not in_line)
    return gap + (ahead + off) / 20 + detour

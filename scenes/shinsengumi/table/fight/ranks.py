"""Where a side's troops stand: one figure for each, so that heads can be counted at a glance."""

import math
from typing import NamedTuple

from pygame import FRect

from scenes.shinsengumi.table.fight import puppets
from scenes.shinsengumi.table.layout import STREET

MIDDLE, GROUND = STREET.centerx, 528
_GAP, _ROOM = 80, 670  # from the middle to the foremost, and from there to the rear
_FORMATIONS = ((6, 1.0, 0), (12, 0.76, 70), (24, 0.56, 54), (0, 0.44, 44))  # most, size, rise


class Stand(NamedTuple):
    """One figure's place."""

    x: float
    y: float  # of its middle
    size: float
    facing: int
    rank: int  # 0 is nearest to the viewer

    @property
    def box(self) -> FRect:
        width, height = puppets.WIDTH * self.size, puppets.HEIGHT * self.size
        return FRect(self.x - width / 2, self.y - height / 2, width, height)

    @property
    def chest(self) -> tuple[float, float]:
        return self.x, self.y + 52 * self.size


def stands(count: int, facing: int) -> list[Stand]:
    """Return the places from the enemy backwards. A crowd is smaller, and in more ranks."""
    deep, (_, size, rise) = next(
        (deep, one) for deep, one in enumerate(_FORMATIONS, 1) if count <= one[0] or not one[0]
    )
    width, stagger = puppets.WIDTH * size, 0.5 * (deep > 1)
    step = min(1.2 * width, (_ROOM - width) / max(1, math.ceil(count / deep) - 1 + stagger))
    found = []
    for place in range(count):
        file, rank = divmod(place, deep)
        back = _GAP + width / 2 + step * (file + stagger * (rank % 2))
        y = GROUND - rank * rise - puppets.HEIGHT * size / 2
        found.append(Stand(MIDDLE - facing * back, y, size, facing, rank))
    return found

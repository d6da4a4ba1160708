"""Where a side's troops stand: one figure for each, so that heads can be counted at a glance."""

import math
from typing import NamedTuple

from pygame import FRect

from scenes.shinsengumi.table.fight import puppets
from scenes.shinsengumi.table.layout import STREET

MIDDLE, GROUND = STREET.centerx, 528
_GAP, _ROOM = 80, 670  # from the middle to the foremost, and from there to the rear
_FORMATIONS = (  # the most troops, their size, the ranks, and how far each rises above the last
    (6, 1.0, 1, 0), (8, 0.76, 1, 0), (16, 0.68, 2, 64), (22, 0.52, 2, 60), (33, 0.5, 3, 50),
    (math.inf, 0.42, 4, 39),
)  # fmt: skip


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
    def shoulder(self) -> tuple[float, float]:
        """A place for a mark, that is off the face and that a nearer rank does not hide."""
        return self.box.move(-8, 8).topright if self.rank else self.chest

    @property
    def chest(self) -> tuple[float, float]:
        return self.x, self.y + 52 * self.size


def stands(count: int, facing: int) -> list[Stand]:
    """Return the places from the enemy backwards. A crowd is smaller, and in more ranks."""
    _, size, deep, rise = next(one for one in _FORMATIONS if count <= one[0])
    width, stagger = puppets.WIDTH * size, 0.5 * (deep > 1)
    step = min(1.2 * width, (_ROOM - width) / max(1, math.ceil(count / deep) - 1 + stagger))
    found = []
    for place in range(count):
        file, rank = divmod(place, deep)
        back = _GAP + width / 2 + step * (file + stagger * (rank % 2))
        y = GROUND - rank * rise - puppets.HEIGHT * size / 2
        found.append(Stand(MIDDLE - facing * back, y, size, facing, rank))
    return found

"""Where things lie on the table, for two to six seats."""

import math
from typing import NamedTuple

from pygame import FRect

from scenes.ui.canvas import around
from scenes.ui.cards import TALL, Pose

PLAQUE = (568, 86)
DISCARDS = 160  # the end of a plaque that holds them
SPOTLIGHT = Pose(960, 520, 290)
STAGE_CARD = 126
HAND_CARD = 154
LARGE_CARD = 240  # in a close-up, or spread out to be picked
SIZES = (SPOTLIGHT.width, STAGE_CARD, HAND_CARD, LARGE_CARD)
_GAP = 6
_ROSTER = FRect(34, 180, 1852, PLAQUE[1])


class Berth(NamedTuple):
    """One seat's part of the table."""

    x: float
    y: float
    width: float
    card: float  # the width of its cards
    depth: float  # of its field

    @property
    def plaque(self) -> FRect:
        return FRect((self.x + 12, self.y), PLAQUE)

    @property
    def discard(self) -> Pose:
        return Pose(self.plaque.right - DISCARDS + 30, self.plaque.centery, 44)

    @property
    def deck(self) -> Pose:
        width = self.card * 0.9
        return Pose(self.x + width / 2, self.y + 98 + width * TALL / 2, width, facing=-1)

    @property
    def field(self) -> FRect:
        return FRect(self.x + self.card + 2, self.y + 98, self.width - self.card - 2, self.depth)

    def ranks(self, count: int) -> list[Pose]:
        """Lay cards side by side, in as many ranks as keeps them widest."""
        box = self.field

        def width_in(ranks: int) -> float:
            across = (box.width + _GAP) / math.ceil(count / ranks) - _GAP
            return min(self.card, across, ((box.height + _GAP) / ranks - _GAP) / TALL)

        ranks = max((1, 2), key=width_in)
        width = width_in(ranks)
        files = max(math.ceil(count / ranks), int((box.width + _GAP) // (width + _GAP)))
        return [
            Pose(
                box.left + width / 2 + place % files * (width + _GAP),
                box.top + width * TALL / 2 + place // files * (width * TALL + _GAP),
                width,
            )
            for place in range(count)
        ]


_BOTTOM, _TOP = Berth(666, 634, 590, 112, 160), Berth(666, 194, 590, 112, 160)
_RIGHTS = (Berth(1276, 538, 588, 108, 168), Berth(1276, 250, 588, 108, 168))
_LEFTS = (Berth(60, 250, 588, 108, 168), Berth(60, 538, 588, 108, 168))
_BERTHS = {  # counter-clockwise
    2: (Berth(666, 562, 1170, 148, 208), Berth(666, 214, 1170, 148, 208)),
    3: (
        Berth(650, 620, 1000, 120, 168),
        Berth(1190, 270, 660, 128, 330),
        Berth(80, 270, 660, 128, 330),
    ),
    4: (_BOTTOM, Berth(1276, 360, 586, 122, 330), _TOP, Berth(62, 360, 586, 122, 330)),
    5: (_BOTTOM, *_RIGHTS, *_LEFTS),
    6: (_BOTTOM, *_RIGHTS, _TOP, *_LEFTS),
}
_POTS = {2: (340, 540, 470), 3: (964, 450, 400), 5: (960, 460, 470)}


def berths(count: int, nearest: int) -> list[Berth]:
    """Return each seat's berth, with the seat `nearest` at the bottom."""
    return [_BERTHS[count][(seat - nearest) % count] for seat in range(count)]


def tray(count: int) -> FRect:
    x, y, width = _POTS.get(count, (960, 540, 356))
    return around((x, y), width, width * 400 / 912)


def roster(count: int, seat: int) -> FRect:
    """Return where a seat's plaque waits while the stage has the table."""
    step = min(PLAQUE[0] - DISCARDS + 36, _ROSTER.width / count)
    x = _ROSTER.centerx + 4 + (seat - (count - 1) / 2) * step
    return around((x, _ROSTER.centery), step - 20, PLAQUE[1])

"""Where things lie on the table, for two to six seats."""

from typing import NamedTuple

from pygame import FRect

from scenes.ui.canvas import around
from scenes.ui.cards import TALL, Pose, fan

PLAQUE = (568, 86)
DISCARDS = 160  # the end of a plaque that holds them
SPOTLIGHT = Pose(960, 520, 290)
STAGE_CARD = 126
HAND_CARD = 154
LARGE_CARD = 240  # in a close-up, or spread out to be picked
SIZES = (SPOTLIGHT.width, STAGE_CARD, HAND_CARD, LARGE_CARD)
_ROSTER = FRect(34, 180, 1852, PLAQUE[1])


class Berth(NamedTuple):
    """One seat's part of the table."""

    x: float
    y: float
    width: float
    card: float  # the width of its cards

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
        return FRect(
            self.x + self.card + 12, self.y + 98, self.width - self.card - 12, self.card * TALL
        )

    def troops(self, count: int) -> list[Pose]:
        """A crowd stands in two ranks, so that every picture still shows."""
        box, width = self.field, self.card
        if count * width * 0.62 <= box.width:
            box.width = min(box.width, count * (width + 8) - 8)
            return fan(count, box, width)
        width *= 0.72
        back = (count + 1) // 2
        box.size = (min(box.width, back * (width + 4) - 4), width * TALL)
        poses = fan(back, box, width, gap=4)
        return poses + [pose._replace(y=pose.y + width * 0.68) for pose in poses[: count - back]]


_BOTTOM, _TOP = Berth(666, 634, 590, 112), Berth(666, 194, 590, 112)
_RIGHTS = (Berth(1282, 538, 576, 108), Berth(1282, 250, 576, 108))
_LEFTS = (Berth(66, 250, 576, 108), Berth(66, 538, 576, 108))
_BERTHS = {  # counter-clockwise
    2: (Berth(666, 590, 1170, 128), Berth(666, 250, 1170, 128)),
    3: (Berth(650, 620, 900, 120), Berth(1190, 290, 660, 128), Berth(80, 290, 660, 128)),
    4: (_BOTTOM, Berth(1276, 410, 586, 122), _TOP, Berth(62, 410, 586, 122)),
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

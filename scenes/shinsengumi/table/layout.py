"""Where things lie on the table, for two to six seats."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from scenes.shinsengumi.table.cards.sprites import Size
from scenes.ui.draw.cards import TALL, Pose
from scenes.ui.draw.layout import cut_left, cut_right
from scenes.ui.frame.stage import around

# The places. None moves during a game.
SEATS = FRect(16, 12, 1528, 158)
SIDE = FRect(1560, 12, 344, 1056)
STREET = FRect(16, 180, 1528, 610)  # the two sides of a fight, or else the next two
SKYLINE = FRect(16, 180, 1528, 310)
FIELD = FRect(16, 498, 1528, 292)

PLAQUE = (578, 84)
SPOTLIGHT = Pose(960, 470, 290)  # where a card is shown to all

# Above the table.
RECAP = FRect(16, 8, 636, 160)
TOP_BUTTONS = FRect(1290, 14, 614, 54)
GOAL = (1700, 102)

# The near edge.
HAND = FRect(18, 864, 1228, 208)
HAND_TAG = FRect(18, 816, 350, 40)
HAND_CARD = (152, HAND.height)
PROMPT = FRect(1260, 810, 646, 84)
CHOICES = FRect(1260, 896, 646, 176)
REPLAY_CONTROLS = FRect(1116, 902, 790, 170)

# A fight: the seats wait in a row, over the defenders, the forecast and the challengers.
_ROSTER = FRect(30, 190, 1868, 76)
RANKS = (FRect(40, 580, 1840, 222), FRect(40, 274, 1840, 222))  # in the order of the sides
BAND = FRect(40, 498, 1840, 80)
FIGHT_CARD = (140, 186)

_GAP = 5
_NAMED, _NARROWEST = 112, 72  # the least widths for a small card's name, and for its badges
_LOWEST = 80
_FIELD_CARD = 0.8  # its width, as a share of its height


class SeatArea(NamedTuple):
    """One seat's part of the table."""

    x: float
    y: float
    width: float = 590
    height: float = 178  # of a card on its field
    rows: int = 1  # of such cards

    @property
    def plaque(self) -> FRect:
        margin = (self.width - PLAQUE[0]) / 2 if self.wide else 12
        return FRect((self.x + margin, self.y), PLAQUE)

    @property
    def roomy(self) -> bool:
        """The deck lies beside the field. Otherwise it is a small one, on the plaque."""
        return self.width > 1.3 * PLAQUE[0]

    @property
    def wide(self) -> bool:
        """The discards lie beside the field too, which is centred between the two piles."""
        return self.width > 2 * PLAQUE[0]

    @property
    def discard(self) -> Pose:
        if self.wide:
            return self.deck._replace(x=self.x + self.width - self.deck.width / 2, facing=1)
        return Pose(self.plaque.right - 122, self.plaque.centery, 44)

    @property
    def deck(self) -> Pose:
        if not self.roomy:
            return self.discard._replace(x=self.discard.x - 52, facing=-1)
        width = (self.height - 22) / TALL
        return Pose(self.x + width / 2, self.field.top + width * TALL / 2, width, facing=-1)

    @property
    def field(self) -> FRect:
        depth = self.rows * (self.height + _GAP) - _GAP
        box = FRect(self.x, self.plaque.bottom + 10, self.width, depth)
        if self.roomy:
            cut_left(box, self.height / TALL, 10)
        if self.wide:
            cut_right(box, self.height / TALL, 10)
        return box

    @property
    def card(self) -> Size:
        return (self.height * _FIELD_CARD, self.height)


_BOTTOM, _TOP = SeatArea(665, 578), SeatArea(665, 104)
_RIGHTS = (SeatArea(1276, 524), SeatArea(1276, 212))
_LEFTS = (SeatArea(54, 212), SeatArea(54, 524))
_AREAS = {  # counter-clockwise
    2: (SeatArea(560, 518, 1270, 192), SeatArea(560, 196, 1270, 192)),
    3: (SeatArea(560, 516, 1270, 190), SeatArea(980, 206, 880, 186), SeatArea(60, 206, 880, 186)),
    4: (_BOTTOM, SeatArea(1276, 320, rows=2), _TOP, SeatArea(54, 320, rows=2)),
    5: (_BOTTOM, *_RIGHTS, *_LEFTS),
    6: (_BOTTOM, *_RIGHTS, _TOP, *_LEFTS),
}
_POTS = {2: (296, 546, 450), 3: (296, 660, 450), 5: (960, 420, 480)}


def seat_areas(count: int, nearest: int) -> list[SeatArea]:
    """Return each seat's area, with the seat `nearest` at the bottom."""
    return [_AREAS[count][(seat - nearest) % count] for seat in range(count)]


def tray(count: int) -> FRect:
    x, y, width = _POTS.get(count, (960, 470, 380))
    return around((x, y), width, width * 400 / 912)


def roster(count: int, seat: int) -> FRect:
    """Return where a seat's plaque waits while a fight or a pick has the table."""
    step = min(420, _ROSTER.width / count)
    x = _ROSTER.centerx + (seat - (count - 1) / 2) * step
    return around((x, _ROSTER.centery), step - 16, _ROSTER.height)


def places(count: int, room: FRect, largest: Size, *, centred: bool = False) -> list[FRect]:
    """Lay small cards out so that none covers another: narrower first, and then in more rows."""
    return [FRect(box) for box in _places(count, tuple(room), largest, centred)]


@lru_cache(maxsize=128)
def _places(count: int, area: tuple[float, ...], largest: Size, centred: bool) -> list[FRect]:
    room = FRect(area)

    def size_in(rows: int) -> Size:
        height = min(largest[1], (room.height + _GAP) / rows - _GAP)
        across = (room.width + _GAP) / math.ceil(count / rows) - _GAP
        return min(largest[0], 1.2 * height, across) // 2 * 2, height // 2 * 2

    def merit(rows: int) -> tuple[float, bool, float]:
        width, height = size_in(rows)
        return min(width, _NARROWEST), height >= 0.9 * largest[1], min(width, _NAMED)

    if not count:
        return []
    rows = max(range(1, max(1, int(room.height // _LOWEST)) + 1), key=merit)
    (width, height), files = size_in(rows), math.ceil(count / rows)
    whole = FRect(room.topleft, (files * (width + _GAP) - _GAP, rows * (height + _GAP) - _GAP))
    if centred:
        whole.center = room.center
    cells = (divmod(place, files) for place in range(count))
    return [
        FRect(whole.x + file * (width + _GAP), whole.y + row * (height + _GAP), width, height)
        for row, file in cells
    ]

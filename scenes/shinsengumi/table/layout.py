"""Where things lie on the table. No place moves during a game."""

from pygame import FRect

from scenes.ui.draw.cards import Pose
from scenes.ui.draw.layout import row

SEATS = FRect(16, 12, 1528, 158)
STREET = FRect(16, 180, 1528, 610)  # the two sides of a combat, or else the next two
SKYLINE = FRect(16, 180, 1528, 340)
FIELD = FRect(16, 528, 1528, 258)
HAND = FRect(16, 796, 1528, 272)
SIDE = FRect(1560, 12, 344, 1056)

# Over the skyline.
ACTOR = FRect(12, 392, 378, 128)  # the seat whose cards lie below
SHOWCASE = FRect(396, 186, 806, 332)  # a card that all are being shown, and its rules
SPOTLIGHT = Pose(SHOWCASE.left + 124, SHOWCASE.centery, 204)
POT = FRect(1214, 372, 330, 146)

# In HAND.
PROMPT = FRect(16, 796, 1528, 78)
PEEK = FRect(1294, 796, 250, 78)
CARDS = FRect(16, 884, 1528, 184)
DISCARDS = FRect(1344, 888, 200, 176)  # while free text is carried out

# In SIDE.
TOP_BUTTONS = FRect(1560, 12, 344, 56)
GOAL = FRect(1560, 76, 344, 44)
LOG = FRect(1560, 128, 344, 584)
HINT = FRect(1560, 128, 344, 50)  # at the head of the log, where hints are given
STOP = FRect(1560, 664, 344, 48)  # at the foot of the log, in a combat
CHOICES = FRect(1560, 720, 344, 348)

_PLAQUE = (400, 128)  # at the most


def plaque(count: int, seat: int) -> FRect:
    """Return a seat's plaque. Its tab hangs in the rest of `SEATS`."""
    width = min(SEATS.width, count * (_PLAQUE[0] + 10) - 10)
    return row(FRect(SEATS.centerx - width / 2, SEATS.top, width, _PLAQUE[1]), count, 10)[seat]

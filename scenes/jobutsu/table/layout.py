"""Where everything lies on the table, in units of the stage."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from pygame import FRect

from game.jobutsu.cards import HAND_SIZE
from game.jobutsu.state import Zone
from scenes.jobutsu.table.animation import Ferry, Snapshot
from scenes.jobutsu.table.arrangement import Piece
from scenes.ui.draw.cards import TALL, Pose, fan
from scenes.ui.frame.stage import around

SHORELINE = 590
HAND = FRect(508, 785, 1080, 268)
HAND_WIDTH, RAISED_WIDTH, SMALL_WIDTH = 190, 252, 120
RAISED_Y = 812
USED = FRect(1604, 716, 292, SMALL_WIDTH * TALL)
DECK = Pose(238, 924, 132, facing=-1)
DISCARD = Pose(408, 924, 132)
BEYOND = around((1497, 196), 260, SMALL_WIDTH * TALL)
FERRY_Y = 440
FERRY_X: dict[Ferry, float] = {"moored": 1130, "boarding": 1075, "sailing": 1500, "gone": 2900}
_BEYOND_SHOWN = 5
_RIFFLED = 6
_PARTING = 46
_UNSTACKED = 6  # the most cards that are not stacked
_EDGE = 14  # what shows of a card under its twin


def far_shore(count: int) -> FRect:
    width = min(1110, SMALL_WIDTH + 84 * max(1, count - 1))
    return around((max(575, 196 + width / 2), 250), width, SMALL_WIDTH * TALL)


def pile_box(zone: Zone, snapshot: Snapshot) -> FRect:
    if zone == "higan":
        return far_shore(len(snapshot.piles[zone]))
    return {"deck": DECK.box, "discard": DISCARD.box, "used": USED, "beyond": BEYOND}[zone]


def is_stacked(hand: Sequence[Piece]) -> bool:
    return len(hand) > _UNSTACKED


def hand_poses(hand: Sequence[Piece], raised: int | None = None) -> list[Pose]:
    """Where there is room, the others make way for the card at place `raised`."""
    if is_stacked(hand):
        return _stacks(hand)
    count = len(hand)
    row = fan(count, HAND.move(0, -3), HAND_WIDTH, gap=12, tilt=2)
    if raised is None or count > HAND_SIZE:
        return row
    shifts = [_PARTING * ((place > raised) - (place < raised)) for place in range(count)]
    return [p._replace(x=p.x + by) for p, by in zip(row, shifts, strict=True)]


def _stacks(hand: Sequence[Piece]) -> list[Pose]:
    """Like cards lie almost on top of one another, which leaves each kind more of its face."""
    kinds = len({piece.card for piece in hand})
    edges = _EDGE * (len(hand) - kinds)
    step = min(HAND_WIDTH + 12, (HAND.width - HAND_WIDTH - edges) / max(1, kinds - 1))
    gaps = (_EDGE if a.card == b.card else step for a, b in pairwise(hand))
    first = HAND.centerx - (edges + step * (kinds - 1)) / 2
    return [Pose(x, HAND.centery - 3, HAND_WIDTH) for x in accumulate(gaps, initial=first)]


def used_poses(count: int) -> list[Pose]:
    return fan(count, USED, SMALL_WIDTH, gap=-34)


def poses(snapshot: Snapshot) -> dict[Piece, Pose]:
    """Return each piece's place, the lowest first."""
    piles = snapshot.piles
    count = {zone: len(pile) for zone, pile in piles.items()}
    beyond = [piece for piece in piles["beyond"] if piece not in snapshot.aboard]
    shown = fan(min(_BEYOND_SHOWN, len(beyond)), BEYOND, SMALL_WIDTH, gap=-34, tilt=5)
    tilt = 5 if count["higan"] < 13 else 0
    boat = around((FERRY_X[snapshot.ferry] - 125, FERRY_Y + 12), 130, 0)
    places = [
        (beyond, shown[:1] * (len(beyond) - len(shown)) + shown),
        (piles["higan"], fan(count["higan"], far_shore(count["higan"]), SMALL_WIDTH, tilt=tilt)),
        (snapshot.aboard, fan(len(snapshot.aboard), boat, 76)),
        (piles["discard"][:-1], [DISCARD._replace(angle=-5)] * count["discard"]),
        (piles["discard"][-1:], [DISCARD]),
        (piles["deck"], [_riffled(n) if snapshot.riffling else DECK for n in range(count["deck"])]),
        (piles["used"], used_poses(count["used"])),
        (piles["hand"], hand_poses(piles["hand"])),
    ]
    return {piece: pose for pile, row in places for piece, pose in zip(pile, row, strict=False)}


def _riffled(place: int) -> Pose:
    """The deck splits in two packets, which then fall back together."""
    place %= _RIFFLED
    side = 1 if place % 2 else -1
    return DECK._replace(x=322 + side * (66 + 9 * place), y=DECK.y - 24 - 9 * place)

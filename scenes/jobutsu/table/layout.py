"""Where everything lies on the table, in units of the stage. No place depends on the pointer."""

from pygame import FRect

from game.jobutsu.state import Zone
from scenes.jobutsu.table.animation import Ferry, Snapshot
from scenes.jobutsu.table.hand_places import HALF, USUAL, Piece
from scenes.ui.draw.cards import TALL, Pose, fan
from scenes.ui.frame.stage import around

SHORELINE = 590
SMALL_WIDTH = 116
HAND = FRect(380, 718, 1252, 360)  # the cards, and their captions
MERIT = FRect(384, 612, 286, 90)
PROMPT = FRect(680, 598, 724, 106)
RIGHTS = FRect(1414, 612, 214, 90)
USED = FRect(1648, 652, 252, SMALL_WIDTH * TALL)
DECK = Pose(100, 942, SMALL_WIDTH, facing=-1)
DISCARD = Pose(282, 942, SMALL_WIDTH)
FAR_SHORE = FRect(400, 204, 960, SMALL_WIDTH * TALL)
BEYOND = around((1560, 244), 260, SMALL_WIDTH * TALL)
FERRY_Y = 440
FERRY_X: dict[Ferry, float] = {"moored": 1230, "boarding": 1215, "sailing": 1580, "gone": 2900}
ASIDE = 1056  # where the ferry moors to stay in sight beside the sage
_BEYOND_SHOWN = 5
_RIFFLED = 6
GAP = 8
HAND_FOOT = HAND.top + (HAND.width / USUAL - GAP) * TALL  # of the cards at their largest
_EDGES = {"higan": 42, "used": 27}  # what shows of a card under the next


def hand_column(place: float, places: int) -> FRect:
    """Return the room of one place in the hand: its card above, and its caption below."""
    width = HAND.width / places
    return FRect(HAND.left + place * width, HAND.top, width, HAND.height)


def hand_poses(snapshot: Snapshot) -> dict[Piece, Pose]:
    """Return the hand's cards from left to right."""
    poses = {}
    for piece, place in snapshot.hand.items():
        column = hand_column(place, snapshot.places)
        width = column.width - GAP
        poses[piece] = Pose(column.centerx, column.top + width * TALL / 2, width)
    return poses


def tops(snapshot: Snapshot) -> dict[Piece, Pose]:
    """Return the cards of the hand that no twin covers."""
    uppermost = {pose: piece for piece, pose in hand_poses(snapshot).items()}
    return {piece: pose for pose, piece in uppermost.items()}


def is_overlapped(snapshot: Snapshot, piece: Piece) -> bool:
    """Tell whether the next card of the hand lies over its right half."""
    return piece in snapshot.hand and snapshot.hand[piece] + HALF in snapshot.hand.values()


def showing(snapshot: Snapshot) -> dict[Piece, FRect]:
    """Return what can be seen, and so pointed at, of each of the `tops`."""
    boxes = {piece: pose.box for piece, pose in tops(snapshot).items()}
    for piece, box in boxes.items():
        if is_overlapped(snapshot, piece):
            box.width = HALF * HAND.width / snapshot.places
    return boxes


def spread(zone: Zone, count: int, vacated: int = 0) -> list[Pose]:
    """Lay a pile out from the left, so that a new card moves none. The last may pile up."""
    box = USED if zone == "used" else FAR_SHORE
    first, last = box.left + SMALL_WIDTH / 2, box.right - SMALL_WIDTH / 2
    return [
        Pose(min(last, first + place * _EDGES[zone]), box.centery, SMALL_WIDTH)
        for place in range(vacated, vacated + count)
    ]


def pile_box(zone: Zone, snapshot: Snapshot) -> FRect:
    if zone in _EDGES:
        vacated = snapshot.vacated if zone == "higan" else 0
        row = spread(zone, max(1, len(snapshot.piles[zone])), vacated)
        return row[0].box.union(row[-1].box)
    return {"deck": DECK.box, "discard": DISCARD.box, "beyond": BEYOND}[zone]


def poses(snapshot: Snapshot) -> dict[Piece, Pose]:
    """Return each piece's place, the lowest first."""
    piles = snapshot.piles
    count = {zone: len(pile) for zone, pile in piles.items()}
    beyond = [piece for piece in piles["beyond"] if piece not in snapshot.aboard]
    shown = fan(_BEYOND_SHOWN, BEYOND, SMALL_WIDTH, gap=-34, tilt=5)
    boat = around((FERRY_X[snapshot.ferry] - 125, FERRY_Y + 12), 130, 0)
    places = [
        (beyond, shown + shown[-1:] * len(beyond)),
        (piles["higan"], spread("higan", count["higan"], snapshot.vacated)),
        (snapshot.aboard, fan(len(snapshot.aboard), boat, 76)),
        (piles["discard"][:-1], [DISCARD._replace(angle=-5)] * count["discard"]),
        (piles["discard"][-1:], [DISCARD]),
        (piles["deck"], [_riffled(n) if snapshot.riffling else DECK for n in range(count["deck"])]),
        (piles["used"], spread("used", count["used"])),
    ]
    lying = {piece: pose for pile, row in places for piece, pose in zip(pile, row, strict=False)}
    return lying | hand_poses(snapshot)


def _riffled(place: int) -> Pose:
    """The deck splits in two packets, which then fall back together."""
    place %= _RIFFLED
    side = 1 if place % 2 else -1
    return DECK._replace(x=190 + side * (66 + 9 * place), y=DECK.y - 24 - 9 * place)

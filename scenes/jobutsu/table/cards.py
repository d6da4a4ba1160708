"""Drawing the cards, each gliding to its place."""

from collections.abc import Mapping

from scenes.jobutsu.faces import Faces
from scenes.jobutsu.table import layout
from scenes.jobutsu.table.animation import SAILING, Snapshot
from scenes.jobutsu.table.hand_places import Piece
from scenes.ui.draw.cards import Light, Pose, card_in_flight, pile_edges, slot
from scenes.ui.frame.canvas import Canvas

_FLIGHT, _LIFT = 0.36, 0.13
_FAR = 150  # units from its place, beyond which a card is in the air and over the others


def draw_cards(
    ui: Canvas,
    snapshot: Snapshot,
    faces: Faces,
    moved: Mapping[Piece, Pose],
    lights: Mapping[Piece, Light],
    top: Piece | None,
    *,
    beyond: bool,
) -> None:
    """`moved` are pieces out of their usual place, and `top` is the one in the player's fingers.

    Without `beyond`, the tolls already paid are left out.
    """
    for pose in (layout.DECK, layout.DISCARD):
        slot(ui, pose)
    for zone in ("used", "higan"):
        if not snapshot.piles[zone]:
            slot(ui, Pose(*layout.pile_box(zone, snapshot).center, layout.SMALL_WIDTH))
    if not snapshot.riffling:
        pile_edges(ui, layout.DECK, len(snapshot.piles["deck"]))
    visible: dict[Pose, tuple[Piece, Pose]] = {}  # a card exactly under another is not drawn
    for piece, usual in layout.poses(snapshot).items():
        if not beyond and piece in snapshot.piles["beyond"]:
            continue
        target = moved.get(piece, usual)
        seconds = _LIFT if piece == top else _FLIGHT
        if piece in snapshot.aboard and snapshot.ferry == "sailing":
            seconds = SAILING
        elif piece == top and ui.dragged:
            seconds = 0
        visible[Pose(*ui.glide(piece, target, seconds))] = (piece, target)

    # Brought to the front, it would hide what shows of the next card.
    tucked = top and not ui.dragged and layout.is_overlapped(snapshot, top)

    def height(now: Pose) -> tuple[bool, bool]:
        piece, target = visible[now]
        return piece == top and not tucked, abs(now.x - target.x) + abs(now.y - target.y) > _FAR

    for now in sorted(visible, key=height):
        piece, target = visible[now]
        art = faces.brief(ui, *piece) if now.facing > 0 else faces.back
        card_in_flight(ui, art, now, target, lights.get(piece, "plain"))

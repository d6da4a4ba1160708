"""This shore's plaques: the counters, the turn and the piles' labels."""

from pygame import FRect

from game.jobutsu.state import Zone
from game.jobutsu.table_help import last_turn, merit_in_hand
from game.reason import Reason
from scenes.jobutsu.table import layout
from scenes.jobutsu.table.animation import Snapshot
from scenes.ui.draw import palette
from scenes.ui.draw.layout import cut_bottom, cut_left, cut_right, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.shapes import disc
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point, Spot
from scenes.ui.frame.stage import around
from scenes.ui.frame.steady import steady
from scenes.ui.widgets.buttons import label, stamp

MERIT = FRect(534, 650, 344, 84)
RIGHTS = FRect(1220, 650, 344, 84)
_RISE = 108
_OVER_THE_FERRY = {"merit": (860, 424), "rights": (1220, 424)}  # clear of a question's plaque
_SEALS: dict[Zone, str] = {"higan": "彼岸", "beyond": "超彼岸"}


def draw_counters(ui: Canvas, snapshot: Snapshot, raised: FRect | None) -> None:
    """A counter moves up out of the way of the `raised` card."""
    view = snapshot.view
    spare = merit_in_hand(view) if view.status == "playing" else 0
    for name, usual, value in (("merit", MERIT, view.merit), ("rights", RIGHTS, view.rights)):
        corner: Point = usual.topleft
        if raised and raised.colliderect(usual.inflate(-30, 0)):
            corner = _OVER_THE_FERRY[name] if view.question else usual.move(0, -_RISE).topleft
        x, y = ui.glide(name, corner, 0.16)
        box = FRect((x, y), usual.size)
        _draw_counter(ui, name, box.topleft, value, spare if name == "merit" else 0)
        if gain := snapshot.gains.get(name):
            (t,) = ui.glide((name, gain), (1,), 1.8, origin=(0,))
            with ui.faded(min(1, 3 - 3 * t)):
                centre = (box.right - 50, box.top - 10 - 44 * t)
                label(ui, centre, f"+{gain.amount}", size=34, style="wood")


def draw_labels(ui: Canvas, snapshot: Snapshot) -> None:
    _draw_turn(ui, last_turn(snapshot.view))
    for zone in ("higan", "beyond", "used", "deck", "discard"):
        box = layout.pile_box(zone, snapshot)
        centre = (box.centerx, 1050 if zone in ("deck", "discard") else box.top - 34)
        _draw_label(ui, zone, centre, len(snapshot.piles[zone]), ui.is_hot(f"pile:{zone}"))


@steady
def _draw_counter(ui: Canvas, name: str, corner: Point, value: int, spare: int) -> None:
    box = FRect(corner, MERIT.size)
    ui.add(Spot(name, box, tip=Reason(f"jobutsu/table.{name}_tip"), focusable=False))
    panel(ui, box)
    badge = around((box.left + 50, box.centery), 56, 56)
    if name == "merit":
        disc(ui, badge.center, 29, palette.GOLD, palette.PALE_GOLD)
        text(ui, "徳", badge, 38, palette.INK, "brush")
    else:
        stamp(ui, badge, "棄")
    room = inset(box, 16, 10)
    cut_left(room, 74)
    text(ui, value, cut_right(room, 60), 56, palette.PALE_GOLD, "black")
    if spare:
        most = Reason("jobutsu/table.merit_most", n=value + spare)
        text(ui, most, cut_bottom(room, 28), 22, palette.MIST, align="left")
    text(ui, Reason(f"jobutsu/table.{name}"), room, align="left")


@steady
def _draw_turn(ui: Canvas, turn: int) -> None:
    label(
        ui,
        (layout.USED.centerx - 8, 620),
        Reason("jobutsu/table.turn", n=turn),
        seal="此岸",
        size=26,
    )


@steady
def _draw_label(ui: Canvas, zone: Zone, centre: Point, count: int, hot: bool) -> None:
    words = Reason("jobutsu/table.pile", zone=Reason(f"jobutsu/game.zone.{zone}"), n=count)
    seal = _SEALS.get(zone, "") if ui.language == "en" else ""
    size = 26 if zone in _SEALS else 22
    label(ui, centre, words, seal=seal, size=size, style="vermilion" if hot else "lacquer")

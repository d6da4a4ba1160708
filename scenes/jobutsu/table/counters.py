"""This shore's plaques: the counters, the piles' labels, and what is left in the deck."""

from collections import Counter

from pygame import FRect

from game.jobutsu.cards import CARDS
from game.jobutsu.state import View, Zone
from game.reason import Reason
from scenes.jobutsu.faces import Faces, about
from scenes.jobutsu.table import layout
from scenes.jobutsu.table.animation import Snapshot
from scenes.ui import palette
from scenes.ui.canvas import Canvas, around, steady
from scenes.ui.cards import Pose, card
from scenes.ui.panels import panel
from scenes.ui.shapes import disc
from scenes.ui.spot import Point, Spot
from scenes.ui.text import text
from scenes.ui.widgets import label, stamp

MERIT = FRect(534, 650, 344, 84)
RIGHTS = FRect(1220, 650, 344, 84)
CONTENTS = FRect(130, 596, 370, 214)
_SEALS: dict[Zone, str] = {"higan": "彼岸", "beyond": "超彼岸"}


def draw_counters(ui: Canvas, snapshot: Snapshot, raised: FRect | None) -> None:
    """A counter moves up out of the way of the `raised` card."""
    view = snapshot.view
    for name, usual, value in (("merit", MERIT, view.merit), ("rights", RIGHTS, view.rights)):
        covered = raised and raised.colliderect(usual.inflate(-30, 0)) and not view.question
        box = usual.move(0, *ui.glide(name, (-108 if covered else 0,), 0.16))
        _draw_counter(ui, name, box.topleft, value)
        if gain := snapshot.gains.get(name):
            (t,) = ui.glide((name, gain), (1,), 1.8, origin=(0,))
            with ui.faded(min(1, 3 - 3 * t)):
                centre = (box.right - 50, box.top - 10 - 44 * t)
                label(ui, centre, f"+{gain.amount}", size=34, style="wood")


def draw_labels(ui: Canvas, snapshot: Snapshot) -> None:
    _draw_turn(ui, snapshot.view.turn)
    for zone in ("higan", "beyond", "used", "deck", "discard"):
        box = layout.pile_box(zone, snapshot)
        centre = (box.centerx, 1050 if zone in ("deck", "discard") else box.top - 34)
        _draw_label(ui, zone, centre, len(snapshot.piles[zone]), ui.is_hot(f"pile:{zone}"))


@steady
def _draw_counter(ui: Canvas, name: str, corner: Point, value: int) -> None:
    box = FRect(corner, MERIT.size)
    ui.add(Spot(name, box, tip=Reason(f"jobutsu/table.{name}_tip"), focusable=False))
    panel(ui, box)
    badge = around((box.left + 50, box.centery), 56, 56)
    if name == "merit":
        disc(ui, badge.center, 29, palette.GOLD, palette.PALE_GOLD)
        text(ui, "徳", badge, 38, palette.INK, "brush")
    else:
        stamp(ui, badge, "棄")
    text(
        ui,
        Reason(f"jobutsu/table.{name}"),
        FRect(box.left + 90, box.top, 176, box.height),
        align="left",
    )
    text(ui, value, FRect(box.right - 84, box.top, 68, box.height), 56, palette.PALE_GOLD, "black")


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
    words = Reason("jobutsu/table.pile", zone=Reason(f"jobutsu.zone.{zone}"), n=count)
    seal = _SEALS.get(zone, "") if ui.language == "en" else ""
    size = 26 if zone in _SEALS else 22
    label(ui, centre, words, seal=seal, size=size, style="vermilion" if hot else "lacquer")


@steady
def draw_contents(ui: Canvas, view: View, faces: Faces) -> None:
    """The deck as counts. Cards that 因 put back come first, in the order they will be drawn."""
    panel(ui, CONTENTS)
    entries = [(c, Reason("jobutsu/table.known", n=n)) for n, c in enumerate(view.known, 1)]
    entries += [(c, Reason("jobutsu/table.copies", n=n)) for c, n in Counter(view.unseen).items()]
    heading = FRect(CONTENTS.left + 20, CONTENTS.top + 10, CONTENTS.width - 40, 32)
    text(ui, Reason("jobutsu/table.contents"), heading, 22, palette.PALE_GOLD)
    if not entries:
        text(
            ui, Reason("jobutsu/table.empty"), CONTENTS.inflate(-40, 0).move(0, 12), 24, palette.ASH
        )
    rows = 1 if len(entries) <= 6 else 2
    across = max(1, -(-len(entries) // rows))
    step = min(82, (CONTENTS.width - 28) / across)
    width = min(66, step - 6) if rows == 1 else min(40, step - 3)
    for place, (card_id, caption) in enumerate(entries):
        row, column = divmod(place, across)
        x = CONTENTS.centerx + step * (column - (across - 1) / 2)
        y = CONTENTS.top + (94 if rows == 1 else 72 + 80 * row)
        pose = Pose(x, y, width)
        known = place < len(view.known)
        card(ui, faces.of(ui, card_id), pose, "lit" if known else "plain")
        under = FRect(x - step / 2 - 4, pose.box.bottom, step + 8, 30 if rows == 1 else 24)
        if rows == 1:
            text(ui, CARDS[card_id].name.ja, under, 19)
            under.top += 26
        text(
            ui,
            caption,
            under,
            24 if rows == 1 else 20,
            palette.PALE_GOLD if known else palette.WASHI,
        )
        tip = (
            about(card_id)
            if not known
            else Reason("jobutsu/table.known_tip", card=CARDS[card_id].name)
        )
        ui.add(Spot(f"left:{place}", pose.box, tip=tip, focusable=False))

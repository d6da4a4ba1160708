"""This shore's plaques: the counters and the piles' labels."""

from collections.abc import Iterable

from game.jobutsu.state import Zone
from game.jobutsu.table_help import most_paid
from game.reason import Reason
from scenes.jobutsu.table import layout
from scenes.jobutsu.table.animation import Snapshot
from scenes.ui.draw import palette
from scenes.ui.draw.layout import cut_bottom, cut_left, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.shapes import disc
from scenes.ui.draw.text import paragraph, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point, Spot
from scenes.ui.frame.stage import around
from scenes.ui.frame.steady import steady
from scenes.ui.widgets.buttons import label

_BOXES = {"merit": layout.MERIT, "rights": layout.RIGHTS}
_LABELS: dict[Zone, Point] = {
    "higan": (layout.FAR_SHORE.left, layout.FAR_SHORE.top - 32),
    "beyond": (layout.BEYOND.centerx, layout.BEYOND.top - 30),
    "used": (layout.USED.left, layout.USED.bottom + 24),
    "deck": (layout.DECK.x - 10, 1052),
    "discard": (layout.DISCARD.x - 2, 1052),
}
_SEALS: dict[Zone, str] = {"higan": "彼岸", "beyond": "超彼岸"}


def draw_counters(ui: Canvas, snapshot: Snapshot) -> None:
    view = snapshot.view
    spare = most_paid(view) - view.merit if view.status == "playing" else 0
    for name, value in (("merit", view.merit), ("rights", view.rights)):
        _draw_counter(ui, name, value, spare if name == "merit" else 0, view.variant.rights)
        if gain := snapshot.gains.get(name):
            (t,) = ui.glide((name, gain), (1,), 1.8, origin=(0,))
            with ui.faded(min(1, 3 - 3 * t)):
                centre = (_BOXES[name].left + 44, _BOXES[name].top - 14 - 44 * t)
                label(ui, centre, f"+{gain.amount}", size=34, style="wood")


def draw_labels(ui: Canvas, snapshot: Snapshot, zones: Iterable[Zone]) -> None:
    for zone in zones:
        coins = snapshot.view.coins if zone == "higan" else 0
        _draw_label(ui, zone, len(snapshot.piles[zone]), coins, ui.is_hot(f"pile:{zone}"))


@steady
def _draw_counter(ui: Canvas, name: str, value: int, spare: int, rights: int) -> None:
    box = _BOXES[name]
    ui.add(Spot(name, box, tip=Reason(f"jobutsu/table.{name}_tip", n=rights), focusable=False))
    panel(ui, box)
    room = inset(box, 12, 11)
    badge = around(cut_left(room, 62, 8).center, 58, 58)
    if name == "merit":
        disc(ui, badge.center, 30, palette.GOLD, palette.PALE_GOLD)
    else:
        panel(ui, badge, "vermilion" if value else "dull", notch=4)
    text(ui, value, badge, 44, palette.INK if name == "merit" else palette.SHELL, "black")
    if spare:
        most = Reason("jobutsu/table.merit_most", n=value + spare)
        text(ui, most, cut_bottom(room, 32), 22, palette.MIST, align="left")
    if name == "rights":  # its name may take two lines
        room.inflate_ip(0, 12)
    paragraph(ui, Reason(f"jobutsu/table.{name}"), room, 26, middle=True)


@steady
def _draw_label(ui: Canvas, zone: Zone, count: int, coins: int, hot: bool) -> None:
    key = "jobutsu/table.pile_short" if ui.large_text else "jobutsu/table.pile"
    words = Reason(key, zone=Reason(f"jobutsu/game.zone.{zone}"), n=count)
    if coins:
        words = Reason("jobutsu/table.with_coins", pile=words, n=coins)
    seal = _SEALS.get(zone, "") if ui.language == "en" else ""
    (x, y), size = _LABELS[zone], 26 if zone in _SEALS else 22
    if zone in ("higan", "used"):  # like their cards, these begin at the left
        x += (text_width(ui, words, size) + 38 + (72 if seal else 0)) / 2
    label(ui, (x, y), words, seal=seal, size=size, style="vermilion" if hot else "lacquer")

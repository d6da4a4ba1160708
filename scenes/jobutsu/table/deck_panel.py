"""Every kind of card: how many are in the deck, and how many are still owned."""

from collections import Counter

from pygame import FRect

from game.jobutsu.cards import CARDS, Kind
from game.jobutsu.state import View
from game.reason import Reason
from scenes.jobutsu.faces import Faces, about
from scenes.jobutsu.table.layout import DECK
from scenes.ui.draw import layout, palette
from scenes.ui.draw.cards import card, fan
from scenes.ui.draw.layout import column, cut_left, cut_right, cut_top, inset, shares
from scenes.ui.draw.panels import panel
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import around
from scenes.ui.frame.steady import steady
from scenes.ui.widgets.buttons import label

PANEL = FRect(100, 526, 410, 246)
_COLOURS: dict[Kind, str] = {
    "merit": palette.GOLD,
    "action": palette.ASAGI,
    "reaction": "#7fb585",
    "desire": palette.VERMILION,
}
_KNOWN_WIDTH = 104
_KNOWN_SHOWN = 3


@steady
def draw_contents(ui: Canvas, view: View) -> None:
    """Each kind keeps its place all game, so that the eye learns where to look."""
    deck = Counter(view.known + view.unseen)
    owned = deck + Counter(view.hand + view.used + view.discard)
    panel(ui, PANEL)
    room = inset(PANEL, 16, 12)
    heading = cut_top(room, 32, 2)
    ui.add(Spot("contents", heading, tip=Reason("jobutsu/table.contents_tip"), focusable=False))
    text(ui, Reason("jobutsu/table.contents"), heading, layout.CAPTION, palette.PALE_GOLD)
    halves = shares(room, (1, 1.05), 8)  # the longer names are on the right
    cells = [cell for half in halves for cell in column(half, len(CARDS) // 2, 0)]
    for cell, kind in zip(cells, CARDS.values(), strict=True):
        ui.add(Spot(f"left:{kind.id}", cell.copy(), tip=about(kind.id), focusable=False))
        with ui.faded(1 if owned[kind.id] else 0.35):
            bar(ui, inset(cut_left(cell, 5, 5), 0, 5), _COLOURS[kind.kind])
            text(ui, f"/{owned[kind.id]}", cut_right(cell, 28), layout.CAPTION, palette.MIST)
            ink = palette.PALE_GOLD if deck[kind.id] else palette.ASH
            text(ui, deck[kind.id], cut_right(cell, 18), layout.BODY, ink, "black")
            text(ui, kind.name, cell, 21, align="left")


@steady
def draw_known(ui: Canvas, known: tuple[str, ...], faces: Faces) -> None:
    """What 因 put back lies face up on the deck, the next to be drawn in front."""
    shown = known[:_KNOWN_SHOWN]
    poses = fan(len(shown), around(DECK.box.center, 184, 0), _KNOWN_WIDTH, gap=-50)
    for place, pose in reversed(list(enumerate(reversed(poses)))):
        card(ui, faces.of(ui, shown[place]), pose, "lit")
        order = Reason("jobutsu/table.known", n=place + 1)
        label(ui, (pose.box.left + 16, pose.box.bottom), order, size=layout.CAPTION, style="wood")

"""Every kind of card: how many are in the deck, and how many are still owned."""

from collections import Counter
from collections.abc import Sized

from pygame import FRect

from game.jobutsu.cards import Kind
from game.jobutsu.state import View
from game.reason import Reason
from scenes.jobutsu.faces import Faces, about
from scenes.jobutsu.table.layout import DECK
from scenes.ui.draw import layout, palette
from scenes.ui.draw.cards import Pose, card
from scenes.ui.draw.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.steady import steady

_FOOT = FRect(114, 846, 262, 0)
_HEADING, _ROW, _MARGIN = 36, 32, 12
_COLOURS: dict[Kind, str] = {
    "merit": palette.GOLD,
    "action": palette.ASAGI,
    "reaction": "#7fb585",
    "desire": palette.VERMILION,
}
_KNOWN_SHOWN, _KNOWN_EDGE = 3, 32


def box_for(kinds: Sized) -> FRect:
    """Return the panel's box, which stands over the deck."""
    return cut_bottom(_FOOT.copy(), _HEADING + _ROW * len(kinds) + 2 * _MARGIN if kinds else 0)


@steady
def draw_contents(ui: Canvas, view: View, kinds: tuple[str, ...], going: tuple[str, ...]) -> None:
    """Each kind keeps its place all game, so that the eye learns where to look.

    `going` are on the Far Shore already, though the view has yet to follow them.
    """
    deck = Counter(view.known + view.unseen)
    owned = deck + Counter(view.hand + view.used + view.discard) - Counter(going)
    panel(ui, box := box_for(kinds))
    room = inset(box, _MARGIN - 1 if ui.large_text else _MARGIN + 4, _MARGIN)
    heading = cut_top(room, _HEADING)
    ui.add(Spot("contents", heading, tip=Reason("jobutsu/table.contents_tip"), focusable=False))
    text(ui, Reason("jobutsu/table.contents"), heading, layout.CAPTION, palette.PALE_GOLD)
    for kind in (view.variant.cards[name] for name in kinds):
        cell = cut_top(room, _ROW)
        tip = about(kind.id, view.variant)
        ui.add(Spot(f"left:{kind.id}", cell.copy(), tip=tip, focusable=False))
        with ui.faded(1 if owned[kind.id] else 0.35):
            if not ui.large_text:  # which needs the room
                bar(ui, inset(cut_left(cell, 5, 7), 0, 5), _COLOURS[kind.kind])
            text(ui, f"/{owned[kind.id]}", cut_right(cell, 36), layout.CAPTION, palette.MIST)
            ink = palette.PALE_GOLD if deck[kind.id] else palette.ASH
            text(ui, deck[kind.id], cut_right(cell, 21), layout.BODY, ink, "black")
            text(ui, kind.name, cell, layout.SMALL, align="left")


@steady
def draw_known(ui: Canvas, known: tuple[str, ...], faces: Faces) -> None:
    """What 因 put back lies face up on the deck, the next to be drawn on top."""
    shown = known[:_KNOWN_SHOWN][::-1]
    for place, name in enumerate(shown):
        x = DECK.x + (place - (len(shown) - 1) / 2) * _KNOWN_EDGE
        card(ui, faces.brief(ui, name), Pose(x, DECK.y, DECK.width))

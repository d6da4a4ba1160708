"""The tick box by which people ask to be stopped at every step of a combat."""

from game.reason import Reason
from scenes.shinsengumi.table.cards.icons import icon
from scenes.shinsengumi.table.layout import STOP
from scenes.ui.draw.layout import CAPTION, cut_left, inset
from scenes.ui.draw.panels import LOOKS, Style, halo, pill
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Spot


def draw_stop_box(ui: Canvas, toggle: Action, *, ticked: bool) -> None:
    if ui.add(Spot("stop", STOP, toggle, tip=Reason("shinsengumi/table.stop.tip"), keys=("p",))):
        halo(ui, STOP, spread=10)
    style: Style = "washi" if ticked else "lacquer"
    pill(ui, STOP, style)
    room, ink = inset(STOP, 14, 0), LOOKS[style].ink
    icon(ui, "picked" if ticked else "unpicked", cut_left(room, 26, 6).center, 24, ink)
    text(ui, Reason("shinsengumi/table.stop.name"), room, CAPTION + 2, ink, align="left")

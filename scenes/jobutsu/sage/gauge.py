"""The chance to win, shown above the river while the setting is on."""

from pygame import FRect

from game.jobutsu import sage
from game.reason import Reason
from scenes.common.wording import percent
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_top, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.widgets.buttons import progress_bar

_GAUGE = FRect(850, 16, 560, 88)


def draw_gauge(ui: Canvas, advice: sage.Advice) -> None:
    ui.add(Spot("gauge", _GAUGE, tip=Reason("jobutsu/table.gauge.tip"), focusable=False))
    panel(ui, _GAUGE, notch=11)
    room = inset(_GAUGE, 26, 13)
    line = cut_top(room, 36, 5)
    chance = "<0.5%" if advice.hopeless and advice.win else percent(advice.win)
    words = Reason("jobutsu/table.gauge.chance", chance=chance)
    text(ui, words, line, layout.BODY, palette.PALE_GOLD, "black", "left")
    if not advice.hopeless:
        turns = Reason("jobutsu/table.gauge.turns", n=round(advice.turns))
        text(ui, turns, line, layout.SMALL - 1, align="right")
    (share,) = ui.glide("gauge", (advice.win,), 0.4)
    progress_bar(ui, cut_top(room, 16), share)

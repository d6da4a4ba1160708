"""A controller's buttons, drawn on what they press."""

from scenes.ui.draw import palette
from scenes.ui.draw.panels import pill
from scenes.ui.draw.text import text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.frame.stage import around
from scenes.ui.input import pad

_HEIGHT, _SIZE = 38, 24


def draw(ui: Canvas) -> None:
    if not ui.pad:
        return
    marked = [(button, pad.spot_for(ui, button)) for button in pad.MARKED]
    focused = ui.find(ui.focus)
    if focused and (focused.action or (focused.typist and focused.typist.fill)) and not focused.why:
        _mark(ui, ui.pad["a"], focused.box.topleft)
    for button, spot in marked:
        if spot and not spot.why:
            _mark(ui, ui.pad[button], spot.box.topright)


def _mark(ui: Canvas, label: str, corner: Point) -> None:
    width = max(_HEIGHT, text_width(ui, label, _SIZE, "black") + 18)
    box = around(corner, width, _HEIGHT).clamp(ui.view)
    pill(ui, box, "washi")
    text(ui, label, box, _SIZE, palette.INK, "black")

"""A controller's buttons, drawn on what they press."""

from pygame import FRect

from scenes.ui.draw import palette
from scenes.ui.draw.panels import pill
from scenes.ui.draw.text import text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.stage import around
from scenes.ui.input import pad

_HEIGHT, _SIZE = 36, 22
_SUNK = 12  # how far a mark reaches into its button, whose words keep clear of the edge


def draw(ui: Canvas) -> None:
    if not ui.pad:
        return
    marked = [(button, pad.spot_for(ui, button)) for button in pad.MARKED]
    focused = ui.find(ui.focus)
    acts = focused and (focused.action or (focused.typist and focused.typist.fill))
    if acts and not any(spot is focused for _, spot in marked):
        marked.append(("a", focused))
    taken = [spot.box for spot in ui.spots if spot.takes_focus]
    for button, spot in marked:
        if spot and not spot.why:
            label = ui.pad[button]
            width = max(_HEIGHT, text_width(ui, label, _SIZE, "black") + 16)
            others = [box for box in taken if not box.contains(spot.box)]
            box = min(_places(ui, spot.box, width), key=lambda one: _overlap(one, others))
            taken.append(box)
            pill(ui, box, "washi")
            text(ui, label, box, _SIZE, palette.INK, "black")


def _places(ui: Canvas, box: FRect, width: float) -> list[FRect]:
    """Each lies on the middle of one side, so that it cannot be taken for a neighbour's."""
    mark = around(box.center, width, _HEIGHT)
    sides = (
        mark.move_to(right=box.left + _SUNK),
        mark.move_to(left=box.right - _SUNK),
        mark.move_to(top=box.bottom - _SUNK),
        mark.move_to(bottom=box.top + _SUNK),
    )
    return [side for side in sides if ui.view.contains(side)] or [mark]


def _overlap(box: FRect, others: list[FRect]) -> float:
    return sum(part.width * part.height for part in map(box.clip, others))

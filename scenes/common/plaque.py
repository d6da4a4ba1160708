"""The plaque from which the sage or the adviser speaks: a portrait, a plan, words and buttons."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from game.reason import Reason
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.text import paragraph, paragraph_size, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import Answer

_MARGIN = 28, 18
_HEADING, _BUTTONS, _LONE_BUTTON, _GAP = 42, 54, 140, 8
_PORTRAIT = 104


class Plaque(NamedTuple):
    """It grows up and left from the corner of its room, so that its buttons never move."""

    spot: str
    room: FRect
    widths: tuple[float, ...]  # those to try before it takes the whole room's
    keys: Mapping[str, tuple[str, ...]] = {}  # by button
    tips: Mapping[str, Reason] = {}

    def draw(
        self,
        ui: Canvas,
        heading: object,
        words: object,
        answers: Sequence[Answer],
        portrait: str,
        plan: object = None,
    ) -> None:
        """A lone answer stands beside the heading."""
        parts = [(plan, palette.PINE)] if plan else []
        parts += [(words, palette.INK)] if words else []
        fixed = 2 * _MARGIN[1] + _HEADING + _GAP * len(parts)
        fixed += (_BUTTONS + _GAP) * (len(answers) > 1)
        tries = [(width, layout.BODY) for width in self.widths]
        tries += [(self.room.width, size) for size in (layout.BODY, layout.SMALL, layout.CAPTION)]
        for across, size in tries:
            width = across - 2 * _MARGIN[0]
            heights = [paragraph_size(ui, part, width, size)[1] for part, _ in parts]
            if fixed + sum(heights) <= self.room.height:
                break
        box = cut_bottom(cut_right(self.room.copy(), across), fixed + sum(heights))
        ui.add(Spot(self.spot, box))
        panel(ui, box, "washi")
        room = inset(box, *_MARGIN)
        title = cut_top(room, _HEADING, _GAP)
        draw_portrait(ui, cut_left(title, _PORTRAIT - 14, 14), portrait)
        buttons = cut_right(title, _LONE_BUTTON) if len(answers) == 1 else room
        text(ui, heading, title, layout.HEADING - 3, palette.CRIMSON, "black", "left")
        for (part, colour), height in zip(parts, heights, strict=True):
            paragraph(ui, part, cut_top(room, height, _GAP), size, colour)
        narrowest = self.widths[0] - 2 * _MARGIN[0]
        self._draw_buttons(ui, cut_right(buttons, min(buttons.width, narrowest)), answers)

    def _draw_buttons(self, ui: Canvas, box: FRect, answers: Sequence[Answer]) -> None:
        """Give each button its words' width, and an equal share of what is left."""
        widths = [text_width(ui, answer.label, layout.SMALL, "black") for answer in answers]
        spare = (box.width + _GAP - sum(widths)) / max(1, len(answers)) - _GAP
        for width, (name, label, action, style, why) in zip(widths, answers, strict=True):
            cell = cut_left(box, width + spare, _GAP)
            if action:
                keys, tip, size = self.keys.get(name, ()), self.tips.get(name), layout.SMALL
                button(ui, name, cell, label, action, style, size=size, why=why, tip=tip, keys=keys)


def draw_portrait(ui: Canvas, beside: FRect, portrait: str) -> None:
    """Draw a medallion, standing on the foot of `beside`."""
    prop(ui, portrait, (beside.centerx - 4, beside.bottom + 4 - _PORTRAIT / 2), _PORTRAIT)

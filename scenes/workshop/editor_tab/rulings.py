"""Advanced: the rulings that few sets change, each with an example."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.reason import Reason
from game.shinsengumi.cards import card_file
from game.shinsengumi.cards.model import SEAT_COUNTS, CardSet
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, SMALL, column, cut_left, cut_top, inset
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.stage import around
from scenes.ui.widgets.dialog import Dialog, footer
from scenes.ui.widgets.forms import menu
from scenes.workshop.editor_tab.edit import Edit
from scenes.workshop.editor_tab.parts import LINE

_UP_TO = range(card_file.MAX_N + 1)
_VALUES = {  # None for a yes or no
    "rally_below": _UP_TO,
    "rallied": _UP_TO[1:],
    "survivors": _UP_TO[1:],
    "each_ally": None,
    "ally_treasure": None,
    "captain_draws": _UP_TO,
    "draws_up_to": SEAT_COUNTS,
}


class RulingsDialog(Dialog):
    """Each control's spot is its field's name."""

    def __init__(self, edit: Edit) -> None:
        super().__init__(edit.app)
        self._edit = edit

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, Reason("workshop/editor.advanced.title"), 1740, 1050, light=True)
        for name, line in zip(_VALUES, column(room, len(_VALUES), 4), strict=True):
            self._draw_control(name, around(cut_left(line, 220, 24).center, 220, LINE))
            line = inset(line, 0, 2)
            title = Reason(f"workshop/editor.table.{name}")
            text(ui, title, cut_top(line, 36), BODY, palette.PALE_GOLD, "black", "left")
            paragraph(ui, Reason(f"workshop/editor.example.{name}"), line, SMALL)
        footer(ui, box, [self.close_button()], "close")

    def _draw_control(self, name: str, box: FRect) -> None:
        edit, put = self._edit, partial(self._put, name)
        value = _value(edit.cards, name)
        if values := _VALUES[name]:
            edit.number(name, box, value, values, put)
        else:
            options = {False: Reason("workshop/editor.no"), True: Reason("workshop/editor.yes")}
            menu(edit.app, name, box, options[value], list(options.items()), value, put)

    def _put(self, name: str, new: Any) -> None:
        cards = self._edit.cards
        if name == "rally_below":
            self._edit.change(replace(cards, rally_below=new), name)
        else:
            self._edit.change(replace(cards, rulings=cards.rulings._replace(**{name: new})), name)


def _value(cards: CardSet, name: str) -> Any:
    return getattr(cards if name == "rally_below" else cards.rulings, name)

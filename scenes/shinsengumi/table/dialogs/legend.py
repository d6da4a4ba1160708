"""What the signs on badges and plaques mean."""

from typing import get_args

from pygame import FRect

from game.reason import Reason
from game.shinsengumi.cards.model import Condition, Effect, When
from scenes.shinsengumi.table.cards.badges import FILLS, Badge, badge_of, draw_badge
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, SMALL, cut_bottom, cut_left, cut_top, row
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.dialog import Dialog, footer

_DOES = ("first_strike", "stun", "blast", "cards", "troops", "harm", "points", "other")
_WHEN = [one for one in (*get_args(Condition), *get_args(When)) if one != "combat"]
_EXAMPLE = Effect("combat", "power", 3, condition="raiding")
_LINE = 44


class Legend(Dialog):
    """A badge says when an effect works, and then what it does."""

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, Reason("shinsengumi/table.legend.title"), 1560, 960, light=True)
        foot = cut_bottom(room, 74)
        paragraph(
            ui, Reason("shinsengumi/table.legend.plaques"), foot, SMALL, palette.MIST, middle=True
        )
        when, does = row(room, 2, 40)
        _draw_list(ui, when, "when", {one: _sign(one) for one in _WHEN})
        examples = {
            "power": Badge(("+2",)),
            "per_hime": Badge(("+1", "with_hime")),
            "per_foe": Badge(("+1", "per_foe")),
            **{one: _sign(one) for one in _DOES},
            "example": badge_of(_EXAMPLE),
            "muted": badge_of(_EXAMPLE, muted=True),
            "secret": Badge(("secret",), palette.SHELL, palette.INK),
        }
        _draw_list(ui, does, "does", examples)
        footer(ui, box, [self.close_button()], "close")


def _sign(name: str) -> Badge:
    return Badge((name,), FILLS.get(name, palette.INK))


def _draw_list(ui: Canvas, room: FRect, title: str, badges: dict[str, Badge]) -> None:
    text(
        ui,
        Reason(f"shinsengumi/table.legend.{title}"),
        cut_top(room, 42),
        BODY,
        palette.PALE_GOLD,
        "black",
        "left",
    )
    bar(ui, cut_top(room, 1.5, 6), palette.OCHRE)
    step = min(_LINE, room.height / len(badges))
    for name, badge in badges.items():
        line = cut_top(room, step)
        draw_badge(ui, badge, cut_left(line, 76).midleft)
        text(ui, Reason(f"shinsengumi/table.legend.sign.{name}"), line, SMALL + 1, align="left")

"""The pot, on its tray."""

from pygame import FRect

from game.reason import Reason
from game.shinsengumi.rules.state import Pile, points_of
from scenes.shinsengumi.table.cards import small_cards
from scenes.shinsengumi.table.cards.small_cards import Look
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.layout import POT
from scenes.ui.draw import palette
from scenes.ui.draw.cards import Pose
from scenes.ui.draw.layout import SMALL, cut_right, cut_top, inset
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Spot
from scenes.ui.frame.steady import steady

_PLOT = (70, 94)
_MOST_SHOWN, _STEP = 3, 22


def worth(pot: Pile) -> Reason:
    if not pot:
        return Reason("shinsengumi/table.pot.empty")
    return Reason("shinsengumi/table.pot.worth", n=points_of(pot))


def draw_pot(ctx: DrawContext, look_through: Action) -> None:
    ui, pot = ctx.ui, ctx.view.pot
    tip = Reason("shinsengumi/table.pot.tip")
    ui.add(Spot("pot", POT, look_through if pot else None, tip=tip))
    _draw_tray(ui, worth(pot), empty=not pot)
    for place, plot in enumerate(pot[-_MOST_SHOWN:]):
        now = ctx.glide(plot, Pose(POT.left + 62 + _STEP * place, POT.centery, _PLOT[0]))
        ui.blit(small_cards.sprite(ui, ctx.faces, Look(plot.card, "plot", _PLOT)), now[:2])


@steady
def _draw_tray(ui: Canvas, words: Reason, *, empty: bool) -> None:
    prop(ui, "tray", POT.center, POT.width)
    room: FRect = inset(POT, 20, 26)
    room = room if empty else cut_right(room, 168)
    text(ui, Reason("shinsengumi/table.pot.name"), cut_top(room, 36), SMALL, palette.PALE_GOLD)
    text(ui, words, room, 28 if empty else 38, palette.PINK if empty else palette.SHELL, "black")

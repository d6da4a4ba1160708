"""The row of seats: a face, a name, the points towards the goal, and how many troops."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.reason import Reason
from game.shinsengumi.rules.events import Gained, Scored
from scenes.shinsengumi.table.board.standings import Standing, Tab
from scenes.shinsengumi.table.cards.tags import shortened, tag, tag_width
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.layout import SEATS
from scenes.shinsengumi.table.portraits import portrait
from scenes.ui.draw import palette
from scenes.ui.draw.layout import CAPTION, SMALL, cut_bottom, cut_left, cut_top, inset
from scenes.ui.draw.panels import LOOKS, Style, halo, panel
from scenes.ui.draw.shapes import disc, glow
from scenes.ui.draw.text import Align, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import around
from scenes.ui.frame.steady import steady

_SEAL = 36  # the width of the mark for a game won in this match
_ROOMY = 340  # from this width, the face has the plaque's whole height


def draw_seat(
    ctx: DrawContext, seat: int, standing: Standing, look_through: Callable[[int], None]
) -> bool:
    """While a rival is to be chosen, a click chooses this one. Tell whether it is pointed at."""
    ui, decision, box, event = ctx.ui, ctx.decision, ctx.plaque(seat), ctx.beat.event
    if decision and seat in decision.choosable:
        hot = ui.add(Spot(f"rival:{seat}", box, partial(decision.choose, seat)))
    else:
        hot = ui.add(Spot(f"seat:{seat}", box, partial(look_through, seat)))
    chosen = bool(standing.tab and standing.tab.ticked)
    if standing.leading or hot or chosen:
        halo(ui, box, spread=14)
    style: Style = "indigo" if chosen else "washi" if standing.leading else "lacquer"
    _draw_plaque(ui, standing._replace(tab=None, warning=None), tuple(box), style)
    face, _, figures = _parts(box)
    portrait(ctx, seat, face)
    for won in range(sum(game.winner == seat for game in ctx.earlier)):
        seal = around((face.right - 12, face.bottom - 14 - _SEAL * won), _SEAL, _SEAL)
        disc(ui, seal.center, _SEAL / 2, palette.VERMILION, palette.PALE_GOLD)
        text(ui, "勝", seal, CAPTION, palette.SHELL, "brush")
    if isinstance(event, Scored | Gained) and event.seat == seat:
        glow(ui, (figures.left + 24, figures.top + 20), 70, palette.PALE_GOLD, 0.5)
    _draw_tabs(ui, [tab for tab in (standing.warning, standing.tab) if tab], box)
    return hot


def _draw_tabs(ui: Canvas, tabs: list[Tab], box: FRect) -> None:
    """Where two do not fit, the warning stays and takes the tick."""
    widths = [tag_width(ui, ui.say(tab.words), signed=tab.ticked) for tab in tabs]
    if len(tabs) > 1 and sum(widths) > box.width + 6:
        _draw_tabs(ui, [tabs[0]._replace(ticked=tabs[1].ticked)], box)
        return
    left = box.centerx - sum(widths) / 2
    for tab, width in zip(tabs, widths, strict=True):
        at = (left + width / 2, SEATS.bottom - 15)
        tag(ui, ui.say(tab.words), at, tab.style, "picked" if tab.ticked else "")
        left += width


def _parts(box: FRect) -> tuple[FRect, FRect, FRect]:
    """Return the places of the face, the name and the figures."""
    room = inset(box, 10, 8)
    if box.width >= _ROOMY:
        return cut_left(room, room.height, 12), cut_top(room, 36), room
    name = cut_top(room, 34)
    return cut_left(room, 76, 6), name, room


@steady
def _draw_plaque(ui: Canvas, standing: Standing, place: tuple[float, ...], style: Style) -> None:
    box, ink = FRect(place), LOOKS[style].ink
    accent = palette.VERMILION if style == "washi" else palette.PALE_GOLD
    panel(ui, box, style)
    _, name, figures = _parts(box)
    align: Align = "left" if box.width >= _ROOMY else "centre"
    text(ui, shortened(ui, standing.name, name.width), name, 27, ink, "black", align)
    text(ui, standing.troops, cut_bottom(figures, 34).move(0, -4), SMALL, ink, align="left")
    points = cut_left(figures, text_width(ui, standing.points, 42, "black") + 1, 4)
    text(ui, standing.points, points, 42, accent, "black")
    goal = Reason("shinsengumi/table.seat.goal", n=standing.goal)
    if text_width(ui, goal, CAPTION + 1) > figures.width:
        goal = Reason("shinsengumi/table.seat.goal_short", n=standing.goal)
    text(ui, goal, figures.move(0, 5), CAPTION + 1, ink, align="left")

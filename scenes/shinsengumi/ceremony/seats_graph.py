"""A graph with a line for each seat, turn by turn: their points, or their chances."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from game.reason import Reason
from game.shinsengumi.adviser.course import viewer
from game.shinsengumi.rules.setup import Seat
from scenes.ui.draw import palette
from scenes.ui.draw.layout import (
    BODY,
    CAPTION,
    HEADING,
    SMALL,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import bar, disc, polygon, polyline
from scenes.ui.draw.text import paragraph, paragraph_size, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.frame.stage import around

_INKS = ("#b0222c", "#2c5aa0", "#2a7350", "#6b3570", "#b07a1e", "#1f93a8")  # the crests' colours
_POT = "#e6cb8a"
_CREST = 38
_BOLD, _THIN = 7, 4
_NUMBERED = 8  # the most turns that are numbered
_STROKE, _NAME_ROW = 30, 34  # of the key to the lines
_TITLE, _TOLD = 52, 200  # the turning point's heading, and its words at their least
_APART = 4  # so that lines at the same points lie side by side


class Graph(NamedTuple):
    """Each sequence has a value for the start, and one for the end of each turn."""

    title: Reason
    values: Sequence[Sequence[float]]  # by turn, and then by seat
    ticks: Mapping[float, str]
    goal: int | None = None  # the tick that is ruled in red
    pot: Sequence[int] = ()


def draw_graph(
    ui: Canvas, box: FRect, graph: Graph, seats: Sequence[Seat], marked: tuple[int, int]
) -> Callable[[int, float], Point]:
    """Draw the lines in from the left, and return where a turn's value lies.

    `marked` is the turn and the seat to ring.
    The bold line is the one person's, or else that seat's.
    """
    title, points, ticks, goal, pot = graph
    crests = [seat.crest for seat in seats]
    panel(ui, box, "washi")
    plot = inset(box, 24, 16)
    text(ui, title, cut_top(plot, 34, 4), SMALL, palette.WOOD, "black")
    person = viewer(seats)
    bold = marked[1] if person is None else person
    _draw_names(ui, plot, seats, bold)
    foot = cut_bottom(plot, 28, 20)
    ends = cut_right(plot, 2 * _CREST + 8, 8)
    scale = cut_left(plot, max(text_width(ui, tick, CAPTION) for tick in ticks.values()) + 4, 10)
    turns, top = len(points) - 1, max(*ticks, *pot, *map(max, points))

    def at(turn: int, value: float, seat: int | None = None) -> Point:
        shift = 0 if seat is None else _APART * (seat - (len(crests) - 1) / 2)
        x, y = plot.left + plot.width * turn / turns, plot.bottom - plot.height * value / top
        return x + shift, y + shift

    if any(pot):
        heap = [at(when, pot[when]) for when in _corners(pot)]
        polygon(ui, [*heap, plot.bottomright], _POT)
        key = FRect(plot.left + 16, plot.top + 10, 340, 26)
        bar(ui, cut_left(key, 30, 10), _POT)
        text(ui, Reason("shinsengumi/story.pot"), key, CAPTION, palette.WOOD, align="left")
    for value, tick in ticks.items():
        y, ink = at(0, value)[1], palette.VERMILION if value == goal else palette.WOOD
        bar(ui, FRect(plot.left, y, plot.width, 2), ink, 0.7 if value == goal else 0.14)
        text(ui, tick, around((scale.centerx, y), scale.width + 14, 24), CAPTION, ink)
    turn, seat = marked
    x = at(turn, 0)[0]
    bar(ui, FRect(x - 1, plot.top, 2, plot.height + 14), palette.OCHRE)
    words = Reason("shinsengumi/story.turn", n=turn)
    label = around((x, foot.centery), text_width(ui, words, CAPTION + 1, "black") + 8, foot.height)
    label.clamp_ip(foot)
    text(ui, words, label, CAPTION + 1, palette.WOOD, "black")
    step = -(-turns // _NUMBERED)
    for when in range(step, turns + 1, step):
        cell = around((at(when, 0)[0], foot.centery), 56, foot.height)
        if not cell.colliderect(label):
            text(ui, when, cell, CAPTION, palette.WOOD)
    (share,) = ui.glide("graph", (1,), 1.2, origin=(0,))
    with ui.clipped(box.move_to(width=box.width * share)):
        for one in sorted(range(len(crests)), key=lambda one: one == bold):
            own = [each[one] for each in points]
            line = [at(when, own[when], one) for when in _corners(own)]
            polyline(ui, line, _INKS[crests[one] - 1], _BOLD if one == bold else _THIN)
        disc(ui, at(turn, points[turn][seat], seat), 13, palette.PALE_GOLD, palette.VERMILION, 4)
        for one, value in enumerate(points[-1]):
            level = points[-1].count(value)
            place = points[-1][:one].count(value) / max(1, level - 1)
            centre = (ends.left + _CREST / 2 + place * (ends.width - _CREST), at(0, value)[1])
            prop(ui, f"crest-{crests[one]}", centre, _CREST)
    return at


def _draw_names(ui: Canvas, room: FRect, seats: Sequence[Seat], bold: int) -> None:
    """Say whose each line is, in as many rows as it takes from the top of `room`."""
    line = cut_top(room, _NAME_ROW)
    for at, seat in enumerate(seats):
        width = text_width(ui, seat.name, CAPTION) + 4
        if at and _STROKE + 8 + width > line.width:
            line = cut_top(room, _NAME_ROW)
        stroke, ink = cut_left(line, _STROKE, 8), _INKS[seat.crest - 1]
        polyline(ui, [stroke.midleft, stroke.midright], ink, _BOLD if at == bold else _THIN)
        text(ui, seat.name, cut_left(line, width, 22), CAPTION, palette.INK, align="left")
    cut_top(room, 20)


def draw_turning(ui: Canvas, column: FRect, told: Reason) -> None:
    """Tell the turning point at the foot of a column, and leave the rest of it for the graph."""
    needed = paragraph_size(ui, told, column.width, BODY + 1)[1]
    room = cut_bottom(column, _TITLE + max(_TOLD, needed + 8), 12)
    title = Reason("shinsengumi/story.turning.title")
    text(ui, title, cut_top(room, _TITLE), HEADING, palette.PALE_GOLD, "black", "left")
    paragraph(ui, told, room, BODY + 1)


def _corners(points: Sequence[float]) -> list[int]:
    """Return the turns at which a line bends."""
    changes = [at for at in range(1, len(points)) if points[at] != points[at - 1]]
    return sorted({0, len(points) - 1, *changes, *(at - 1 for at in changes)})

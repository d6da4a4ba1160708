"""The review's graph: the chance to win, or for a game that went well, its length against par."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect

from game.jobutsu.sage.hindsight.findings import A_CHANCE, SAFE, Point, Review, ReviewedDecision
from game.reason import Reason
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.draw.shapes import bar, disc, polyline
from scenes.ui.draw.text import text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import around
from scenes.ui.frame.tween import clamp, mix

_RULE = "#54484c"
_LINE, _GAP, _DASH = 28, 20, 12


def draw_graph(
    ui: Canvas,
    box: FRect,
    review: Review,
    par: int | None,
    cursor: int,
    seek: Callable[[int], object],
) -> None:
    points, plot = review.points, box.copy()
    titles, turns = cut_top(plot, _LINE, _GAP), cut_bottom(plot, _LINE, _GAP / 2)
    left = cut_left(plot, text_width(ui, "100%", layout.CAPTION) + 2, _GAP)
    cut_right(plot, _GAP / 2)
    step = plot.width / max(1, len(points) - 1)

    def across(at: int) -> float:
        place = max(n for n, point in enumerate(points) if point.cursor <= at)
        span = points[min(place + 1, len(points) - 1)].cursor - points[place].cursor
        return plot.left + step * (place + (at - points[place].cursor) / max(1, span))

    def slide(pointer: tuple[float, float]) -> None:
        seek(points[round(clamp((pointer[0] - plot.left) / step, 0, len(points) - 1))].cursor)

    ui.add(Spot("graph", plot.inflate(30, 30), slide=slide))
    timed = points[-1].win >= SAFE

    def value(of: Point | ReviewedDecision) -> float:
        return of.turns if timed else of.win

    line: list[Point | ReviewedDecision] = [*review.decisions, points[-1]]
    line = [one for one in line if not timed or one.win >= A_CHANCE]
    low, high = _turns_shown([*map(value, line), *filter(None, [par])]) if timed else (0, 1)

    def up(height: float) -> float:
        return mix(plot.bottom, plot.top, (height - low) / (high - low))

    colour = palette.ASAGI if timed else palette.PALE_GOLD
    title = Reason("jobutsu/review.length" if timed else "jobutsu/review.chance")
    for tick in (low, (low + high) / 2, high):
        bar(ui, FRect(plot.left, up(tick), plot.width, 1.5), _RULE)
        label = f"{tick:.0f}" if timed else f"{tick:.0%}"
        cell = around((left.centerx, up(tick)), left.width, _LINE)
        text(ui, label, cell, layout.CAPTION, colour, align="right")
    if timed and par:
        _draw_par(ui, cut_right(titles, 170), plot, up(par), par)
    text(ui, title, titles, layout.SMALL, colour, "black", "left")
    bar(ui, FRect(across(cursor) - 1.5, plot.top - 6, 3, plot.height + 12), palette.VERMILION)
    if len(line) > 1:
        polyline(ui, [(across(one.cursor), up(value(one))) for one in line], colour, 3.5)
    starts = {point.cursor for point in points}
    for one in line:
        if one.cursor in starts:
            disc(ui, (across(one.cursor), up(value(one))), 5, colour)
    _draw_turns(ui, FRect(plot.left, turns.top, plot.width, turns.height), step, points)
    for number, mistake in reversed(list(enumerate(review.mistakes, 1))):
        if timed or mistake.risky:  # a wasted turn leaves no dip in the chance to point at
            _draw_number(ui, (across(mistake.cursor), up(value(mistake))), number)


def _turns_shown(lengths: Sequence[float]) -> tuple[int, int]:
    """Return whole numbers below and above them all, with a whole number halfway."""
    low = math.floor(min(lengths) - 0.5)
    return low, low + 2 * math.ceil((max(lengths) + 0.5 - low) / 2)


def _draw_par(ui: Canvas, key: FRect, plot: FRect, y: float, par: int) -> None:
    """Rule a broken line across the plot, and show a piece of it beside its name."""
    for x in range(round(plot.left), round(plot.right) - _DASH, 2 * _DASH):
        bar(ui, FRect(x, y - 1, _DASH, 3), palette.PALE_GOLD)
    for _ in range(2):
        dash = cut_left(key, _DASH, _DASH)
        bar(ui, around(dash.center, _DASH, 3), palette.PALE_GOLD)
    words = Reason("jobutsu/review.par.line", par=par)
    text(ui, words, key, layout.SMALL, palette.PALE_GOLD, "black", "left")


def _draw_number(ui: Canvas, centre: tuple[float, float], number: int) -> None:
    disc(ui, centre, 17, palette.VERMILION, palette.PALE_GOLD)
    text(ui, number, around(centre, 30, 30), layout.SMALL, palette.SHELL, "black")


def _draw_turns(ui: Canvas, box: FRect, step: float, points: Sequence[Point]) -> None:
    """Number the turns' starts. The last point is the game's end, and has no number."""
    every = math.ceil(44 / step)
    for place, point in enumerate(points[:-1] or points):
        if place % every == 0:
            cell = around((box.left + step * place, box.centery), 40, box.height)
            text(ui, point.turn, cell, layout.CAPTION)

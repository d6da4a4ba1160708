"""The review's graph: the chance to win, and how long a win would take, turn by turn."""

import math
from collections.abc import Callable, Sequence
from itertools import groupby

from pygame import FRect

from game.jobutsu.sage.hindsight import Point, Review
from game.reason import Reason
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.draw.shapes import bar, disc, polyline
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import around
from scenes.ui.frame.tween import clamp, mix

_HOPELESS = 0.01  # the length of so unlikely a win says nothing
_RULE = "#54484c"
_LINE, _GAP = 28, 20


def draw_graph(
    ui: Canvas, box: FRect, review: Review, cursor: int, seek: Callable[[int], object]
) -> None:
    points, plot = review.points, box.copy()
    titles, turns = cut_top(plot, _LINE, _GAP), cut_bottom(plot, _LINE, _GAP / 2)
    left, right = cut_left(plot, 60, _GAP), cut_right(plot, 30, _GAP)
    step = plot.width / max(1, len(points) - 1)

    def across(at: int) -> float:
        place = max(n for n, point in enumerate(points) if point.cursor <= at)
        span = points[min(place + 1, len(points) - 1)].cursor - points[place].cursor
        return plot.left + step * (place + (at - points[place].cursor) / max(1, span))

    def slide(pointer: tuple[float, float]) -> None:
        seek(points[round(clamp((pointer[0] - plot.left) / step, 0, len(points) - 1))].cursor)

    ui.add(Spot("graph", plot.inflate(30, 30), slide=slide))
    lengths = [point.turns for point in points if point.win >= _HOPELESS] or [16]
    low = math.floor(min(lengths) - 0.5)
    high = low + 2 * math.ceil((max(lengths) + 1 - low) / 2)
    text(
        ui,
        Reason("jobutsu/review.chance"),
        titles,
        layout.SMALL,
        palette.PALE_GOLD,
        "black",
        "left",
    )
    text(ui, Reason("jobutsu/review.length"), titles, layout.SMALL, palette.ASAGI, "black", "right")
    for share in (0, 0.5, 1):
        y = mix(plot.bottom, plot.top, share)
        bar(ui, FRect(plot.left, y, plot.width, 1.5), _RULE)
        ticks = (
            (left, f"{share:.0%}", palette.PALE_GOLD),
            (right, round(mix(low, high, share)), palette.ASAGI),
        )
        for side, tick, colour in ticks:
            text(ui, tick, around((side.centerx, y), side.width, _LINE), layout.CAPTION, colour)
    bar(ui, FRect(across(cursor) - 1.5, plot.top - 6, 3, plot.height + 12), palette.VERMILION)
    shares = [(p.turns - low) / (high - low) if p.win >= _HOPELESS else None for p in points]
    _draw_line(ui, plot, step, shares, palette.ASAGI)
    _draw_line(ui, plot, step, [point.win for point in points], palette.PALE_GOLD)
    _draw_turns(ui, FRect(plot.left, turns.top, plot.width, turns.height), step, points)
    for number, mistake in reversed(list(enumerate(review.mistakes, 1))):
        draw_number(ui, (across(mistake.cursor), mix(plot.bottom, plot.top, mistake.win)), number)


def draw_number(ui: Canvas, centre: tuple[float, float], number: int) -> None:
    disc(ui, centre, 17, palette.VERMILION, palette.PALE_GOLD)
    text(ui, number, around(centre, 30, 30), layout.SMALL, palette.SHELL, "black")


def _draw_line(
    ui: Canvas, box: FRect, step: float, shares: Sequence[float | None], colour: str
) -> None:
    dots = [
        None if share is None else (box.left + step * place, mix(box.bottom, box.top, share))
        for place, share in enumerate(shares)
    ]
    for _, run in groupby(dots, key=bool):
        if joined := [dot for dot in run if dot]:
            polyline(ui, joined, colour, 3.5)
            for dot in joined:
                disc(ui, dot, 5, colour)


def _draw_turns(ui: Canvas, box: FRect, step: float, points: Sequence[Point]) -> None:
    """Number the turns' starts. The last point is the game's end, and has no number."""
    every = math.ceil(40 / step)
    for place, point in enumerate(points[:-1] or points):
        if place % every == 0:
            cell = around((box.left + step * place, box.centery), 40, box.height)
            text(ui, point.turn, cell, layout.CAPTION)

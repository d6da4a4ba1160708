"""The review's two graphs: the chance to win, and how long a win would take."""

import math
from collections.abc import Callable, Sequence
from itertools import groupby

from pygame import FRect

from game.jobutsu.sage import Point, Review
from game.reason import Reason
from scenes.ui import palette
from scenes.ui.canvas import Canvas, around
from scenes.ui.shapes import bar, disc, polyline
from scenes.ui.spot import Spot
from scenes.ui.text import text
from scenes.ui.tween import clamp, mix

_HOPELESS = 0.01  # the length of so unlikely a win says nothing


def draw_graphs(
    ui: Canvas, box: FRect, review: Review, cursor: int, seek: Callable[[int], object]
) -> None:
    points = review.points
    chance = FRect(box.left + 74, box.top + 44, box.width - 94, box.height * 0.42)
    length = FRect(chance.left, chance.bottom + 62, chance.width, box.bottom - chance.bottom - 102)
    whole = chance.union(length)
    step = whole.width / max(1, len(points) - 1)

    def across(at: int) -> float:
        place = max(n for n, point in enumerate(points) if point.cursor <= at)
        span = points[min(place + 1, len(points) - 1)].cursor - points[place].cursor
        return whole.left + step * (place + (at - points[place].cursor) / max(1, span))

    def slide(pointer: tuple[float, float]) -> None:
        seek(points[round(clamp((pointer[0] - whole.left) / step, 0, len(points) - 1))].cursor)

    ui.add(Spot("graph", whole.inflate(30, 30), slide=slide))
    lengths = [point.turns for point in points if point.win >= _HOPELESS] or [16]
    low, high = math.floor(min(lengths) - 0.5), math.ceil(max(lengths) + 0.5)
    _draw_axes(ui, chance, Reason("review.chance"), palette.PALE_GOLD, ["100%", "50%", "0%"])
    _draw_axes(ui, length, Reason("review.length"), palette.ASAGI, [high, low])
    bar(ui, FRect(across(cursor) - 1.5, whole.top - 6, 3, whole.height + 12), palette.VERMILION)
    _draw_line(ui, chance, step, [point.win for point in points], palette.PALE_GOLD)
    shares = [(p.turns - low) / (high - low) if p.win >= _HOPELESS else None for p in points]
    _draw_line(ui, length, step, shares, palette.ASAGI)
    _draw_turns(ui, length, step, points)
    for number, mistake in enumerate(review.mistakes, 1):
        centre = (across(mistake.cursor), mix(chance.bottom, chance.top, mistake.win))
        draw_number(ui, centre, number)


def draw_number(ui: Canvas, centre: tuple[float, float], number: int) -> None:
    disc(ui, centre, 17, palette.VERMILION, palette.PALE_GOLD)
    text(ui, number, around(centre, 30, 30), 23, palette.SHELL, "black")


def _draw_axes(ui: Canvas, box: FRect, title: Reason, colour: str, ticks: Sequence[object]) -> None:
    text(ui, title, FRect(box.left, box.top - 48, box.width, 32), 24, colour, "black", "left")
    for place, tick in enumerate(ticks):
        y = mix(box.top, box.bottom, place / (len(ticks) - 1))
        bar(ui, FRect(box.left, y, box.width, 1.5), "#54484c")
        text(ui, tick, FRect(box.left - 84, y - 14, 66, 28), 21, align="right")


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
                disc(ui, dot, 5.5, colour)


def _draw_turns(ui: Canvas, box: FRect, step: float, points: Sequence[Point]) -> None:
    every = math.ceil(40 / step)
    for place, point in enumerate(points):
        if place % every == 0 and (not place or point.turn != points[place - 1].turn):
            text(ui, point.turn, around((box.left + step * place, box.bottom + 22), 40, 28), 21)

"""Skipping what would be drawn just as it was in the last frame."""

import math
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, ParamSpec

from scenes.ui.frame.canvas import Canvas, Drawn

P = ParamSpec("P")


def steady(draw: Callable[Concatenate[Canvas, P], None]) -> Callable[Concatenate[Canvas, P], None]:
    """Skip a drawing function while its arguments, which must be hashable, stay the same.

    It may not glide, sway, or look at the pointer or the clock.
    """

    @wraps(draw)
    def skipping(ui: Canvas, /, *args: P.args, **options: P.kwargs) -> None:
        repeat(ui, (draw, args, *options.items()), lambda: draw(ui, *args, **options))

    return skipping


def repeat(ui: Canvas, key: Hashable, draw: Callable[[], None]) -> None:
    """Call `draw`, unless the last frame drew the same `key` and came to rest."""
    key = (key, ui.conditions)
    if drawn := ui.drawn_before.get(key):
        ui.drawn[key] = drawn
        ui.layers += drawn.layers
        ui.spots += drawn.spots
        ui.texts += drawn.texts
        ui.cramped += drawn.cramped
        ui.lines += drawn.lines
        return
    layers, spots, texts, cramped = len(ui.layers), len(ui.spots), len(ui.texts), len(ui.cramped)
    lines = len(ui.lines)
    due, ui.next_frame = ui.next_frame, math.inf
    draw()
    if ui.next_frame == math.inf:
        ui.drawn[key] = Drawn(
            ui.layers[layers:],
            ui.spots[spots:],
            ui.texts[texts:],
            ui.cramped[cramped:],
            ui.lines[lines:],
        )
    ui.wake_at(due)

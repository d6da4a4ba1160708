"""A seat's face, with its crest. It reacts by moving, and by a mark at its upper right."""

import math

from pygame import FRect

from scenes.shinsengumi.heads import figurehead, head
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.moods import Mood, moods
from scenes.ui.draw.pictures import prop
from scenes.ui.frame.spot import Point

_REACTION = 0.6  # seconds
_FACE, _CREST, _MARK = 0.92, 0.36, 0.36  # shares of the box


def portrait(ctx: DrawContext, seat: int, box: FRect, *, reacts: bool = True) -> None:
    """Draw it in the largest square in the middle of `box`."""
    ui, view, side = ctx.ui, ctx.view, min(box.size)
    crest = view.seats[seat].crest
    mood = moods(view, ctx.beat.event).get(seat) if reacts else None
    across, down = _motion(mood, ctx.progress(_REACTION)) if mood else (0, 0)
    x, y = box.centerx + across * side, box.centery + down * side
    art = ctx.faces.front(ui, figurehead(view.cards_of(seat), crest))
    ui.blit(head(ui, art, side * _FACE), (x, y))
    corner = side * (1 - _CREST) / 2
    prop(ui, f"crest-{crest}", (box.centerx - corner, box.centery + corner), side * _CREST)
    if mood:
        prop(ui, f"mood-{mood}", (x + 0.4 * side, y - 0.36 * side), side * _MARK)


def _motion(mood: Mood, t: float) -> Point:
    """Two hops, a shudder, a start or a stamp, in shares of the box."""
    match mood:
        case "pleased":
            return 0, -0.1 * abs(math.sin(math.tau * t)) * (1 - t / 2)
        case "wincing":
            return 0.06 * math.sin(4 * math.tau * t) * (1 - t), 0.05 * math.sin(math.pi * t)
        case "alarmed":
            return 0, -0.12 * math.sin(math.pi * min(1, 3 * t))
        case "fierce":
            return 0, 0.06 * math.sin(math.pi * min(1, 2.5 * t))

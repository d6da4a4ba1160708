"""A scoring: each plot flies to the part of the city that it ruins, and coins to the scorer."""

import math

from game.reason import Reason
from game.shinsengumi.rules.events import Scored, Won
from scenes.shinsengumi.heads import head
from scenes.shinsengumi.table.animation import Beat
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.kyoto.sights import STRIPS, sights
from scenes.shinsengumi.table.kyoto.skyline import STRIKES, box_of, has_fallen
from scenes.shinsengumi.table.layout import STREET
from scenes.ui.draw import palette
from scenes.ui.draw.cards import fan
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import disc, glow
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.frame.stage import around
from scenes.ui.frame.tween import ease, mix, smooth
from scenes.ui.widgets.buttons import label

_HELD_UP = around((STREET.centerx, 640), 1100, 240)
_CARD, _MOST_SHOWN, _COINS = 170, 8, 9


def is_scoring(beat: Beat) -> bool:
    """Tell whether the beat has the whole street to itself, for `draw_scoring`."""
    return isinstance(beat.event, Scored) or (isinstance(beat.event, Won) and has_fallen(beat))


def draw_scoring(ctx: DrawContext) -> None:
    event = ctx.beat.event
    assert isinstance(event, Scored | Won)
    if isinstance(event, Won) or _fly(ctx, event):
        name = ctx.names[event.seat]
        words = Reason("shinsengumi/fight.scored", name=name, n=event.points)
        if has_fallen(ctx.beat):
            words = Reason("shinsengumi/fight.fallen", name=name)
        label(ctx.ui, _HELD_UP.center, words, size=46, style="vermilion")


def _fly(ctx: DrawContext, event: Scored) -> bool:
    """Draw the plots, the dust and the coins. Tell whether the plots have landed."""
    ui, plots = ctx.ui, event.plots[-_MOST_SHOWN:]
    before = sights(ctx.view, {plot.id for plot in event.plots})
    new = [one for one in sights(ctx.view) if one not in before and one.name not in STRIPS]
    flown = ctx.progress(0.3, STRIKES - 0.3) ** 2
    for plot, pose in zip(plots, fan(len(plots), _HELD_UP, _CARD), strict=True):
        site = next((box_of(one).center for one in new if one.plot == plot.card), pose[:2])
        if flown < 1:
            now = (mix(pose.x, site[0], flown), mix(pose.y, site[1], flown))
            glow(ui, now, _CARD, palette.PALE_GOLD)
            ui.blit(head(ui, ctx.faces.front(ui, plot.card), _CARD), now)
    if 0 < (t := ctx.progress(0.55, STRIKES - 0.04)) < 1:
        for sight in new:
            _draw_dust(ui, box_of(sight).center, sight.width, t)
    end = ctx.plaque(event.seat).center
    for coin in range(_COINS):
        if 0 < (t := ctx.progress(0.5, STRIKES + 0.5 + 0.04 * coin)) < 1:
            x, y = (mix(a, b, smooth(t)) for a, b in zip(_HELD_UP.center, end, strict=True))
            centre = (x + 4 * t * (1 - t) * (coin * 53 % 240 - 120), y)
            disc(ui, centre, 17, palette.GOLD, palette.INK, 3)
            disc(ui, centre, 5, palette.INK)
    return flown == 1


def _draw_dust(ui: Canvas, centre: Point, width: float, t: float) -> None:
    puffs, size = (6, 130) if width > 90 else (3, 70)
    for puff in range(puffs):
        turn, reach = math.tau * puff / puffs + 0.5, width * (0.2 + 0.45 * ease(t))
        place = (centre[0] + reach * math.cos(turn), centre[1] + 0.8 * reach * math.sin(turn))
        prop(ui, "fight/dust", place, size, alpha=min(1, 2 - 2 * t))

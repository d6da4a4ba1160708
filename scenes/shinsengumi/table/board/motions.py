"""What moves within a beat: the lunge, the clash, the fall, the cheer and the sweep of the pot."""

import math

import pygame
from pygame import FRect, Surface

from game.reason import Reason
from game.shinsengumi.rules.events import Befell, Decided, Scored, Struck
from scenes.shinsengumi.table.cards import badges
from scenes.shinsengumi.table.cards.icons import icon
from scenes.shinsengumi.table.cards.small_cards import Look
from scenes.shinsengumi.table.cards.sprites import zoomed
from scenes.shinsengumi.table.draw_context import TUCKED, DrawContext
from scenes.shinsengumi.table.layout import BAND, RANKS, SPOTLIGHT
from scenes.ui.draw import palette
from scenes.ui.draw.cards import Pose, fan
from scenes.ui.draw.panels import halo
from scenes.ui.draw.shapes import disc, polygon, polyline
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.frame.stage import around
from scenes.ui.frame.tween import clamp, ease, mix, smooth
from scenes.ui.widgets.buttons import label

_IMPACT = 0.16  # seconds from the start of a strike
_REACH = 96
_SPARKS = [pygame.Vector2(1, 0).rotate(36 * spark + 12) for spark in range(10)]
_PRIZE = (176, 240)
_MOST_SHOWN = 8
_HELD_UP = 0.8  # seconds
_COINS = 9


def shift(ctx: DrawContext, side: int, share: float) -> Point:
    """Return how far a stack is from its place. `share` is its place in the rank, from -1 to 1."""
    event, forward = ctx.beat.event, 1 if side else -1
    if isinstance(event, Struck) and event.strike.side == side:
        late = 0.06 * abs(share)  # the middle leads, so that the rank charges as a wedge
        out, back = ctx.progress(_IMPACT, late), ctx.progress(0.3, _IMPACT + 0.12 + late)
        reach = out * out * (1 - smooth(back))
        return -share * 26 * reach, forward * (_REACH - 36 * abs(share)) * reach
    if isinstance(event, Struck):
        t = ctx.progress(0.36, _IMPACT)
        return 9 * math.sin(t * 5 * math.pi) * (1 - t), -forward * 22 * math.sin(math.pi * ease(t))
    if isinstance(event, Decided) and event.winner == side:
        return 0, -24 * math.sin(math.pi * ctx.progress(0.32, 0.12 * (share + 1)))
    return 0, 0


def clash(ctx: DrawContext, event: Struck, x: float) -> None:
    """Draw the blow where the ranks meet: a blade's gleam, sparks, and what it costs."""
    ui, struck = ctx.ui, 1 - event.strike.side
    rank, t = RANKS[struck], ctx.progress(0.42, _IMPACT)
    centre = (x, BAND.top if struck else BAND.bottom)
    if 0 < t < 1:
        with ui.faded(clamp(2.5 - 2.5 * t)):
            with ui.clipped(FRect(x - 400, rank.top, 800 * ease(3 * t), rank.height)):
                _draw_gleam(ui, x, rank.centery)
            for spark, way in enumerate(_SPARKS):
                _draw_spark(ui, centre + way * (60 + (130 + 60 * (spark % 2)) * ease(t)), way)
    if t > 0:
        middle = (x, centre[1] - (1 if struck else -1) * (26 + 16 * ease(t)))
        _draw_burst(ui, middle)
        cost = badges.signed(-event.strike.losses)
        text(ui, cost, around(middle, 110, 70), 58, palette.SHELL, "black")


def fall(ctx: DrawContext, sprite: Surface, box: FRect, count: int) -> None:
    """Cross a card out and topple it. One that is merely spent bows out instead."""
    ui, event = ctx.ui, ctx.beat.event
    t = ctx.progress(0.5, 0.2) if ui.pace else 0
    if isinstance(event, Befell) and event.fate == "spent":
        ui.blit(sprite, (box.centerx, box.centery - 40 * t), 1 - t)
        return
    for place in range(min(count, 2) if t else 1):
        way = 1 if (round(box.x) // 7 + place) % 2 else -1
        turned = pygame.transform.rotate(sprite, -way * 65 * t * t) if 0 < t < 1 else sprite
        centre = (box.centerx + way * 50 * t, box.centery - 70 * t + 230 * t * t)
        ui.blit(turned, centre, clamp(3 - 3 * t))
    with ui.faded(clamp(1 - 4 * t)):
        _draw_cross(ui, box.center, 30)


def sweep(ctx: DrawContext, event: Scored) -> None:
    """Raise the plots from the pot, and then sweep them to the scorer's points among coins."""
    ui, plaque, plots = ctx.ui, ctx.plaque(event.seat), event.plots[-_MOST_SHOWN:]
    middle, end = SPOTLIGHT, Pose(plaque.right - 46, plaque.centery, TUCKED)
    poses = fan(len(plots), middle.box.inflate(900, 0), _PRIZE[0], gap=10)
    for place, (plot, pose) in enumerate(zip(plots, poses, strict=True)):
        t = smooth(ctx.progress(0.36, _HELD_UP + 0.05 * place)) if ui.pace else 0
        now = Pose(*(mix(a, b, t) for a, b in zip(ctx.glide(plot, pose), end, strict=True)))
        if now == pose:
            halo(ui, around(now[:2], *_PRIZE))
        look = Look(plot.card, "plot", _PRIZE)
        if t < 1 and (sprite := ctx.small_cards.sprite(ui, look, may_wait=True)):
            ui.blit(zoomed(ui, sprite, now.width / pose.width, now.width / pose.width), now[:2])
    for coin in range(_COINS):
        if 0 < (t := ctx.progress(0.45, _HELD_UP - 0.1 + 0.04 * coin)) < 1:
            bow = 4 * t * (1 - t) * (coin * 53 % 240 - 120)
            x, y = mix(middle.x, end.x, smooth(t)) + bow, mix(middle.y, end.y, smooth(t)) - abs(bow)
            disc(ui, (x, y), 17, palette.OCHRE)
            icon(ui, "points", (x, y), 32, palette.PALE_GOLD)
    with ui.faded(1 - ctx.progress(0.3, _HELD_UP + 0.2) if ui.pace else 1):
        above = (middle.x, middle.y - _PRIZE[1] / 2 - 44)
        label(
            ui,
            above,
            Reason("shinsengumi/table.scored", n=event.points),
            size=40,
            style="vermilion",
        )


def rehearse(ui: Canvas) -> None:
    """Make the shapes of a clash ahead of the first one."""
    _draw_gleam(ui, 0, 0)
    _draw_burst(ui, (0, 0))
    for way in _SPARKS:
        _draw_spark(ui, way, way)
    _draw_cross(ui, (0, 0), 30)


def _draw_gleam(ui: Canvas, x: float, y: float) -> None:
    gleam = [(x - 390, y + 80), (x - 20, y - 16), (x + 390, y - 80), (x + 20, y + 6)]
    polygon(ui, gleam, palette.SHELL, palette.PALE_GOLD, 3)


def _draw_spark(ui: Canvas, centre: pygame.Vector2, way: pygame.Vector2) -> None:
    across = way.rotate(90) * 5
    corners = (way * 24, across, way * -24, -across)
    x, y = round(centre.x), round(centre.y)
    polygon(ui, [(x + round(a), y + round(b)) for a, b in corners], palette.PALE_GOLD, width=0)


def _draw_burst(ui: Canvas, centre: Point) -> None:
    rays = (pygame.Vector2(52 if n % 2 else 86 - n % 4 * 5, 0).rotate(n * 15) for n in range(24))
    x, y = round(centre[0]), round(centre[1])
    points = [(x + round(a * 1.15), y + round(b * 0.9)) for a, b in rays]
    polygon(ui, points, palette.VERMILION, palette.PALE_GOLD, 4)


def _draw_cross(ui: Canvas, centre: Point, reach: float) -> None:
    x, y = centre
    for colour, width in ((palette.SHELL, 14), (palette.VERMILION, 9)):
        for way in (reach, -reach):
            polyline(ui, [(x - way, y - reach), (x + way, y + reach)], colour, width)

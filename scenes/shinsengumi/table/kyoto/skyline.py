"""The table's backdrop: Kyoto as the plots have left it, under the light of the hour."""

import math
from functools import lru_cache, partial

import pygame
from pygame import FRect, Surface

from game.reason import Reason
from game.shinsengumi.cards.model import Card
from game.shinsengumi.rules.events import Scored
from scenes.shinsengumi.heads import head
from scenes.shinsengumi.table.animation import Beat
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.kyoto.sights import STRIPS, Sight, ruin, sights
from scenes.ui.draw.pictures import backdrop, baked, prop
from scenes.ui.draw.scenery import flame
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.idle_motion import swaying, wave
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.steady import steady
from scenes.ui.frame.surfaces import store
from scenes.ui.frame.tween import ease

STRIKES = 0.55  # seconds into a scoring, when the city changes
_HORIZON = 440
_BONFIRE = (625, 320)
_FIREWORKS = ((1330, 270), (420, 240), (900, 220), (170, 250), (1160, 230), (680, 210))
_DAWN, _LAST = "#ffa98a", "#e0281a"


def draw_kyoto(ctx: DrawContext) -> None:
    """Call it first in a frame."""
    ui, view, event = ctx.ui, ctx.view, ctx.beat.event
    backdrop(ui, "street")
    if has_fallen(ctx.beat):
        _light_the_sky(ui, _LAST)
        _draw_fireworks(ctx)
    elif ctx.beat.is_last:
        _light_the_sky(ui, _LAST)
    elif view.turns_left is not None:
        _light_the_sky(ui, _DAWN)
    standing = before = sights(view)
    grown = 1.0
    if isinstance(event, Scored):
        before = sights(view, {plot.id for plot in event.plots})
        grown = ctx.progress(0.6, STRIKES)
    for sight in standing if grown else before:
        if sight.name in STRIPS:
            _draw_strip(ui, sight)
        elif sight.name == "kite" and sight.plot:
            with swaying(ui, partial(_drift, sight.x)):
                _draw_kite(ctx, sight, sight.plot, _hop(grown, sight in before))
        else:
            _draw_sight(ui, sight, _hop(grown, sight in before))
    flame(ui, _BONFIRE)


def draw_ruin(ui: Canvas) -> None:
    """Draw the city at the end of the road, with its sights springing up one by one."""
    backdrop(ui, "street")
    _light_the_sky(ui, _DAWN)
    for place, centre in enumerate(_FIREWORKS):
        (alpha,) = ui.glide(("firework", place), (1,), 0.5, origin=(0,), delay=0.3 * place)
        prop(ui, "kyoto/firework", (centre[0] * 1.3, centre[1]), 220, alpha=alpha)
    for place, sight in enumerate(ruin()):
        (grown,) = ui.glide(("sight", place), (1,), 0.6, origin=(0,), delay=0.06 * place)
        if sight.name in STRIPS:
            _draw_strip(ui, sight)
        elif grown or sight.name == "hills":
            _draw_sight(ui, sight, _hop(grown, sight.name == "hills"))
    flame(ui, _BONFIRE)


def has_fallen(beat: Beat) -> bool:
    """Tell whether somebody has just reached the goal."""
    return any(society.points >= beat.view.goal for society in beat.view.societies)


def _draw_fireworks(ctx: DrawContext) -> None:
    ui = ctx.ui
    for place, centre in enumerate(_FIREWORKS if ctx.beat.event else ()):
        t = ctx.progress(0.8, 0.2 * place) if ui.pace else 0.5
        if 0 < t < 1:
            width = 260 - 40 * max(0, 3 - int(16 * t))  # it opens in steps, which are kept
            prop(
                ui,
                "kyoto/firework",
                (centre[0], centre[1] + 24 * t),
                width,
                alpha=min(1, 3 - 3 * t),
            )


def box_of(sight: Sight) -> FRect:
    height = sight.width * _tallness(sight.name)
    return FRect(sight.x - sight.width / 2, sight.y - height, sight.width, height)


@lru_cache
def _tallness(name: str) -> float:
    picture = baked(f"props/kyoto/{name}", 128)
    return picture.height / picture.width


def _hop(grown: float, old: bool) -> float:
    """Return how far below its place a new sight is, as it springs up and settles."""
    return 0 if old else 46 * (1 - ease(2 * grown)) - 22 * math.sin(math.pi * grown) ** 2


@steady
def _draw_sight(ui: Canvas, sight: Sight, down: float) -> None:
    box = box_of(sight)
    prop(ui, f"kyoto/{sight.name}", box.move(0, down).center, sight.width, angle=sight.angle)
    _explain(ui, sight, box)


def _explain(ui: Canvas, sight: Sight, box: FRect) -> None:
    if card := sight.plot:
        tip = Reason("shinsengumi/fight.sight", card=card.name, flavour=card.flavour)
        ui.add(Spot(f"sight:{sight.name}:{sight.x}:{sight.y}", box, tip=tip, focusable=False))


@steady
def _draw_strip(ui: Canvas, sight: Sight) -> None:
    tile = baked(f"props/kyoto/{sight.name}", ui.px(sight.width))
    x, y = ui.to_pixels((sight.x, sight.y))
    for middle in range(x % tile.width - tile.width, ui.size[0] + tile.width // 2, tile.width):
        ui.blit(tile, ui.to_units((middle, y - tile.height // 2)))


def _draw_kite(ctx: DrawContext, sight: Sight, plot: Card, down: float) -> None:
    ui, box = ctx.ui, box_of(sight).move(0, down)
    prop(ui, "kyoto/kite", box.center, box.width)
    art = ctx.faces.front(ui, plot)
    ui.blit(head(ui, art, 0.82 * box.width), (box.centerx, box.top + box.width / 2))
    _explain(ui, sight, FRect(box.topleft, (box.width, box.width)))


def _drift(phase: float, time: float) -> tuple[float, float, float]:
    return 5 * wave(time, 6, phase / 170), 3 * wave(time, 3.7, phase / 110), 1


def _light_the_sky(ui: Canvas, colour: str) -> None:
    size = (ui.size[0], max(1, ui.to_pixels((0, _HORIZON))[1]))

    def make() -> Surface:
        rows = Surface((1, 64), pygame.SRCALPHA)
        for row in range(64):
            rows.set_at((0, row), (*pygame.Color(colour)[:3], round(235 * (row / 63) ** 2.2)))
        return pygame.transform.scale(pygame.transform.smoothscale(rows, (1, size[1])), size)

    [alpha] = ui.glide(("sky", colour), (1,), 0.7, origin=(0,))
    sky = store.get(("sky", colour, size), make)
    ui.blit(sky, ui.to_units((size[0] // 2, size[1] // 2)), alpha)

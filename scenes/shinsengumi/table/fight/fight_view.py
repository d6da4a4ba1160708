"""A fight or a line-up: two sides in the street, left and right, under one sentence."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

import pygame
from pygame import FRect, Surface

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.cards.model import TROOPS
from game.shinsengumi.rules.state import Fighter
from scenes.shinsengumi.heads import head
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.fight import puppets, ranks, side_panel, staging
from scenes.shinsengumi.table.fight.line_up import UNKNOWN, LineUp
from scenes.shinsengumi.table.fight.puppets import Puppet
from scenes.shinsengumi.table.fight.ranks import MIDDLE, Stand
from scenes.shinsengumi.table.layout import STREET
from scenes.ui.draw import palette
from scenes.ui.draw.layout import SMALL, cut_top, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import glow
from scenes.ui.draw.text import paragraph, paragraph_size, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.rehearsal import Part
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import around
from scenes.ui.frame.steady import steady
from scenes.ui.frame.surfaces import store

_NEWS = FRect(STREET.topleft, (STREET.width, 96))  # at least
_HEADLINE, _RIBBON = 31, 44
_INKS = {True: "#17573f", False: "#a82816", None: palette.INK}  # by whether it is being won
_PLOT = around((MIDDLE, 664), 148, 148)
_STAKE = around((MIDDLE, STREET.bottom - 26), 160, 44)
_SHADE = FRect(STREET.left - 70, STREET.top, STREET.width + 86, 350)
_STREET = FRect(STREET.left - 16, STREET.top + 20, STREET.width + 28, STREET.height)
_MARCH = 260  # how far a troop comes as it joins
_WAITING = 0.42  # the opacity of a troop that has not been picked


def draw_fight(ctx: DrawContext, line_up: LineUp) -> None:
    ui, fight = ctx.ui, line_up.combat
    ui.add(Spot("street", STREET))  # the sights behind it have nothing to say just now
    _draw_shade(ui, last=bool(line_up.last))
    facings = [1 if side == line_up.left else -1 for side in (0, 1)]
    for tally, facing in zip(line_up.tallies, facings, strict=True):
        crest = None if tally.captain is None else ctx.view.seats[tally.captain].crest
        side_panel.draw_side_panel(ui, ctx.faces, tally, crest, facing)
    _draw_stake(ctx, line_up)
    placed = [
        dict(zip((one.piece.id for one in troops), ranks.stands(len(troops), facing), strict=True))
        for troops, facing in zip((side.troops for side in fight.sides), facings, strict=True)
    ]
    with ui.clipped(_STREET):
        drawn = []
        for side in (0, 1) if ctx.view.combat and ctx.view.combat.striker else (1, 0):
            troops = reversed(fight.sides[side].troops)
            for troop in sorted(troops, key=lambda one: -placed[side][one.piece.id].rank):
                if now := _draw_troop(ctx, line_up, side, troop, placed[side][troop.piece.id]):
                    drawn.append((side, troop, now))
        for one in drawn:
            _draw_marks(ctx, line_up, *one)
        staging.draw_effects(ctx, fight, placed)
    ink = _INKS[None if line_up.threatened else line_up.winning]
    _draw_news(ui, line_up.headline, line_up.notes, line_up.asides, line_up.last, ink)
    ui.headroom = ranks.GROUND - puppets.HEIGHT + puppets.FACE  # below the faces
    if line_up.winning is not None:
        tip = Reason("shinsengumi/fight.forecast_tip")
        ui.add(Spot("forecast", _NEWS, tip=tip, focusable=False))
    ctx.laid.update(ctx.beat.moved)  # no card flies: the figures and the panels tell it all


def rehearsals() -> Iterator[Part]:
    """Yield the scenery that a fight will want."""
    yield partial(_draw_shade, last=False)
    yield partial(panel, box=side_panel.BOXES[1])
    yield partial(panel, box=_NEWS, style="washi")
    yield staging.rehearse
    yield from (partial(puppets.rehearse, kind=kind) for kind in TROOPS)


def _draw_shade(ui: Canvas, *, last: bool) -> None:
    """Dim the city, so that the figures stand out. The last operation leaves it burning."""
    size, tint = (ui.px(_SHADE.width), ui.px(_SHADE.height)), (46, 4, 8) if last else (13, 11, 26)

    def make() -> Surface:
        small = Surface((48, 12), pygame.SRCALPHA)
        small.fill((*tint, 0))
        small.fill((*tint, 110 if last else 170), (1, 1, 46, 10))
        return pygame.transform.smoothscale(small, size)

    ui.blit(store.get(("fight shade", size, last), make), _SHADE.center)


@steady
def _draw_news(
    ui: Canvas,
    headline: Wordable,
    notes: tuple[Reason, ...],
    asides: tuple[Reason, ...],
    last: Reason | None,
    ink: str,
) -> None:
    room, gap = inset(_NEWS, 24, 9), "" if ui.language == "ja" else " "
    told = gap.join(map(ui.say, notes))
    for aside in asides:
        if text_width(ui, longer := f"{told}{gap}{ui.say(aside)}".strip(), SMALL) < room.width:
            told = longer
    size = _HEADLINE if text_width(ui, headline, _HEADLINE, "black") < room.width else 26
    above = paragraph_size(ui, headline, room.width, size, "black")[1]
    below = paragraph_size(ui, told, room.width, SMALL)[1] if told else 0
    box = _NEWS.move_to(height=max(_NEWS.height, above + below + 14 + _RIBBON * bool(last)))
    panel(ui, box, "washi")
    if last:
        panel(ui, ribbon := cut_top(box, _RIBBON + 6, -6), "vermilion")
        text(ui, last, inset(ribbon, 20, 0), 28, palette.SHELL, "black")
    room = around(box.center, room.width, above + below)
    paragraph(ui, headline, cut_top(room, above), size, ink, "black", "centre")
    if told:
        paragraph(ui, told, room, SMALL, palette.INK, align="centre")


def _draw_stake(ctx: DrawContext, line_up: LineUp) -> None:
    ui, plot = ctx.ui, line_up.sent.sides[0].plot
    if plot:
        ctx.reach(plot, _PLOT, None, focusable=False)
        ui.blit(head(ui, ctx.faces.front(ui, plot.card), _PLOT.width), _PLOT.center)
        ctx.laid.add(plot.id)
    elif line_up.stake:
        text(ui, UNKNOWN, _PLOT, 90, palette.PALE_GOLD, "black")
    else:
        prop(ui, "fight/swords", _PLOT.center, 116)
    if line_up.stake:
        ui.add(Spot("pot", _STAKE, tip=Reason("shinsengumi/fight.stake_tip"), focusable=False))
    words = line_up.stake or Reason("shinsengumi/fight.raid")
    text(ui, words, _STAKE, 34, palette.PALE_GOLD, "black")


def _draw_troop(
    ctx: DrawContext, line_up: LineUp, side: int, troop: Fighter, stand: Stand
) -> Stand | None:
    """Return where it is now, unless it is on its way out."""
    ui, decision, piece = ctx.ui, ctx.decision, troop.piece
    ctx.laid.add(piece.id)
    offered = decision is not None and piece in decision.candidates
    hot = ctx.reach(
        piece,
        stand.box,
        partial(decision.pick_from, [piece.id]) if decision and offered else None,
        focusable=offered,
    )
    waiting = troop not in line_up.sent.sides[side].troops
    move = staging.motion(ctx, line_up.combat, side, troop, stand)
    origin = (stand.x - stand.facing * _MARCH, stand.y, 0) if ctx.beat.event else None
    target = (stand.x, stand.y, _WAITING if waiting else 1)
    x, y, alpha = ui.glide(("figure", piece.id), target, 0.28, origin=origin)
    x, y = x + stand.facing * move.across, y + move.down
    if hot and offered:
        glow(ui, (x, y), 130 * stand.size, palette.PALE_GOLD)
    art, crest = ctx.faces.front(ui, piece.card), ctx.view.seats[troop.home].crest
    stance = "limp" if waiting or _given_up(ctx, troop) else move.stance
    puppet = Puppet(art, piece.card.kind == "hime", crest, stand.facing, stand.size, stance)
    ui.blit(_leaning(ui, puppet, move.lean), (x, y), min(1, alpha + 0.3 * waiting) * move.alpha)
    return stand._replace(x=x, y=y) if move.alpha == 1 and not waiting else None


def _given_up(ctx: DrawContext, troop: Fighter) -> bool:
    decision = ctx.decision
    lost = decision and decision.question.kind in ("losses", "stun", "blast")
    return bool(decision and lost and troop.piece.id in decision.picked)


def _leaning(ui: Canvas, puppet: Puppet, lean: float) -> Surface:
    upright, angle = puppets.sprite(ui, puppet), -puppet.facing * 6 * round(lean / 6)
    if not angle:
        return upright
    if abs(angle) > 24 or not (store.peek((upright, angle)) or not ui.hurried):
        return pygame.transform.rotate(upright, angle)  # too fleeting to keep, or to smooth
    return store.get((upright, angle), lambda: pygame.transform.rotozoom(upright, angle, 1))


def _draw_marks(ctx: DrawContext, line_up: LineUp, side: int, troop: Fighter, stand: Stand) -> None:
    """Stars above the stunned, and a mark on the robe of one that is picked or would fall."""
    ui, decision, piece = ctx.ui, ctx.decision, troop.piece
    then = next((one for one in line_up.reckoned.sides[side].troops if one.piece == piece), None)
    if troop.stunned or (then and then.stunned):
        above = (stand.x - 34 * stand.facing * stand.size * troop.stunned, stand.box.top)
        prop(ui, "fight/stars", above, 96 * stand.size)
    width = max(32, 56 * stand.size)
    if decision and piece.id in chain(decision.picked, *decision.pledges.values()):
        prop(ui, "fight/cross" if _given_up(ctx, troop) else "fight/tick", stand.shoulder, width)
    elif not then:
        prop(ui, "fight/blast", stand.shoulder, 1.3 * width)

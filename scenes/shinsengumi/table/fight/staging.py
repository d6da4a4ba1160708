"""What moves within a beat of a fight. With animation off, each shows its most telling moment."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.shinsengumi.rules.events import Befell, Decided, Fired, Opened, Retreated, Struck
from game.shinsengumi.rules.state import Combat, Fighter, Piece
from scenes.shinsengumi.heads import head, painted_head
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.fight.puppets import Stance
from scenes.shinsengumi.table.fight.ranks import GROUND, MIDDLE, Stand
from scenes.ui.draw import palette
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import glow
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.frame.stage import around
from scenes.ui.frame.tween import clamp, ease, mix, smooth

_IMPACT = 0.14  # seconds from the start of a strike
_SLASH, _BURST, _BLAST, _DUST, _RAISED = 230, 140, 200, 70, 180


class Motion(NamedTuple):
    """How far a figure is from standing guard in its place."""

    across: float = 0  # towards the enemy
    down: float = 0
    lean: float = 0  # degrees, towards the enemy
    stance: Stance = "guard"
    alpha: float = 1


_STUNNED = Motion(0, -4, -24, "limp")
_GONE = Motion(alpha=0)  # it has retreated


def motion(ctx: DrawContext, fight: Combat, side: int, troop: Fighter, stand: Stand) -> Motion:
    event, piece = ctx.beat.event, troop.piece
    far = abs(stand.x - MIDDLE)
    beaten = ctx.beat.victor == 1 - side
    if isinstance(event, Befell) and piece in event.pieces:
        return _GONE if beaten and not troop.stunned else _fate(ctx, event.fate, far)
    if troop.stunned:
        return _STUNNED
    match event:
        case Struck(_, strike) if ctx.beat.winding_up:
            t = ease(ctx.progress(0.25))
            if strike.side == side:
                return Motion(-22 * t, 0, -8 * t, "raised")
        case Struck(_, strike) if strike.side == side:
            return _lunge(ctx, far, leads=troop in fight.sides[side].standing[: strike.losses])
        case Struck(_, strike):
            t = _at(ctx, 0.45, _IMPACT + far / 6000, still=0.3)
            force = math.sin(math.pi * ease(t)) * min(2, 0.6 + 0.35 * strike.losses)
            return Motion(-24 * force, -6 * force, -10 * force)
        case Fired(_, source) if source == piece:
            return Motion(0, -40 * math.sin(math.pi * ctx.progress(0.3)), 0, "raised")
        case Retreated(seat) if fight.side_of(seat) == side:
            return _run(_at(ctx, 0.55, 0.1 - far / 7000, still=0.4), -1)
        case Decided(_, winner) if winner == side:
            t = ctx.progress(0.6, far / 4000)
            return Motion(0, -30 * abs(math.sin(math.tau * t)), 0, "raised")
    return _GONE if beaten else Motion()


def _at(ctx: DrawContext, seconds: float, delay: float = 0, *, still: float) -> float:
    return ctx.progress(seconds, delay) if ctx.ui.pace else still


def _lunge(ctx: DrawContext, far: float, *, leads: bool) -> Motion:
    """One troop charges home for each that the strike defeats. The rest only cheer them on."""
    out, back = ctx.progress(_IMPACT), _at(ctx, 0.26, _IMPACT + 0.3, still=0)
    reach = out * out * (1 - smooth(back))
    if not leads:
        return Motion(26 * reach, 0, 0, "raised" if back < 1 else "guard")
    across = (0.62 * far + 70) * reach
    return Motion(across, -26 * math.sin(math.pi * back), 14 * reach, "guard" if back else "thrust")


def _fate(ctx: DrawContext, fate: str, far: float) -> Motion:
    t = _at(ctx, 0.5, 0.25 if fate == "caught" else far / 9000, still=0.3)
    fading = clamp(4 - 4 * t)
    match fate:
        case "stun":
            shiver = 9 * math.sin(9 * math.pi * t) * (1 - t)
            return Motion(shiver, 14 * t, -24 * smooth(t), "limp")
        case "losses":
            return Motion(-150 * t, -240 * t + 330 * t * t, -100 * ease(t), "falling", fading)
        case "blast":
            return Motion(-260 * t, -220 * t, -400 * t, "falling", fading)
        case "caught":
            return Motion(0, -260 * t * t, 12 * math.sin(4 * math.pi * t), "falling", fading)
    return _run(t, -1 if fate == "slip_home" else 1)  # the spent run on, into the city


def _run(t: float, way: int) -> Motion:
    hop = -16 * abs(math.sin(5 * math.pi * t))
    stance: Stance = "guard" if way > 0 else "falling"
    return Motion(way * 460 * t * t, hop, way * 18 * clamp(5 * t), stance, clamp(3 - 3 * t))


def draw_effects(ctx: DrawContext, fight: Combat, placed: Sequence[dict[int, Stand]]) -> None:
    """Draw what flies about above the figures. `placed` is by side, and then by troop."""
    ui, event = ctx.ui, ctx.beat.event
    match event:
        case Struck(_, strike) if ctx.beat.winding_up:
            for troop in fight.sides[strike.side].standing[:6]:
                stand = placed[strike.side][troop.piece.id]
                tip = (stand.x + stand.facing * 50 * stand.size, stand.y - 92 * stand.size)
                prop(ui, "mood-pleased", tip, 48, alpha=_at(ctx, 0.15, 0.1, still=1))
        case Struck(_, strike):
            _draw_blow(ctx, list(placed[1 - strike.side].values()), strike.losses)
        case Opened(seat, Piece() as treasure):
            x, _ = _centre(placed[fight.side_of(seat)])
            t = ease(ctx.progress(0.25))
            shown = head(ui, ctx.faces.front(ui, treasure.card), _RAISED)
            glow(ui, place := (mix(x, MIDDLE, t), mix(600, 410, t)), 200, palette.PALE_GOLD, t)
            ui.blit(shown, place, clamp(0.3 + t))
        case Befell("caught"):
            place = (MIDDLE, mix(240, 410, ease(ctx.progress(0.2))))
            glow(ui, place, 200, palette.ASAGI)
            ui.blit(painted_head(ui, "_shinsengumi", _RAISED), place)
        case Fired(seat, source, effect) if effect.do in ("stun", "blast"):
            side = fight.side_of(seat)
            own = placed[side].get(source.id)
            start, end = own[:2] if own else (MIDDLE, 410), _centre(placed[1 - side])
            t = _at(ctx, 0.42, 0.1, still=0.5)
            place = (mix(start[0], end[0], t), mix(start[1], end[1], t) - 240 * t * (1 - t))
            glow(ui, place, 100, "#ff9a3a" if effect.do == "blast" else "#ffe27a")
            ui.blit(head(ui, ctx.faces.front(ui, source.card), 84), place)
        case Befell("blast" | "losses" as fate, _, pieces):
            everyone, t = placed[0] | placed[1], _at(ctx, 0.45, still=0.5)
            for stand in (everyone[piece.id] for piece in pieces[:8]):
                if fate == "blast":
                    prop(ui, "fight/blast", stand.chest, _BLAST, alpha=clamp(2 - 2 * t))
                else:
                    foot = (stand.x - 50 * stand.facing * t, GROUND - 24 - 14 * t)
                    prop(ui, "fight/dust", foot, _DUST, alpha=clamp(2 - 2 * t))


def _centre(side: dict[int, Stand]) -> Point:
    return sum(stand.x for stand in side.values()) / max(1, len(side)) or MIDDLE, GROUND - 100


def _draw_blow(ctx: DrawContext, struck: list[Stand], losses: int) -> None:
    """One cut for each troop that is lost, and their number."""
    ui, facing = ctx.ui, struck[0].facing
    for cut in range(min(losses, 6)):
        if 0 < (t := _at(ctx, 0.34, _IMPACT - 0.03 + 0.045 * cut, still=0.4)) < 1:
            place = (MIDDLE - facing * (130 + 64 * cut + 40 * ease(t)), GROUND - 105)
            angle = 0 if cut % 2 else 105
            prop(ui, "fight/slash", place, _SLASH, alpha=clamp(2.5 - 2.5 * t), angle=angle)
    if t := ctx.progress(0.2, _IMPACT):
        middle = (MIDDLE - facing * (150 + 40 * ease(t)), GROUND - 36)
        prop(ui, "fight/burst", middle, _BURST)
        text(ui, f"−{losses}", around(middle, 96, 70), 56, palette.SHELL, "black")


def rehearse(ui: Canvas) -> None:
    """Make the pictures of a clash ahead of the first one."""
    for name, width, angle in (("slash", _SLASH, 105), ("burst", _BURST, 0), ("dust", _DUST, 0)):
        prop(ui, f"fight/{name}", (0, 0), width, angle=angle)
    prop(ui, "fight/blast", (0, 0), _BLAST)

"""Like cards lie in one stack, which tells their number and whose they are."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect, Surface

from game.shinsengumi.rules.state import Held, Piece, Place
from scenes.shinsengumi.table import layout
from scenes.shinsengumi.table.board import motions
from scenes.shinsengumi.table.cards import badges
from scenes.shinsengumi.table.cards.badges import Badge
from scenes.shinsengumi.table.cards.icons import PATHS
from scenes.shinsengumi.table.cards.small_cards import Look
from scenes.shinsengumi.table.cards.sprites import flattened, zoomed
from scenes.shinsengumi.table.draw_context import DrawContext, Shown
from scenes.ui.draw import palette
from scenes.ui.draw.cards import Light, Pose, card_in_flight
from scenes.ui.draw.panels import halo
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Point
from scenes.ui.frame.surfaces import store

T = TypeVar("T")


class Marks(NamedTuple):
    """How a stack is shown, beyond its card."""

    light: Light = "plain"
    muted: tuple[int, ...] = ()  # the indices of the effects that do nothing here
    seat: int | None = None  # whose crest it wears
    picked: int | None = None  # how many of it, if it is on offer
    note: Badge | None = None  # across its picture
    shift: Point = (0, 0)  # a lunge or a flinch
    bare: bool = False


def stacked(things: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    """Gather like things, in the order that each kind first comes."""
    alike: dict[Hashable, list[T]] = {}
    for thing in things:
        alike.setdefault(key(thing), []).append(thing)
    return list(alike.values())


def by_card(piece: Piece) -> str:
    return piece.card.key


def draw_stack(
    ctx: DrawContext,
    cards: Sequence[Shown],
    box: FRect,
    marks: Marks,
    action: Action | None = None,
    *,
    home: Place | None = None,
    focusable: bool = True,
) -> None:
    """Draw the cards on their way to `box`. The stack's spot is that of its first card."""
    ui, top = ctx.ui, cards[0]
    hot = ctx.reach(top, box, action, focusable=focusable)
    standing = [one for one in cards if one.id not in ctx.falling]
    target = Pose(box.centerx, box.centery - 10 * bool(marks.picked), box.width)
    poses = {ctx.glide(one, target, home): one for one in standing}
    flying = bool(poses) and target not in poses
    if not (sprite := ctx.small_cards.sprite(ui, look_of(top, box, marks), may_wait=flying)):
        return
    for pose, shown in poses.items():
        centre = (pose.x + marks.shift[0], pose.y + marks.shift[1])
        if pose.width > 1.5 * box.width and shown.card and _was_held_up(ctx, shown):
            card_in_flight(ui, ctx.faces.front(ui, shown.card), pose, layout.SPOTLIGHT, "lit")
        elif abs((zoom := pose.width / box.width) - 1) > 0.02:
            ui.blit(zoomed(ui, sprite, zoom, zoom), centre)
        else:
            now = box.move_to(center=centre)
            if hot or marks.light == "lit":
                halo(ui, now, spread=14)
            if len(standing) > 1:  # the edge of the card beneath
                with ui.clipped(FRect(now.left - 8, now.bottom - 10, now.width + 20, 26)):
                    ui.blit(sprite, (centre[0] + 1, centre[1] + 7))
            ui.blit(sprite, centre)
            _draw_marks(ctx, now, len(standing), marks, top)
    if count := len(cards) - len(standing):
        motions.fall(ctx, sprite, box, count)


def offer_stack(
    ctx: DrawContext, troops: Sequence[Piece], box: FRect, marks: Marks, home: Place
) -> None:
    """Draw a stack that the deciding person picks from. Each click takes one more."""
    decision = ctx.decision
    assert decision
    ids = [troop.id for troop in troops]
    picked = sum(troop in decision.picked for troop in ids)
    left_home = decision.picked and not decision.question.n
    light: Light = "lit" if picked else "dim" if left_home else marks.light
    marks = marks._replace(light=light, picked=picked)
    draw_stack(ctx, troops, box, marks, partial(decision.pick_from, ids), home=home)


def look_of(shown: Shown, box: FRect, marks: Marks) -> Look:
    kind = shown.kind if isinstance(shown, Held) else shown.card.kind
    return Look(shown.card, kind, box.size, marks.muted, marks.light == "dim", marks.bare)


def tag(ui: Canvas, badge: Badge) -> Surface:
    """Return a badge as one sprite."""

    def draw(sheet: Canvas, box: FRect) -> None:
        badges.draw_badge(sheet, badge, (box.left + 1, box.centery))

    ui.texts.append("".join(part for part in badge.parts if part not in PATHS))
    return store.get(
        ("tag", badge, ui.scale),
        lambda: flattened(ui, (badges.badge_width(ui, badge) + 2, badges.HEIGHT + 2), draw),
    )


def _was_held_up(ctx: DrawContext, shown: Shown) -> bool:
    moved = ctx.beat.moved.get(shown.id)
    return bool(moved and moved.source.zone in ("deck", "resolving"))


def _draw_marks(ctx: DrawContext, box: FRect, count: int, marks: Marks, top: Shown) -> None:
    ui, secret = ctx.ui, isinstance(top, Held) and top.secret and bool(top.card)
    parts = (*["secret"] * secret, *[f"×{count}"] * (count > 1))
    if marks.picked == 0 and (box.width > 130 or not parts):
        parts = ("unpicked", *parts)
    corner = Badge(parts, palette.SHELL, palette.INK) if parts else None
    if marks.picked:
        share = [f"{marks.picked}/{count}"] * (count > 1)
        ticked = ["picked"] * (box.width > 130 or not share)
        corner = Badge((*ticked, *share), palette.VERMILION)
    right = box.right + 3
    if marks.seat is not None:
        ctx.crest(marks.seat, (right - 17, box.top + 13), 36)
        right -= 35
    elif top.card and top.card.kind == "plot":
        right -= 42  # its points are in the corner
    if corner:
        sprite = tag(ui, corner)
        ui.blit(sprite, (max(box.left + 20, right - sprite.width / ui.scale / 2), box.top + 11))
    if marks.note:
        ui.blit(tag(ui, marks.note), (box.centerx, box.top + min(54, box.height / 2)))

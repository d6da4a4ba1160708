"""Like cards lie in one stack, which tells their number."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from pygame import FRect, Surface

from game.shinsengumi.rules.state import Held, Piece, owner_of
from scenes.shinsengumi.table import layout
from scenes.shinsengumi.table.cards import small_cards
from scenes.shinsengumi.table.cards.small_cards import Look
from scenes.shinsengumi.table.cards.spread import GAP, Lettering, Placed, spread
from scenes.shinsengumi.table.cards.sprites import zoomed
from scenes.shinsengumi.table.cards.tags import tag
from scenes.shinsengumi.table.draw_context import DrawContext, Shown
from scenes.ui.draw import palette
from scenes.ui.draw.cards import Light, Pose, card_in_flight
from scenes.ui.draw.layout import cut_left
from scenes.ui.draw.panels import halo
from scenes.ui.draw.shapes import polyline
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action

T = TypeVar("T")
_BACK = 154  # the width of a face-down card


class Offer(NamedTuple):
    """What may be done with a stack."""

    action: Action | None = None
    light: Light = "plain"
    picked: int | None = None  # how many of it, if its cards are to be ticked


def stacked(things: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    """Gather like things, in the order that each kind first comes."""
    alike: dict[Hashable, list[T]] = {}
    for thing in things:
        alike.setdefault(key(thing), []).append(thing)
    return list(alike.values())


def by_card(piece: Piece) -> str:
    return piece.card.key


def lettering_of(ui: Canvas, shown: Shown) -> Lettering:
    """A troop that is out of its deck has no more use for its `drawn` effects."""
    times = shown.card.times if shown.card else ()
    spent = [at for at, when in enumerate(times) if when == "drawn"]
    return small_cards.lettering(
        ui, shown.card, shown.kind if isinstance(shown, Held) else shown.card.kind, spent
    )


def look_of(shown: Shown, placed: Placed, *, dim: bool = False) -> Look:
    kind = shown.kind if isinstance(shown, Held) else shown.card.kind
    back = 0 if shown.card else owner_of(shown.id)
    return Look(shown.card, kind, placed.box.size, placed.plate, dim, back)


def places(ui: Canvas, stacks: Sequence[Sequence[Shown]], room: FRect) -> list[Placed]:
    """Face-down cards have little to say, so they stand narrow on the left."""
    room, tops = room.copy(), [stack[0] for stack in stacks]
    hidden = [lettering_of(ui, top) for top in tops if not top.card]
    backs = spread(ui, hidden, cut_left(room, len(hidden) * _BACK, GAP if hidden else 0))
    fronts = spread(ui, [lettering_of(ui, top) for top in tops if top.card], room)
    spare = fronts[0].box.left - room.left if fronts else room.width / 2
    moved, rest = (one._replace(box=one.box.move(spare, 0)) for one in backs), iter(fronts)
    return [next(rest if top.card else moved) for top in tops]


def draw_stack(ctx: DrawContext, cards: Sequence[Shown], placed: Placed, offer: Offer) -> None:
    """Draw the cards on their way to their place. The stack's spot is that of its first card."""
    ui, top, box = ctx.ui, cards[0], placed.box
    hot = ctx.reach(top, box, offer.action, default=offer.light == "lit" and offer.picked is None)
    standing = [one for one in cards if one.id not in ctx.falling]
    target = Pose(box.centerx, box.centery, box.width)
    poses = {ctx.glide(one, target): one for one in standing}
    look = look_of(top, placed, dim=offer.light == "dim")
    sprite = small_cards.sprite(ui, ctx.faces, look, at_once=ctx.first)
    for pose, shown in poses.items():
        if shown.card and _is_leaving_the_showcase(ctx, shown, pose):
            card_in_flight(ui, ctx.faces.front(ui, shown.card), pose, layout.SPOTLIGHT, "lit")
        elif abs((zoom := pose.width / box.width) - 1) > 0.04:
            ui.blit(zoomed(ui, sprite, zoom, zoom), pose[:2])
        else:
            now = box.move_to(center=pose[:2])
            if hot or offer.light == "lit":
                halo(ui, now, spread=14)
            if len(standing) > 1:  # the edge of the card beneath
                with ui.clipped(FRect(now.left - 8, now.bottom - 4, now.width + 20, 20)):
                    ui.blit(sprite, (now.centerx + 1, now.centery + 7))
            ui.blit(sprite, now.center)
            small_cards.draw_words(ui, look, tuple(now))
            _draw_count(ui, placed._replace(box=now), len(standing), offer.picked, top)
    if len(standing) < len(cards):
        _draw_fall(ctx, sprite, look, box)


def _is_leaving_the_showcase(ctx: DrawContext, shown: Shown, pose: Pose) -> bool:
    moved = ctx.beat.moved.get(shown.id)
    shown_to_all = moved and moved.source.zone in ("deck", "resolving")
    return bool(shown_to_all and layout.SHOWCASE.collidepoint(pose[:2]))


def _draw_count(ui: Canvas, placed: Placed, count: int, picked: int | None, top: Shown) -> None:
    """It sits in a corner of the picture, clear of the face and of the words."""
    box, many = placed.box, f"×{count}" * (count > 1)
    corner, share = (box.right + 2, box.top + 10), 1
    if placed.plate.sideways:
        corner, share = (box.left - 2, box.bottom - 16), 0
    elif top.card and top.card.is_troop:  # their pictures leave this corner empty
        corner, share = (box.left - 2, box.top + 10), 0
    if picked:
        tag(ui, f"{picked}/{count}" * (count > 1), corner, "vermilion", "picked", share)
    elif picked == 0:
        tag(ui, many, corner, "washi", "unpicked", share)
    elif isinstance(top, Held) and top.secret and top.card:
        tag(ui, many, corner, "lacquer", "secret", share)
    elif many:
        tag(ui, many, corner, "washi", share=share)


def _draw_fall(ctx: DrawContext, sprite: Surface, look: Look, box: FRect) -> None:
    """Cross a card out, and let it drop."""
    ui = ctx.ui
    t = ctx.progress(0.4, 0.35) if ui.pace else 0
    now = box.move(0, 90 * t * t)
    with ui.faded(1 - t):
        ui.blit(sprite, now.center)
        small_cards.draw_words(ui, look, tuple(now))
        x, y = now.left + min(now.size) / 2, now.top + 44
        for colour, width in ((palette.SHELL, 14), (palette.VERMILION, 9)):
            for way in (30, -30):
                polyline(ui, [(x - way, y - 30), (x + way, y + 30)], colour, width)

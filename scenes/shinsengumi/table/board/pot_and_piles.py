"""The pot, each seat's deck and discards, and the cards on their way to and from them."""

from functools import partial

from pygame import FRect

from game.reason import Reason
from game.shinsengumi.rules.events import Scored
from game.shinsengumi.rules.state import points_of
from scenes.shinsengumi.table import layout
from scenes.shinsengumi.table.board import motions
from scenes.shinsengumi.table.board.plaques import Inspect
from scenes.shinsengumi.table.board.stacks import Marks, by_card, draw_stack, stacked, tag
from scenes.shinsengumi.table.cards.badges import Badge
from scenes.shinsengumi.table.cards.icons import icon
from scenes.shinsengumi.table.cards.small_cards import Look
from scenes.shinsengumi.table.cards.sprites import zoomed
from scenes.shinsengumi.table.draw_context import TUCKED, DrawContext
from scenes.ui.draw import palette
from scenes.ui.draw.cards import Pose, card, card_in_flight, fan, pile_edges, slot
from scenes.ui.draw.layout import CAPTION, cut_right, inset
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Spot
from scenes.ui.frame.stage import around
from scenes.ui.frame.steady import repeat, steady
from scenes.ui.widgets.buttons import label

_IN_FLIGHT = (110, 150)


def draw_pot(ctx: DrawContext, inspect: Inspect) -> None:
    ui, pot, box = ctx.ui, ctx.view.pot, layout.tray(len(ctx.areas))
    look = partial(inspect, 0, "pot") if pot else None
    ui.add(Spot("pot", box, look, tip=Reason("shinsengumi/table.tip.pot")))
    _draw_tray(ui, tuple(box), points_of(pot), empty=not pot)
    room = inset(box, 28, box.height * 0.15)
    cut_right(room, 88)
    stacks = stacked(pot, by_card)[-5:]
    size = (room.height * 0.74, room.height)
    for stack, place in zip(
        stacks, layout.places(len(stacks), room, size, centred=True), strict=True
    ):
        draw_stack(ctx, stack, place, Marks(bare=True), look, focusable=False)


@steady
def _draw_tray(ui: Canvas, place: tuple[float, ...], points: int, *, empty: bool) -> None:
    box = FRect(place)
    prop(ui, "tray", box.center, box.width)
    room = inset(box, 24, 20)
    line = around(cut_right(room, 92).center, 92, 40)
    text(ui, Reason("shinsengumi/table.pot.name"), line.move(0, -45), 25, palette.PALE_GOLD)
    text(ui, points, line, 60, palette.PALE_GOLD, "black")
    text(
        ui,
        Reason("shinsengumi/table.pot.points", n=points),
        line.move(0, 44),
        22,
        palette.PALE_GOLD,
    )
    if empty:
        words = inset(room, 14, 0)
        paragraph(
            ui,
            Reason("shinsengumi/table.pot.empty"),
            words,
            22,
            palette.PINK,
            align="centre",
            middle=True,
        )


def draw_piles(ctx: DrawContext, seat: int, inspect: Inspect, draw: Action | None) -> None:
    """Draw a seat's deck and discards. `draw` is what a click does, if this seat may draw now."""
    society = ctx.view.societies[seat]

    def both() -> None:
        _draw_deck(ctx, seat, draw)
        _draw_discards(ctx, seat, inspect)

    piles = (society.deck_size, len(society.discard), *(top.id for top in society.discard[-1:]))
    repeat(ctx.ui, (ctx.faces, seat, piles, draw and ctx.decision), both)


def _draw_deck(ctx: DrawContext, seat: int, draw: Action | None) -> None:
    ui, area, size = ctx.ui, ctx.areas[seat], ctx.view.societies[seat].deck_size
    deck, tip = (
        area.deck,
        Reason("shinsengumi/table.tip.draw" if draw else "shinsengumi/table.tip.deck", n=size),
    )
    ui.add(
        Spot(f"deck:{seat}", _reach(deck, area.roomy), draw, tip=tip, focusable=False, quiet=True)
    )
    if size:
        pile_edges(ui, deck, size if area.roomy else 1)
        card(ui, ctx.faces.back, deck, "lit" if draw else "plain")
    if area.roomy:
        below = (deck.x + 2, deck.box.bottom + 6)
        label(
            ui,
            below,
            Reason("shinsengumi/table.seat.deck", n=size),
            size=CAPTION,
            style="washi" if draw else "lacquer",
        )
    else:
        _draw_size(ui, deck, size)


def _draw_discards(ctx: DrawContext, seat: int, inspect: Inspect) -> None:
    ui, area, pile = ctx.ui, ctx.areas[seat], ctx.view.societies[seat].discard
    pose = area.discard
    look, tip = (
        partial(inspect, seat, "discard"),
        Reason("shinsengumi/table.tip.discards", n=len(pile)),
    )
    ui.add(Spot(f"discard:{seat}", _reach(pose, area.wide), look, tip=tip, focusable=False))
    if area.wide:
        slot(ui, pose)
        pile_edges(ui, pose, len(pile))
    if pile:
        top, size = pile[-1].card, (pose.width // 1, pose.box.height // 1)
        small = Look(top, top.kind, size, dim=area.wide, bare=True)
        if sprite := ctx.small_cards.sprite(ui, small, may_wait=True):
            ui.blit(sprite, pose[:2])
    elif area.wide:
        text(ui, "捨", pose.box, 64, palette.OCHRE, "brush")
    else:
        icon(ui, "discarded", (pose.x, pose.y - 6), 32, palette.OCHRE)
    if area.wide:
        label(
            ui,
            (pose.x, pose.box.bottom + 6),
            Reason("shinsengumi/table.seat.discards", n=len(pile)),
            size=CAPTION,
        )
    else:
        _draw_size(ui, pose, len(pile))


def _reach(pile: Pose, labelled: bool) -> FRect:
    """Return a pile's spot, which takes in the label beneath it."""
    return pile.box.inflate(14, 28).move(0, 10) if labelled else pile.box.inflate(6, 16)


def _draw_size(ui: Canvas, pile: Pose, size: int) -> None:
    ui.blit(tag(ui, Badge((str(size),))), (pile.x, pile.box.bottom - 2))


def draw_held_up(ctx: DrawContext) -> None:
    """Show everyone the card that was drawn, and those that are taking effect or about to."""
    ui, decision, event = ctx.ui, ctx.decision, ctx.beat.event
    if isinstance(event, Scored):
        motions.sweep(ctx, event)
    elif decision and (source := decision.question.source):
        # A card that asks something must leave every field and plaque in view.
        box = around(layout.tray(len(ctx.areas)).center, *layout.FIGHT_CARD)
        draw_stack(ctx, [source], box, Marks("lit"))
    else:
        shown, middle = ctx.held_up[-3:], layout.SPOTLIGHT
        poses = fan(len(shown), middle.box.inflate(620, 0), middle.width, gap=20)
        for piece, pose in zip(shown, poses, strict=True):
            now = ctx.glide(piece, pose)
            art = ctx.faces.front(ui, piece.card) if now.facing > 0 else ctx.faces.back
            card_in_flight(ui, art, now, pose, "lit")


def draw_put_away(ctx: DrawContext, spread: set[int]) -> None:
    """Fly to its seat's plaque each card that has just gone where this frame does not show it."""
    ui = ctx.ui
    for moved in ctx.beat.moved.values():
        piece, target = moved.piece, moved.target
        if piece.id in spread or piece.id in ctx.laid or target.zone == "scored":
            continue
        anchor = ctx.anchor(target)
        pose = ctx.glide(piece, Pose(anchor.x, anchor.y, TUCKED))
        if pose.width > _IN_FLIGHT[0] * 1.6:
            card_in_flight(ui, ctx.faces.front(ui, piece.card), pose, layout.SPOTLIGHT, "lit")
        elif pose.width > anchor.width + 2:
            look = Look(piece.card, piece.card.kind, _IN_FLIGHT, bare=True)
            if sprite := ctx.small_cards.sprite(ui, look, may_wait=True):
                zoom = pose.width / _IN_FLIGHT[0]
                ui.blit(zoomed(ui, sprite, zoom, zoom), pose[:2])

"""The pot, each seat's deck and discards, and the cards on their way to and from them."""

from functools import partial

from pygame import FRect

from game.shinsengumi.events import Scored
from game.shinsengumi.state import points_of
from scenes.shinsengumi.table import close_up, layout
from scenes.shinsengumi.table.badges import Badge
from scenes.shinsengumi.table.draw_context import TUCKED, DrawContext
from scenes.shinsengumi.table.icons import icon
from scenes.shinsengumi.table.plaques import Inspect
from scenes.shinsengumi.table.small_cards import Look
from scenes.shinsengumi.table.sprites import zoomed
from scenes.shinsengumi.table.stacks import Marks, by_card, draw_stack, stacked, tag
from scenes.shinsengumi.wording import says
from scenes.ui import palette
from scenes.ui.canvas import Canvas, around, steady
from scenes.ui.cards import Pose, card, card_in_flight, fan, pile_edges
from scenes.ui.layout import CAPTION, cut_right, inset
from scenes.ui.pictures import prop
from scenes.ui.shapes import disc
from scenes.ui.spot import Action, Spot
from scenes.ui.text import paragraph, text
from scenes.ui.tween import mix, smooth
from scenes.ui.widgets import label

_IN_FLIGHT = (110, 150)
_SWEEP_AFTER = 0.85  # seconds for which the scored plots are held up
_COINS = 9


def draw_pot(ctx: DrawContext, inspect: Inspect) -> None:
    ui, pot, box = ctx.ui, ctx.view.pot, layout.tray(len(ctx.areas))
    look = partial(inspect, 0, "pot") if pot else None
    ui.add(Spot("pot", box, look, tip=says("tip.pot")))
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
    text(ui, says("pot.name"), line.move(0, -45), 25, palette.PALE_GOLD)
    text(ui, points, line, 60, palette.PALE_GOLD, "black")
    text(ui, says("pot.points", n=points), line.move(0, 44), 22, palette.PALE_GOLD)
    if empty:
        words = inset(room, 14, 0)
        paragraph(ui, says("pot.empty"), words, 22, palette.PINK, align="centre", middle=True)


def draw_deck(ctx: DrawContext, seat: int, draw: Action | None) -> None:
    """`draw` is what a click does, if this seat may draw now."""
    ui, area, size = ctx.ui, ctx.areas[seat], ctx.view.societies[seat].deck_size
    deck, tip = area.deck, says("tip.draw" if draw else "tip.deck", n=size)
    ui.add(
        Spot(f"deck:{seat}", deck.box.inflate(6, 16), draw, tip=tip, focusable=False, quiet=True)
    )
    if size:
        pile_edges(ui, deck, size if area.roomy else 1)
        card(ui, ctx.faces.back, deck, "lit" if draw else "plain")
    if area.roomy:
        below = (deck.x + 2, deck.box.bottom + 6)
        label(
            ui, below, says("seat.deck", n=size), size=CAPTION, style="washi" if draw else "lacquer"
        )
    else:
        _draw_size(ui, deck, size)


def draw_discards(ctx: DrawContext, seat: int, inspect: Inspect) -> None:
    ui, pose, pile = ctx.ui, ctx.areas[seat].discard, ctx.view.societies[seat].discard
    look, tip = partial(inspect, seat, "discard"), says("tip.discards", n=len(pile))
    ui.add(Spot(f"discard:{seat}", pose.box.inflate(6, 16), look, tip=tip, focusable=False))
    if pile:
        top = pile[-1].card
        small = Look(top, top.kind, (pose.width, pose.box.height // 1), bare=True)
        ui.blit(ctx.small_cards.sprite(ui, small), pose[:2])
    else:
        icon(ui, "discarded", (pose.x, pose.y - 6), 32, palette.OCHRE)
    _draw_size(ui, pose, len(pile))


def _draw_size(ui: Canvas, pile: Pose, size: int) -> None:
    ui.blit(tag(ui, Badge((str(size),))), (pile.x, pile.box.bottom - 2))


def draw_held_up(ctx: DrawContext) -> None:
    """Show everyone the card that was drawn, and those that are taking effect or about to."""
    ui, decision, event = ctx.ui, ctx.decision, ctx.beat.event
    box = around((layout.SPOTLIGHT.x, layout.SPOTLIGHT.y - 90), *close_up.SIZE)
    if decision and decision.verb == "use" and decision.card and decision.card.card:
        ui.add(Spot("chosen", box, decision.cancel, focusable=False))
        close_up.draw_close_up(ui, ctx.faces, decision.card.card, box)
        return
    shown, scored = ctx.held_up[-4:], event if isinstance(event, Scored) else None
    if decision and (source := decision.question.source):
        shown = [source]
    # A card that asks for a rival must leave every plaque in view.
    middle = Pose(*layout.tray(len(ctx.areas)).center, 150) if decision else layout.SPOTLIGHT
    poses = fan(len(shown), middle.box.inflate(620, 0), middle.width, gap=20)
    for place, (piece, pose) in enumerate(zip(shown, poses, strict=True)):
        now = ctx.glide(piece, pose)
        if scored and ui.pace:
            t = smooth(ctx.progress(0.4, _SWEEP_AFTER + 0.07 * place))
            end = _purse(ctx, scored.seat)
            now = Pose(*(mix(a, b, t) for a, b in zip(now, end, strict=True)))
            if t == 1:
                continue
        art = ctx.faces.front(ui, piece.card) if now.facing > 0 else ctx.faces.back
        card_in_flight(ui, art, now, pose, "lit")
        if decision:
            ctx.reach(piece, pose.box, None)
    if scored:
        _draw_coins(ctx, scored.seat)
        above = (middle.x, middle.box.top - 20)
        with ui.faded(1 - ctx.progress(0.3, _SWEEP_AFTER + 0.2) if ui.pace else 1):
            label(ui, above, says("scored", n=scored.points), size=40, style="vermilion")


def _purse(ctx: DrawContext, seat: int) -> Pose:
    plaque = ctx.plaque(seat)
    return Pose(plaque.right - 46, plaque.centery, TUCKED)


def _draw_coins(ctx: DrawContext, seat: int) -> None:
    """They follow the plots to the scorer's points, each by a curve of its own."""
    start, end = layout.SPOTLIGHT, _purse(ctx, seat)
    for coin in range(_COINS):
        if 0 < (t := ctx.progress(0.45, _SWEEP_AFTER - 0.1 + 0.04 * coin)) < 1:
            bow = 4 * t * (1 - t) * (coin * 53 % 240 - 120)
            centre = (
                mix(start.x, end.x, smooth(t)) + bow,
                mix(start.y, end.y, smooth(t)) - abs(bow),
            )
            disc(ctx.ui, centre, 17, palette.OCHRE)
            icon(ctx.ui, "points", centre, 32, palette.PALE_GOLD)


def draw_put_away(ctx: DrawContext, spread: set[int]) -> None:
    """Fly to its seat's plaque each card that has just gone where this frame does not show it."""
    ui = ctx.ui
    for moved in ctx.beat.moved.values():
        piece, target = moved.piece, moved.target
        if piece.id in spread or piece.id in ctx.laid or target.zone == "scored":
            continue
        anchor = ctx.anchor(target)
        if (pose := ctx.glide(piece, Pose(anchor.x, anchor.y, TUCKED))).width > anchor.width + 2:
            if pose.width > _IN_FLIGHT[0] * 1.4:
                art = ctx.faces.front(ui, piece.card)
                card_in_flight(ui, art, pose, layout.SPOTLIGHT, "lit")
            else:
                look = Look(piece.card, piece.card.kind, _IN_FLIGHT, bare=True)
                zoom = pose.width / _IN_FLIGHT[0]
                ui.blit(zoomed(ui, ctx.small_cards.sprite(ui, look), zoom, zoom), pose[:2])

"""The seat on show, large: its face and name, and its troops or those that it must pick from."""

from functools import partial

from pygame import FRect

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.cards.model import NO_WORDS
from game.shinsengumi.rules.state import Piece
from scenes.shinsengumi.table.asking.decision import Decision
from scenes.shinsengumi.table.board.stacks import Offer, by_card, draw_stack, places, stacked
from scenes.shinsengumi.table.cards.tags import shortened
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.layout import ACTOR, FIELD
from scenes.shinsengumi.table.portraits import portrait
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, CAPTION, cut_bottom, cut_left, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.text import text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.steady import steady
from scenes.ui.widgets.buttons import label

_PLATE = 84


def draw_field(ctx: DrawContext) -> None:
    ui, seat, decision = ctx.ui, ctx.seat, ctx.decision
    if decision and decision.question.kind == "target":
        seat = decision.against[0]  # it is their troops that the choice turns on
    picking = decision if decision and "pick" in decision.question.verbs else None
    troops = picking.candidates if picking else ctx.view.societies[seat].field
    _draw_actor(ctx, seat, picking)
    if not troops:
        label(ui, FIELD.center, Reason("shinsengumi/table.seat.no_troops"), size=BODY)
    stacks = stacked(troops, by_card)
    away = {piece.id for piece in ctx.held_up}  # a card that is being shown keeps its place free
    spread = places(ui, stacks, FIELD)
    if picking:  # so that they are not taken for the field
        whole = spread[0].box.unionall([one.box for one in spread])
        panel(ui, whole.inflate(160, 12).clip(FIELD.inflate(12, 12)), "indigo")
    for stack, placed in zip(stacks, spread, strict=True):
        if here := [troop for troop in stack if troop.id not in away]:
            draw_stack(ctx, here, placed, _offer(decision, here) if decision else Offer())


def _offer(decision: Decision, stack: list[Piece]) -> Offer:
    if "pick" in decision.question.verbs:
        ids = [troop.id for troop in stack]
        picked = sum(troop in decision.picked for troop in ids)
        return Offer(partial(decision.pick_from, ids), "lit" if picked else "plain", picked)
    held = next((held for held in decision.abilities if held.id == stack[0].id), None)
    if not (held and decision.offers(held)):
        return Offer()
    picked_one = 1 if decision.has_chosen(stack) else None
    lit = picked_one or decision.wants(held)
    return Offer(partial(decision.take, held), "lit" if lit else "plain", picked_one)


def _draw_actor(ctx: DrawContext, seat: int, picking: Decision | None) -> None:
    room, society = ACTOR.copy(), ctx.view.cards_of(seat).name
    face = cut_left(room, room.height, -22)
    caption: Wordable = "" if society == NO_WORDS else society
    if picking:
        caption = Reason(f"shinsengumi/table.pick.{picking.question.kind}")
    _draw_plate(ctx.ui, tuple(cut_bottom(room, _PLATE).move(0, -6)), ctx.names[seat], caption)
    portrait(ctx, seat, face)


@steady
def _draw_plate(ui: Canvas, place: tuple[float, ...], name: Wordable, caption: Wordable) -> None:
    panel(ui, FRect(place))
    room = inset(FRect(place), 12, 9)
    cut_left(room, 6)
    if caption and text_width(ui, caption, CAPTION) <= room.width:
        text(ui, caption, cut_bottom(room, 28), CAPTION + 2, palette.PALE_GOLD)
    text(ui, shortened(ui, name, room.width), room, 32, palette.SHELL, "black")

"""The hand of the seat on show."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.reason import Reason
from game.shinsengumi.rules.state import Held
from scenes.shinsengumi.table.asking.decision import Decision
from scenes.shinsengumi.table.board.stacks import Offer, draw_stack, places, stacked
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.ui.draw.layout import SMALL
from scenes.ui.widgets.buttons import label


def stacks_in(hand: Iterable[Held]) -> list[list[Held]]:
    """Face-down cards come first, stacked by their kind, which is all that anyone knows of them.

    A known copy lies over a secret one, as it is played first (rule 5).
    """
    ordered = sorted(hand, key=lambda held: (bool(held.card), held.kind, held.secret))
    return stacked(ordered, lambda held: held.card.key if held.card else held.kind)


def draw_hand(ctx: DrawContext, room: FRect) -> None:
    ui, decision = ctx.ui, ctx.decision
    away = {piece.id for piece in ctx.held_up}
    hand = ctx.view.hand(ctx.seat)
    if decision and decision.card and decision.verb == "operate":
        hand = tuple(held for held in hand if held.id != decision.card.id)  # it is in the street
    if not (stacks := stacks_in(hand)):
        label(ui, room.center, Reason("shinsengumi/table.hand.empty"), size=SMALL, style="dull")
    for stack, placed in zip(stacks, places(ui, stacks, room), strict=True):
        if here := [held for held in stack if held.id not in away]:
            draw_stack(ctx, here, placed, _offer(decision, here) if decision else Offer())


def _offer(decision: Decision, stack: list[Held]) -> Offer:
    held = stack[0]
    if not decision.offers(held):
        return Offer(None if held.card else decision.peek)
    picked = 1 if decision.has_chosen(stack) else None
    lit = picked or decision.wants(held)
    return Offer(partial(decision.take, held), "lit" if lit else "plain", picked)

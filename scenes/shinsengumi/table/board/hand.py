"""The hand at the near edge, and the small buttons over it."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.reason import Reason
from game.shinsengumi.rules.state import Held, Place
from scenes.shinsengumi.table import layout
from scenes.shinsengumi.table.asking.decision import Decision
from scenes.shinsengumi.table.board.stacks import Marks, draw_stack, stacked
from scenes.shinsengumi.table.dialogs.folding_screen import draw_byobu
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.ui.draw.layout import CAPTION, cut_left, inset
from scenes.ui.draw.panels import pill
from scenes.ui.draw.text import text
from scenes.ui.frame.spot import Action
from scenes.ui.widgets.buttons import button


def stacks_in(hand: Iterable[Held]) -> list[list[Held]]:
    """Plots come first. A known copy lies over a secret one, as it is played first (rule 5).

    Face-down cards never stack: that would tell which are the same.
    """
    ordered = sorted(hand, key=lambda held: (held.kind, held.secret))
    return stacked(ordered, lambda held: held.card.key if held.card else held.id)


def draw_hand(ctx: DrawContext, seat: int, room: FRect, *, first: bool = False) -> None:
    """A hand flies in from its plaque, except in a table's `first` frame, which is a slow one."""
    ui, decision = ctx.ui, ctx.decision
    decision = decision if decision and decision.question.seat == seat else None
    away = {piece.id for piece in ctx.held_up}
    away |= {decision.card.id} if decision and decision.card and ctx.seats_aside else set()
    stacks = stacks_in(ctx.view.hand(seat))
    for stack, box in zip(stacks, layout.places(len(stacks), room, layout.HAND_CARD), strict=True):
        if not (here := [held for held in stack if held.id not in away]):
            continue
        marks, action = _offered(decision, here) if decision else (Marks(), None)
        draw_stack(ctx, here, box, marks, action, home=None if first else Place("hand", seat))
    tag = layout.HAND_TAG.copy()
    pill(ui, tag)
    ctx.crest(seat, cut_left(tag, 40).center, 44)
    words = Reason(
        "shinsengumi/table.hand.of" if stacks else "shinsengumi/table.hand.empty",
        name=ctx.names[seat],
    )
    text(ui, words, inset(tag, 10, 0), CAPTION + 2, align="left")


def _offered(decision: Decision, stack: list[Held]) -> tuple[Marks, Action | None]:
    held = stack[0]
    if not decision.offers(held):
        return Marks(), None if held.card else decision.peek
    # Only a card that answers the question in hand is lit; an action may be any of them.
    wanted = {"": decision.question.kind != "action", "raid": False}.get(decision.verb, True)
    wanted &= (held.kind == "plot") == (decision.verb == "operate")
    picked = int(decision.has_chosen(stack)) if wanted and decision.verb == "use" else None
    return Marks("lit" if wanted else "plain", picked=picked), partial(decision.take, held)


def draw_hand_buttons(ctx: DrawContext, decision: Decision) -> None:
    ui, view = ctx.ui, ctx.view
    room = layout.HAND_TAG.move(layout.HAND_TAG.width + 10, 0).inflate(0, 6)
    room.width = layout.HAND.right - room.left
    if view.seat is None and any(view.societies[seat].secrets for seat in ctx.deciders):
        box, words = cut_left(room, 250, 10), Reason("shinsengumi/table.hand.secrets")
        button(ui, "secrets", box, words, decision.peek, "indigo", size=22, keys=("s",))
        if ui.is_hot("secrets") and not ui.hurried:  # it is too large to keep ready at all times
            with ui.faded(0):
                draw_byobu(ui)
    if decision.question.switches:
        words = Reason(
            "shinsengumi/table.switch.hide"
            if decision.switching
            else "shinsengumi/table.switch.show"
        )
        toggle = partial(setattr, decision, "switching", not decision.switching)
        button(ui, "switches", cut_left(room, 250), words, toggle, size=22, keys=("w",))

"""The troops on a seat's field."""

from functools import partial

from game.reason import Reason
from game.shinsengumi.rules.state import Piece
from scenes.shinsengumi.table import layout
from scenes.shinsengumi.table.board.plaques import Inspect
from scenes.shinsengumi.table.board.stacks import Marks, by_card, draw_stack, stacked
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.ui.draw.layout import CAPTION
from scenes.ui.draw.text import Align, text

_FAINT = "#b9a78c"


def draw_field(ctx: DrawContext, seat: int, inspect: Inspect) -> None:
    area, decision = ctx.areas[seat], ctx.decision
    stacks = stacked(ctx.view.societies[seat].field, by_card)
    if not stacks:
        line = area.field.move_to(height=area.height / 2).move(96 * (not area.roomy), 0)
        align: Align = "centre" if area.wide else "left"
        text(
            ctx.ui,
            Reason("shinsengumi/table.seat.no_troops"),
            line,
            CAPTION + 2,
            _FAINT,
            align=align,
        )
    able = {held.id: held for held in decision.abilities} if decision else {}
    # A card that is being shown to all keeps its place free.
    away = {piece.id for piece in ctx.held_up}
    boxes = layout.places(len(stacks), area.field, area.card, centred=area.wide)
    for stack, box in zip(stacks, boxes, strict=True):
        if not (here := [troop for troop in stack if troop.id not in away]):
            continue
        marks = Marks(muted=spent_effects(here[0]))
        if decision and (held := able.get(here[0].id)) and decision.offers(held):
            if decision.verb == "use":
                marks = marks._replace(light="lit", picked=int(decision.has_chosen(here)))
            draw_stack(ctx, here, box, marks, partial(decision.take, held))
        else:
            draw_stack(ctx, here, box, marks, partial(inspect, seat, "field"), focusable=False)


def spent_effects(troop: Piece) -> tuple[int, ...]:
    """Return the indices of the effects that worked once, when the troop was drawn."""
    return tuple([at for at, when in enumerate(troop.card.times) if when == "drawn"])

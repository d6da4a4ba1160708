"""Getting ready, in quiet frames, for what a click may show. None of it is seen."""

from collections.abc import Callable, Hashable, Iterator
from copy import copy
from dataclasses import replace
from functools import partial

from game.shinsengumi.rules.state import around
from scenes.shinsengumi.table import layout
from scenes.shinsengumi.table.asking import peek
from scenes.shinsengumi.table.asking.decision import Decision
from scenes.shinsengumi.table.board.field import draw_field
from scenes.shinsengumi.table.board.hand import draw_hand
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.fight import fight_view
from scenes.ui.draw import card_masters
from scenes.ui.draw.cards import card
from scenes.ui.draw.panels import panel
from scenes.ui.draw.text import paragraph_size
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.rehearsal import Part, Rehearsal

DrawPlay = Callable[[Decision, Canvas], object]  # the table as it is during a decision


class WarmUp:
    """It works from the view alone, so nothing that it readies can give a hidden card away."""

    def __init__(self) -> None:
        self._rehearsal = Rehearsal()
        self._prepared: Hashable = None

    def go_on(self, ctx: DrawContext, beat: int, draw_play: DrawPlay, *, touched: bool) -> None:
        """Call it last in a frame. A window that is not yet `touched` does no more than it must."""
        ui, view = ctx.ui, ctx.view
        if self._prepared != (ctx.faces, ui.language):
            self._prepared = (ctx.faces, ui.language)
            decks = map(view.cards_of, range(len(view.seats)))
            card_masters.prepare(ctx.faces.front(ui, one) for deck in decks for one in deck.cards)
        if touched and ctx.decision:
            self._rehearsal.go_on(ui, beat, partial(_parts, ctx, ctx.decision, draw_play))


def _parts(ctx: DrawContext, decision: Decision, draw_play: DrawPlay) -> Iterator[Part]:
    back = ctx.faces.back(ctx.seat)
    yield partial(card, art=back, pose=layout.SPOTLIGHT, light="lit")  # a draw starts so
    yield partial(panel, box=layout.SHOWCASE, notch=16)
    yield partial(_compose_deck, ctx)
    if decision.has_backs:
        yield peek.rehearse
    yield partial(paragraph_size, value=ctx.names, width=1)  # Japanese loads the line breaker
    yield from fight_view.rehearsals()
    if decision.question.kind == "action" and "raid" in decision.question.verbs:
        (raid := copy(decision)).cancel()
        raid.begin_raid()
        yield partial(draw_play, raid)
    yield partial(_lay_out, ctx, around(ctx.view.seats, ctx.view.turn)[1])


def _compose_deck(ctx: DrawContext, ui: Canvas) -> None:
    """Any card of the set may be drawn next, and composing it would take most of a click."""
    for one in ctx.view.cards_of(ctx.view.turn).cards:
        card_masters.compose_ahead(ctx.faces.front(ui, one), ui.px(layout.SPOTLIGHT.width))


def _lay_out(ctx: DrawContext, seat: int, ui: Canvas) -> None:
    """The next seat's cards come as soon as this turn is over."""
    ahead = replace(ctx, ui=ui, seat=seat, decision=None, laid=set())
    draw_field(ahead)
    draw_hand(ahead, layout.CARDS)

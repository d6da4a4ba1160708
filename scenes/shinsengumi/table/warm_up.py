"""Getting ready, in quiet frames, for the fight that a click may start. None of it is seen."""

from collections.abc import Callable, Hashable, Iterator
from copy import copy
from functools import partial

from scenes.shinsengumi.table import layout
from scenes.shinsengumi.table.asking.decision import Decision
from scenes.shinsengumi.table.board import plaques
from scenes.shinsengumi.table.cards import small_cards
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.fight import fight_view
from scenes.ui.draw import card_masters
from scenes.ui.draw.cards import card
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
        if touched:
            self._rehearsal.go_on(ui, (beat, bool(ctx.decision)), partial(_parts, ctx, draw_play))


def _parts(ctx: DrawContext, draw_play: DrawPlay) -> Iterator[Part]:
    yield partial(card, art=ctx.faces.back, pose=layout.SPOTLIGHT, light="lit")  # a draw starts so
    yield partial(paragraph_size, value=ctx.names, width=1)  # Japanese loads the line breaker
    yield from fight_view.rehearsals()
    standings = [plaques.standing(ctx.view, *each) for each in enumerate(ctx.names)]
    yield partial(plaques.rehearse, standings=standings)
    if (decision := ctx.decision) and decision.question.kind == "action":
        for verb, begin in (("raid", Decision.begin_raid), ("operate", Decision.begin_operation)):
            if verb in decision.question.verbs:
                begin(begun := copy(decision))
                yield partial(draw_play, begun)
    yield partial(_compose_hands, ctx)


def _compose_hands(ctx: DrawContext, ui: Canvas) -> None:
    """Another person's hand comes to the near edge as soon as they are asked something."""
    for seat, society in zip(ctx.view.seats, ctx.view.societies, strict=True):
        for piece in () if seat.level else society.hand:
            card_masters.compose_ahead(ctx.faces.front(ui, piece.card), ui.px(small_cards.SOURCE))

"""What a click on the table may show next, as the parts of a rehearsal. None of it is seen."""

from collections.abc import Callable, Iterator
from copy import copy
from functools import partial

from assets.cards.pixels import CardArt
from game.shinsengumi.rules.state import State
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
from scenes.ui.frame.rehearsal import Part

DrawPlay = Callable[[Decision, Canvas], object]  # the table as it is during a decision


def parts(ctx: DrawContext, state: State, draw_play: DrawPlay) -> Iterator[Part]:
    if deck := state.decks[state.turn]:
        for art in (ctx.faces.back, ctx.faces.front(ctx.ui, deck[-1])):
            yield partial(_hold_up, art)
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


def _hold_up(art: CardArt, ui: Canvas) -> None:
    if card_masters.ready(ui, art, ui.px(layout.SPOTLIGHT.width)):
        card(ui, art, layout.SPOTLIGHT, "lit")


def _compose_hands(ctx: DrawContext, ui: Canvas) -> None:
    """Another person's hand comes to the near edge as soon as they are asked something."""
    for seat, society in zip(ctx.view.seats, ctx.view.societies, strict=True):
        for piece in () if seat.level else society.hand:
            card_masters.compose_ahead(ctx.faces.front(ui, piece.card), ui.px(small_cards.SOURCE))

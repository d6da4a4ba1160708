"""Puts the parts of the table together into a frame."""

from collections.abc import Callable
from typing import NamedTuple

from assets.wording.words import Wordable
from game.shinsengumi.rules.state import Fighter
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.table import layout, warm_up
from scenes.shinsengumi.table.asking.decision import Decision
from scenes.shinsengumi.table.board import hand, plaques, pot_and_piles
from scenes.shinsengumi.table.board.field import draw_field
from scenes.shinsengumi.table.cards.close_up import CloseUp
from scenes.shinsengumi.table.cards.small_cards import SmallCards
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.fight import fight_view
from scenes.shinsengumi.table.figures import Figures
from scenes.shinsengumi.table.script import Frame
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action


class Actions(NamedTuple):
    """What a click on a pile, a switch or the decider's deck does."""

    inspect: plaques.Inspect
    switch: Callable[[Fighter], None]
    draw: Action | None


class Drawing:
    """Draws the seats, the pot or a fight, and the hand. `nearest` sits at the bottom."""

    def __init__(self, table: Frame, nearest: int) -> None:
        self._table = table
        self._areas = layout.seat_areas(len(table.session.history.state.seats), nearest)
        self._close_up, self._small_cards = CloseUp(), SmallCards()
        self._figures: Figures | None = None
        self._seen = False  # it has had its first frame
        self._warm_up = warm_up.WarmUp()
        self.take_up_art()

    def take_up_art(self) -> None:
        """The art in use may have changed while another scene was in front."""
        self.faces = self._small_cards.faces = Faces()

    def context(
        self, ui: Canvas, names: list[Wordable], decision: Decision | None, holder: int
    ) -> DrawContext:
        timeline = self._table.timeline
        if not (self._figures and self._figures.hold_for(names)):
            self._figures = Figures(self._table, names, holder)
        line_up = self._figures.line_up(decision)
        aside = bool(line_up or (decision and "pick" in decision.question.verbs))
        return DrawContext(
            ui=ui,
            beat=timeline.shown,
            since=timeline.since,
            names=names,
            decision=decision,
            faces=self.faces,
            small_cards=self._small_cards,
            close_up=self._close_up,
            areas=self._areas,
            seats_aside=aside,
            hands_on=self._table.script.hands_on,
        )

    def draw(self, ctx: DrawContext, holder: int, actions: Actions) -> None:
        seats, decision, figures = range(len(self._areas)), ctx.decision, self._figures
        assert figures
        if line_up := figures.line_up(decision):
            fight_view.draw_combat(ctx, line_up, actions.switch)
        elif ctx.seats_aside:
            fight_view.draw_pick(ctx)
        else:
            pot_and_piles.draw_pot(ctx, actions.inspect)
            for seat in seats:
                draw_field(ctx, seat, actions.inspect)
        in_hand = {held.id for held in ctx.view.hand(holder)}
        pot_and_piles.draw_put_away(ctx, in_hand | {piece.id for piece in ctx.held_up})
        for seat in seats:
            tag = figures.tag(ctx, seat)
            plaques.draw_plaque(ctx, seat, figures.standings[seat], actions.inspect, tag)
            if not ctx.seats_aside:
                own = decision and decision.question.seat == seat
                pot_and_piles.draw_piles(ctx, seat, actions.inspect, actions.draw if own else None)
        room = layout.HAND.copy()
        if not ctx.hands_on:
            room.width = layout.REPLAY_CONTROLS.left - room.left - 12
        hand.draw_hand(ctx, holder, room, first=not self._seen)

    def draw_over(self, ctx: DrawContext, draw_play: warm_up.DrawPlay) -> None:
        """Draw what floats above all the rest, and use a quiet frame to get ready for more."""
        assert self._figures
        table, decision = self._table, ctx.decision
        if not ctx.seats_aside:
            pot_and_piles.draw_held_up(ctx)
        moment = (table.timeline.count, decision and (decision.progress,), *ctx.names)
        band = layout.BAND if self._figures.line_up(decision) else None
        self._close_up.draw(ctx.ui, self.faces, moment, band)
        self._seen = True
        self._warm_up.go_on(ctx, table.timeline.count, draw_play, touched=table.app.idle.touched)

"""Puts the parts of the table together into a frame."""

from collections.abc import Callable

from assets.wording.words import Wordable
from game.shinsengumi.rules.state import Zone
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.table import layout, warm_up
from scenes.shinsengumi.table.asking import free_text, muster
from scenes.shinsengumi.table.asking.decision import Decision
from scenes.shinsengumi.table.board import showcase
from scenes.shinsengumi.table.board.field import draw_field
from scenes.shinsengumi.table.board.hand import draw_hand
from scenes.shinsengumi.table.board.pot import draw_pot
from scenes.shinsengumi.table.board.seats import draw_seat
from scenes.shinsengumi.table.board.unfolded import Unfolded
from scenes.shinsengumi.table.cards.close_up import CloseUp
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.fight.fight_view import draw_fight
from scenes.shinsengumi.table.figures import Claims, Figures
from scenes.shinsengumi.table.kyoto.scoring import draw_scoring, is_scoring
from scenes.shinsengumi.table.kyoto.skyline import draw_kyoto, has_fallen
from scenes.shinsengumi.table.script import Frame
from scenes.ui.draw.layout import cut_left
from scenes.ui.frame.canvas import Canvas


class Drawing:
    """Draws the seats, the street and the hand."""

    def __init__(self, table: Frame, look_through: Callable[[int, Zone], None]) -> None:
        self._table, self._look_through = table, look_through
        self._close_up, self._unfolded = CloseUp(), Unfolded()
        self._figures: Figures | None = None
        self._pointed_at: int | None = None
        self._warm_up = warm_up.WarmUp()
        self._first = True
        self.faces = Faces.at(table.session.history.setup)

    def context(
        self, ui: Canvas, names: list[Wordable], decision: Decision | None, seat: int
    ) -> DrawContext:
        timeline, hands_on = self._table.timeline, self._table.script.hands_on
        beat, since = timeline.shown, timeline.since
        match = self._table.session.history.setup.match
        return DrawContext(
            ui,
            beat,
            since,
            names,
            decision,
            seat,
            self.faces,
            self._close_up,
            hands_on,
            self._first,
            match.earlier if match else (),
        )

    def claims(self, names: list[Wordable], decision: Decision | None) -> Claims:
        if not (self._figures and self._figures.hold_for(names)):
            self._figures = Figures(self._table, names)
        return self._figures.claims(decision)

    def draw(self, ctx: DrawContext, claims: Claims, *, peeking: bool) -> None:
        scoring = is_scoring(ctx.beat)
        ctx.ui.headroom = layout.SEATS.bottom  # the forecast and the showcase lower it
        draw_kyoto(ctx)
        if claims.line_up:
            draw_fight(ctx, claims.line_up)
        elif not scoring:
            draw_pot(ctx, lambda: self._look_through(ctx.seat, "pot"))
            draw_field(ctx)
        if not peeking:
            self._draw_near_edge(ctx, claims)
        if not claims.line_up:
            if not (scoring or has_fallen(ctx.beat)):  # it would hide what befalls the city
                showcase.draw_showcase(ctx)
            showcase.draw_put_away(ctx)
        self._pointed_at = None
        for seat, standing in enumerate(claims.standings):
            if draw_seat(ctx, seat, standing, lambda seat: self._look_through(seat, "field")):
                self._pointed_at = seat
        if scoring:
            draw_scoring(ctx)

    def draw_over(self, ctx: DrawContext, draw_play: warm_up.DrawPlay, peek: str) -> None:
        """Draw what floats above all the rest, and use a quiet frame to get ready for more."""
        table, decision, self._first = self._table, ctx.decision, False
        moment = (table.timeline.count, decision and decision.progress, peek, *ctx.names)
        self._unfolded.draw(ctx, self._pointed_at, moment)
        self._close_up.draw(ctx.ui, self.faces, moment)
        self._warm_up.go_on(ctx, table.timeline.count, draw_play, touched=table.app.idle.touched)

    def _draw_near_edge(self, ctx: DrawContext, claims: Claims) -> None:
        room, decision, question = layout.CARDS.copy(), ctx.decision, ctx.view.question
        if question and question.kind == "by_hand" and question.effect:
            room.width = layout.DISCARDS.left - room.left - 12
            if claims.line_up:  # otherwise the showcase has the words
                free_text.draw_slip(ctx.ui, question.effect.text, room)
            else:
                draw_hand(ctx, room)
            return
        if decision and len(claims.senders) > 1:
            muster.draw_muster(ctx, decision, claims.senders, room)
            return
        if decision and claims.senders:
            muster.draw_muster(ctx, decision, claims.senders, cut_left(room, muster.ALONE, 12))
        draw_hand(ctx, room)

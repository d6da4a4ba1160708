"""Puts the parts of the table together into a frame, and keeps what is slow to work out."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.rules import legal
from game.shinsengumi.rules.state import Fighter
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.table import layout, warm_up
from scenes.shinsengumi.table.asking.decision import Decision
from scenes.shinsengumi.table.board import hand, plaques, pot_and_piles, recap
from scenes.shinsengumi.table.board.field import draw_field
from scenes.shinsengumi.table.cards.badges import Badge
from scenes.shinsengumi.table.cards.close_up import CloseUp
from scenes.shinsengumi.table.cards.small_cards import SmallCards
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.fight import fight_view
from scenes.shinsengumi.table.fight.line_up import LineUp, line_up, verdict
from scenes.shinsengumi.table.script import Frame
from scenes.ui.draw import card_masters, palette
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.rehearsal import Rehearsal
from scenes.ui.frame.spot import Action

_WON, _LOST = "#1d6b4b", palette.CRIMSON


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
        self._moment: Hashable = None  # the beat and the answer that the rest were worked out for
        self._line_up: LineUp | None = None
        self._line_ups: dict[Hashable, LineUp | None] = {}  # of this beat, by answer
        self._beat = -1
        self._standings: list[plaques.Standing] = []
        self._raids: dict[int, tuple[bool, Wordable]] = {}
        self._changes: list[Badge | None] = []
        self._seen = False  # it has had its first frame
        self._rehearsal = Rehearsal()
        self.take_up_art()

    def take_up_art(self) -> None:
        """The art in use may have changed while another scene was in front."""
        self.faces = self._small_cards.faces = Faces()
        self._prepared: Hashable = None

    def context(
        self, ui: Canvas, names: list[Wordable], decision: Decision | None, holder: int
    ) -> DrawContext:
        timeline = self._table.timeline
        beat = timeline.shown
        if timeline.count != self._beat or [one.name for one in self._standings] != names:
            self._beat, self._raids, self._line_ups = timeline.count, {}, {}
            self._standings = [plaques.standing(beat.view, *each) for each in enumerate(names)]
            history = self._table.session.history
            self._changes = [
                None if timeline.busy else recap.change(history, holder, seat)
                for seat in range(len(names))
            ]
        answer = decision and (decision.progress,)
        self._moment = (timeline.count, answer, *names)
        if answer not in self._line_ups:
            hands_on = self._table.script.hands_on
            self._line_ups[answer] = line_up(beat, decision, names, hands_on=hands_on)
        self._line_up = self._line_ups[answer]
        aside = bool(self._line_up or (decision and "pick" in decision.question.verbs))
        return DrawContext(
            ui=ui,
            beat=beat,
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
        seats, decision = range(len(self._areas)), ctx.decision
        if self._line_up:
            fight_view.draw_combat(ctx, self._line_up, actions.switch)
        elif ctx.seats_aside:
            fight_view.draw_pick(ctx)
        else:
            pot_and_piles.draw_pot(ctx, actions.inspect)
            for seat in seats:
                draw_field(ctx, seat, actions.inspect)
        in_hand = {held.id for held in ctx.view.hand(holder)}
        pot_and_piles.draw_put_away(ctx, in_hand | {piece.id for piece in ctx.held_up})
        for seat in seats:
            tag = self._tag(ctx, seat)
            plaques.draw_plaque(ctx, seat, self._standings[seat], actions.inspect, tag)
            if not ctx.seats_aside:
                own = decision and decision.question.seat == seat
                pot_and_piles.draw_piles(ctx, seat, actions.inspect, actions.draw if own else None)
        room = layout.HAND.copy()
        if not ctx.hands_on:
            room.width = layout.REPLAY_CONTROLS.left - room.left - 12
        hand.draw_hand(ctx, holder, room, first=not self._seen)

    def draw_over(self, ctx: DrawContext, draw_play: warm_up.DrawPlay) -> None:
        """Draw what floats above all the rest, and use a quiet frame to get ready for more."""
        ui = ctx.ui
        if not ctx.seats_aside:
            pot_and_piles.draw_held_up(ctx)
        self._close_up.draw(ui, self.faces, self._moment, layout.BAND if self._line_up else None)
        self._seen = True
        if self._prepared != ui.language:
            self._prepared = ui.language
            decks = [ctx.view.cards_of(seat) for seat in range(len(self._areas))]
            card_masters.prepare(self.faces.front(ui, one) for deck in decks for one in deck.cards)
        table = self._table
        if table.app.idle.touched:  # a window that is only opened should do no more than it must
            parts = partial(warm_up.parts, ctx, table.session.history.state, draw_play)
            self._rehearsal.go_on(ui, (self._beat, bool(ctx.decision)), parts)

    def _tag(self, ctx: DrawContext, seat: int) -> Badge | None:
        """Return the tag on a plaque: how a raid would go, who is supposed to block, or news."""
        ui, decision = ctx.ui, ctx.decision
        if not (decision and seat in decision.choosable):
            return None if ctx.seats_aside else self._changes[seat]
        if decision.verb == "raid":
            if seat not in self._raids:
                if ui.hurried and not ui.afford("forecasts", 1):
                    ui.animate()
                    return None
                self._raids[seat] = verdict(ctx.view, legal.write("raid", seat))
            won, words = self._raids[seat]
            return Badge((ui.say(words),), _WON if won else _LOST)
        if seat not in decision.against:
            return None
        words = Reason(
            "shinsengumi/table.role.named"
            if decision.question.kind == "target"
            else "shinsengumi/table.role.supposed"
        )
        return Badge((ui.say(words),), palette.VERMILION)

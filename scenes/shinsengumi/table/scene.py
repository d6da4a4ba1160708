"""The table of Gyosatsu Shinsengumi. It draws one shared view, and offers the rules' moves."""

from collections.abc import Iterable, Sequence

from assets.cards.deck import load_deck
from assets.wording.shinsengumi_log import log_line
from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.analysis.forecast import Pledges
from game.shinsengumi.record import GAME
from game.shinsengumi.rules import engine
from game.shinsengumi.rules.state import Position, State, View, Zone
from saves.games.marks import ORDINARY
from saves.shinsengumi.company import CompanyFile
from saves.shinsengumi.policy import ShinsengumiSession
from scenes.manager import Manager
from scenes.navigation import Page
from scenes.shinsengumi.adviser.hints import Hints
from scenes.shinsengumi.back_to_editor import way_back
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.pack_question import ask_if_in_doubt
from scenes.shinsengumi.table import animation, layout
from scenes.shinsengumi.table.animation import Beat
from scenes.shinsengumi.table.asking import free_text, prompt_bar
from scenes.shinsengumi.table.asking.auto_answers import block_moves, foregone
from scenes.shinsengumi.table.asking.carrying import Carrying
from scenes.shinsengumi.table.asking.choice_buttons import Choice, draw_choices
from scenes.shinsengumi.table.asking.choices import choices
from scenes.shinsengumi.table.asking.decision import Decision, Deeds, deciders
from scenes.shinsengumi.table.asking.peek import Peek
from scenes.shinsengumi.table.asking.stop_box import draw_stop_box
from scenes.shinsengumi.table.board import side_top
from scenes.shinsengumi.table.board.remark_bubble import RemarkBubble
from scenes.shinsengumi.table.board.side_log import SideLog
from scenes.shinsengumi.table.computers import Computers
from scenes.shinsengumi.table.dialogs.log import Log
from scenes.shinsengumi.table.dialogs.party_act import PartyAct
from scenes.shinsengumi.table.dialogs.piles import Piles
from scenes.shinsengumi.table.dialogs.switches import Switches, switchable
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.drawing import Drawing
from scenes.shinsengumi.table.figures import Claims
from scenes.shinsengumi.table.key_list import KEYS, PEEKING
from scenes.shinsengumi.table.script import Frame, TableScript
from scenes.shinsengumi.wording import addressed, at_the_end
from scenes.ui.draw.layout import SMALL, cut_top
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.timeline import Step
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import Answer


class Table(Frame):
    """The script makes it an ordinary game, the guided round or a replay."""

    keys: Sequence[tuple[str, Reason]] = KEYS
    least_pace = 0.6  # with animation off nothing flies, but each beat must still be readable
    script: TableScript

    def __init__(self, app: Manager, session: ShinsengumiSession, script: TableScript) -> None:
        ours = session.marks.mode == ORDINARY  # elsewhere, a rival may merely share a king's name
        self._kings = CompanyFile(app.notices).load().kings if ours else []
        self._bubble = RemarkBubble(session.history)
        super().__init__(app, session, script)
        self.timeline.jump(self.at_rest()._replace(moved={}))
        if session.history.setup.open_hands:
            self.keys = [one for one in self.keys if one[1] != PEEKING]
        self.decision: Decision | None = None
        self.peek = Peek(app, session.view)
        self._hints = Hints(self, script, self.peek)
        self._deeds = Deeds(self._play, self.peek.begin, self._to_the_end, self._block)
        self._seat = self.people[0] if self.people else 0  # whose cards are laid out
        self._drawing = Drawing(self, self._look_through)
        self._log = SideLog(session.history, self.naming)
        self._computers = Computers(self, script)
        self._auto = self._computers.for_people
        setup = session.history.setup
        self._unasked = setup.decks or (setup.cards,)  # about their art
        self._way_back = way_back(app, setup) if ours and script.hands_on else None
        self._think()

    @property
    def people(self) -> list[int]:
        """The seats that people have now. What the screen may show always follows these."""
        return [at for at, seat in enumerate(self.session.history.state.seats) if not seat.level]

    @property
    def names(self) -> list[Wordable]:
        return self.naming(self.session.history.state)

    @property
    def waiting(self) -> bool:
        """A move is being shown, or a computer has yet to make one."""
        return self.timeline.busy or self._computers.deciding

    @property
    def stopping(self) -> bool:
        return self._auto.stopping

    @property
    def claims(self) -> Claims:
        return self._drawing.claims(self.names, self.decision)

    def naming(self, position: Position) -> list[Wordable]:
        if self.script.hands_on:
            return addressed(position.seats, self._kings)
        return at_the_end(position, ())  # today's kings may not have been kings then

    def at_rest(self) -> Beat:
        history = self.session.history
        events = history.events[history.cursor - 1] if history.cursor else ()
        return animation.at_rest(self._view_of(history.state), events)

    def steps(self, start: int) -> Iterable[Step[Beat]]:
        history = self.session.history
        for at in range(start, history.cursor):
            yield from animation.steps(history, at, self._view_of)

    def moved(self) -> None:
        super().moved()
        self._think()

    def show_ending(self) -> None:
        from scenes.shinsengumi.ceremony.crowning import Crowning

        assert self.session.ending
        self.app.go(Crowning(self.app, self.session.ending))

    def menu(self) -> list[Answer]:
        screens = self.app.screens
        seats = Answer("seats", Reason("shinsengumi/seats.menu"), self._ask_for_seats)
        switches = Answer("switches", Reason("shinsengumi/table.switch.title"), self._open_switches)
        return [
            *([switches] if self.session.history.state.combat else []),
            *([seats] if self.session.mode.counts and not self.session.ending else []),
            Answer("new_game", Reason("common/title.new_game"), screens.shinsengumi.new_game),
        ]

    def pages(self) -> Sequence[Page]:
        from scenes.shinsengumi import guide

        setup = self.session.history.setup
        return guide.pages(self.app, setup.cards, setup.decks)

    def shown(self) -> None:
        self.peek.end()
        self._drawing.faces = Faces.at(self.session.history.setup)  # the art may have changed

    def closed(self) -> None:
        self._computers.stop()
        self._hints.close()
        super().closed()

    def hurry(self) -> None:
        if self.waiting:
            self.app.controls.guard.keep_to_seen()
            self._computers.hurry()
        super().hurry()

    def escape(self) -> None:
        decision = self.decision
        if self.peek.stage:
            self.peek.end()
        elif self._hints.showing:
            self._hints.close()
        elif decision and decision.question.kind != "send" and (decision.card or decision.verb):
            decision.cancel()
        else:
            super().escape()

    def key(self, name: str) -> None:
        if name == "w" and self.script.hands_on and self.session.history.state.combat:
            self._open_switches()
        super().key(name)

    def update(self, ui: Canvas) -> None:
        super().update(ui)
        if unasked := self._unasked:
            self._unasked = ()
            ask_if_in_doubt(self.app, (load_deck(GAME, deck) for deck in unasked))
        if self._ask_for_act():
            return
        self._computers.update(ui)
        view = self.timeline.shown.view
        if self.waiting or not (question := view.question) or question.seat not in self.people:
            self.decision = None
        elif self.decision and self.decision.question == question:
            self.decision.view = view  # a troop was switched: what is picked stays picked
        else:
            pledges, on_auto = self._auto.pledges, self._auto.fights_for(question.seat)
            self.decision = Decision(view, question, self._deeds, pledges, on_auto=on_auto)
        if self.decision and not self.script.offer(self.decision):
            self.decision = None
        self.peek.update(ui, self.decision)
        self._hints.update(self.decision)
        self._seat = self._seat_on_show()

    def draw_table(self, ui: Canvas) -> None:
        ctx = self._draw_play(self.decision, ui)
        self._draw_side(ctx)
        self.script.annotate(ui, self.peek.stage)
        self.peek.draw(ctx)
        self._hints.draw(ui)
        self._drawing.draw_over(ctx, self._draw_play, self.peek.stage)

    def _draw_play(self, decision: Decision | None, ui: Canvas) -> DrawContext:
        names = self.names
        ctx = self._drawing.context(ui, names, decision, self._seat)
        claims = self._drawing.claims(names, decision)
        first_spot = len(ui.spots)
        self._drawing.draw(ctx, claims, peeking=bool(self.peek.stage))
        if self.peek.stage:
            del ui.spots[first_spot:]  # the table is only to be looked at
        elif decision and claims.prompt:
            drawn = ui.spots[first_spot:]
            self._draw_question(ctx, decision, claims.prompt)
            if decision.question.kind == "by_hand":
                Carrying(self.app, ctx, decision).draw(drawn)
        elif self.waiting or not self.script.hands_on:
            prompt_bar.draw_waiting(ctx)
        return ctx

    def _draw_question(self, ctx: DrawContext, decision: Decision, words: Reason) -> None:
        box, asked = layout.PROMPT, list(decision.pledges or deciders(decision.question))
        if self._auto.turned:
            words = Reason("shinsengumi/table.ask.turned", question=words)
        if len(self.people) > 1 and len(asked) == 1:
            words = Reason("shinsengumi/table.ask.named", name=ctx.names[asked[0]], question=words)
        if decision.has_backs:
            box = box.move_to(width=layout.PEEK.left - box.left - 8)
        prompt_bar.draw_prompt(ctx, asked, words, "washi", box)
        if decision.has_backs:
            self.peek.draw_button(ctx)
        draw_choices(ctx.ui, self._choices(decision))

    def _draw_side(self, ctx: DrawContext) -> None:
        ui, hands_on, timeline, box = ctx.ui, ctx.hands_on, self.timeline, self.script.log.copy()
        first_spot = len(ui.spots)
        possible = hands_on and self._last_choice() is not None
        side_top.draw(ui, self, self._take_back if possible else None)
        shows_log = self.script.shows_log and not self._hints.showing
        if self.script.advises and self.people and not self._hints.showing:
            self._hints.draw_button(ui)
            cut_top(box, layout.HINT.height, 8)
        if shows_log and (back := self._way_back) and back.action:
            place = cut_top(box, layout.HINT.height, 8)
            button(ui, back.id, place, back.label, back.action, size=SMALL)
        if shows_log:
            if hands_on and self.people and self.claims.line_up:
                box = box.move_to(height=layout.STOP.top - box.top - 8)
                draw_stop_box(ui, self._toggle_stopping, ticked=self._auto.stopping)
            self._bubble.draw(ctx, box)
            self._log.draw(ui, box, timeline.count, timeline.shown.told, self.open_log)
        if self.peek.stage:
            del ui.spots[first_spot:]

    def _seat_on_show(self) -> int:
        """It is whoever decides or acts. Through a combat, a person's hand stays in its place."""
        beat = self.timeline.shown
        view = beat.view
        if decision := self.decision:
            return decision.laid_out if decision.question.kind == "by_hand" else decision.seat
        if view.winner is not None:
            return view.winner
        if not view.combat:
            return view.question.seat if view.question else getattr(beat.event, "seat", view.turn)
        if view.question and not (self.people and self.script.hands_on):
            return view.question.seat
        return self.people[0] if len(self.people) == 1 and self.script.hands_on else self._seat

    def _view_of(self, state: State) -> View:
        """One person alone sees their own secrets. Otherwise the screen shows what all may see."""
        if self.script.shows_secrets:
            state = engine.with_secrets_shown(state)
        alone = len(self.people) == 1 and self.script.hands_on
        return engine.view(state, self.people[0] if alone else self.script.viewer)

    def _think(self) -> None:
        self._computers.think(self._view_of(self.session.history.state))

    def _choices(self, decision: Decision) -> list[Choice]:
        if decision.question.kind == "by_hand":
            return free_text.choices(self.app, decision, self.names, self._drawing.faces)
        offered = self.script.choices(choices(decision, self.names))
        if self._hints.showing:  # a tip would cover the adviser's buttons
            return [choice._replace(tip=None) for choice in offered]
        return offered

    def _play(self, *moves: str) -> None:
        if self.script.allows(moves):
            self.play(moves)

    def _block(self, pledges: Pledges) -> None:
        assert self.decision
        self._auto.pledge(self.decision.view, pledges)
        self._play(*block_moves(self.decision.view, pledges))

    def _to_the_end(self, move: str) -> None:
        assert self.decision
        self._auto.fight_to_the_end(self.decision.view, move)
        self._play(move)

    def _toggle_stopping(self) -> None:
        self._auto.stop_at_every_step(not self._auto.stopping)
        self._think()

    def _open_switches(self) -> None:
        if switchable(self.session.history.state):
            self.app.push(Switches(self, self._play))
        else:
            self.app.refuse(Reason("shinsengumi/table.switch.why"))

    def _last_choice(self) -> int | None:
        """Return where Take back would go: to a question that the table would really ask."""
        history = self.session.history
        within_reach = reversed(range(self.session.earliest, history.cursor))
        views = ((at, self._view_of(history.states[at])) for at in within_reach)
        stopping = self._auto.stopping
        return next((at for at, view in views if not foregone(view, stopping=stopping)), None)

    def _take_back(self) -> None:
        if (cursor := self._last_choice()) is not None:
            self.decision = None
            self._auto.forget()
            self.go_back(cursor)

    def _ask_for_seats(self) -> None:
        from scenes.shinsengumi.set_up.seat_change import SeatChange

        history = self.session.history
        earlier = [state.seats for state in history.states[: history.cursor + 1]]
        self.app.push(SeatChange(self.app, earlier, self._change_seats))

    def _change_seats(self, moves: list[str]) -> None:
        self.decision = None  # it may hold a card that is secret from now on
        self._auto.forget()
        history = self.session.history
        start = history.cursor
        self.play(moves)
        lines = [log_line(events[0], self.names) for events in history.events[start:]]
        if told := [self.app.ui.say(line.words) for line in lines if line]:
            self.app.toast("\n".join(told))

    def _ask_for_act(self) -> bool:
        """Under party rules, all play waits for an act that a card has asked for."""
        party = self.session.history.state.party
        if not (party and party.waiting and self.script.hands_on) or self.timeline.busy:
            return False
        self.decision, name = None, self.names[party.waiting.seat]
        self.app.push(PartyAct(self.app, party, name, self._drawing.faces, self._play))
        return True

    def _look_through(self, seat: int, zone: Zone) -> None:
        view, name = self.timeline.shown.view, self.names[seat]
        self.app.push(Piles(self.app, view, name, self._drawing.faces, seat, zone))

    def open_log(self) -> None:
        self.app.push(Log(self, self.naming, self._drawing.faces))

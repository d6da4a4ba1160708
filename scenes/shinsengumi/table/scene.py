"""The table of Gyosatsu Shinsengumi. It draws one shared view, and offers the rules' moves."""

from collections.abc import Iterable, Sequence
from functools import partial

from assets.wording.shinsengumi_log import log_line
from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.rules import engine, legal
from game.shinsengumi.rules.state import State, View, Zone
from saves.shinsengumi.company import CompanyFile
from saves.shinsengumi.policy import ShinsengumiSession
from scenes.manager import Manager
from scenes.navigation import Page
from scenes.shinsengumi.table import animation, top_buttons
from scenes.shinsengumi.table.animation import Beat
from scenes.shinsengumi.table.asking import free_text, prompt_bar
from scenes.shinsengumi.table.asking.auto_answers import foregone
from scenes.shinsengumi.table.asking.choice_buttons import Choice, draw_choices
from scenes.shinsengumi.table.asking.choices import choices, prompt
from scenes.shinsengumi.table.asking.decision import Decision, deciders
from scenes.shinsengumi.table.board import hand, recap
from scenes.shinsengumi.table.board.remark_bubble import RemarkBubble
from scenes.shinsengumi.table.computers import Computers
from scenes.shinsengumi.table.dialogs.folding_screen import FoldingScreen
from scenes.shinsengumi.table.dialogs.log import Log
from scenes.shinsengumi.table.dialogs.party_act import PartyAct
from scenes.shinsengumi.table.dialogs.piles import Piles
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.drawing import Actions, Drawing
from scenes.shinsengumi.table.fight.switches import switch
from scenes.shinsengumi.table.key_list import KEYS
from scenes.shinsengumi.table.script import Frame, TableScript
from scenes.shinsengumi.wording import addressed, at_the_end
from scenes.ui.draw.pictures import backdrop
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.timeline import Step
from scenes.ui.widgets.dialog import Answer, Menu, confirm


class Table(Frame):
    """The script makes it an ordinary game, the guided round or a replay."""

    keys = KEYS
    least_pace = 0.6  # with animation off nothing flies, but each beat must still be readable
    script: TableScript

    def __init__(self, app: Manager, session: ShinsengumiSession, script: TableScript) -> None:
        self._kings = CompanyFile(app.notices).load().kings
        self._bubble = RemarkBubble(session.history)
        super().__init__(app, session, script)
        self.timeline.jump(self.at_rest()._replace(moved={}))
        self.decision: Decision | None = None
        self._holder = self.people[0] if self.people else 0  # whose hand lies at the near edge
        self._drawing = Drawing(self, self._holder)
        self._recap = recap.Recap(self)
        self._computers = Computers(self, script)
        self._computers.think(self._view_of(self.session.history.state))

    @property
    def people(self) -> list[int]:
        """The seats that people have now. What the screen may show always follows these."""
        return [at for at, seat in enumerate(self.session.history.state.seats) if not seat.level]

    @property
    def names(self) -> list[Wordable]:
        state = self.session.history.state
        if self.script.hands_on:
            return addressed(state.seats, self._kings)
        return at_the_end(state, ())  # today's kings may not have been kings then

    @property
    def waiting(self) -> bool:
        """A move is being shown, or a computer has yet to make one."""
        return self.timeline.busy or self._computers.deciding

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
        self._computers.think(self._view_of(self.session.history.state))

    def show_ending(self) -> None:
        from scenes.shinsengumi.ceremony.crowning import Crowning

        assert self.session.ending
        self.app.go(Crowning(self.app, self.session.ending))

    def menu(self) -> list[Answer]:
        screens = self.app.screens
        seats = Answer("seats", Reason("shinsengumi/seats.menu"), self._ask_for_seats)
        return [
            *([seats] if self.session.mode.counts and not self.session.ending else []),
            Answer("new_game", Reason("common/title.new_game"), screens.shinsengumi.new_game),
        ]

    def pages(self) -> Sequence[Page]:
        from scenes.shinsengumi import guide

        setup = self.session.history.setup
        return guide.pages(self.app, setup.cards, setup.decks)

    def shown(self) -> None:
        self._drawing.take_up_art()

    def closed(self) -> None:
        self._computers.stop()
        super().closed()

    def hurry(self) -> None:
        if self.waiting:
            self.app.controls.guard.keep_to_seen()
            self._computers.hurry()
        super().hurry()

    def escape(self) -> None:
        if self.decision and (self.decision.card or self.decision.verb):
            self.decision.cancel()
        else:
            super().escape()

    def update(self, ui: Canvas) -> None:
        super().update(ui)
        if self._ask_for_act():
            return
        self._computers.update(ui)
        view = self.timeline.shown.view
        question, follows_all = view.question, not (self.people and self.script.hands_on)
        if question and (question.seat in self.people or follows_all):
            self._holder = question.seat
        if self.waiting or not question or question.seat not in self.people:
            self.decision = None
        elif self.decision and self.decision.question == question:
            self.decision.view = view  # a troop was switched: what is picked stays picked
        else:
            self.decision = Decision(view, question, self._answer, self._peek, self._to_the_end)
        if self.decision and not self.script.offer(self.decision):
            self.decision = None

    def draw_table(self, ui: Canvas) -> None:
        backdrop(ui, "shinsengumi")
        self._draw_top(ui)
        ctx = self._draw_play(self.decision, ui)
        self._bubble.draw(ctx)
        self._drawing.draw_over(ctx, self._draw_play)

    def _draw_play(self, decision: Decision | None, ui: Canvas) -> DrawContext:
        ctx = self._drawing.context(ui, self.names, decision, self._holder)
        offered = self._choices(decision) if decision else []
        draw = next((one.action for one in offered if one.id == "draw" and not one.why), None)
        self._drawing.draw(
            ctx, self._holder, Actions(self._inspect, partial(switch, self.app, self._play), draw)
        )
        if decision:
            hand.draw_hand_buttons(ctx, decision)
            prompt_bar.draw_prompt(ctx, ctx.deciders, self._prompt(decision), "washi")
            draw_choices(ui, offered)
        elif self.waiting or not self.script.hands_on:
            prompt_bar.draw_waiting(ctx)
        return ctx

    def _view_of(self, state: State) -> View:
        """One person alone sees their own secrets. Otherwise the screen shows what all may see."""
        if self.script.shows_secrets:
            state = engine.with_secrets_shown(state)
        alone = len(self.people) == 1 and self.script.hands_on
        return engine.view(state, self.people[0] if alone else None)

    def _prompt(self, decision: Decision) -> Reason:
        words = prompt(decision, self.names)
        if self._computers.to_the_end.turned:
            words = Reason("shinsengumi/table.ask.turned", question=words)
        if len(self.people) > 1:
            asked = [self.names[seat] for seat in deciders(decision.question)]
            words = Reason("shinsengumi/table.ask.named", name=asked, question=words)
        return words

    def _choices(self, decision: Decision) -> list[Choice]:
        if decision.question.kind == "by_hand":
            return free_text.choices(self.app, decision, self.names, self._drawing.faces)
        return self.script.choices(choices(decision, self.names, self._ask_who_retreats))

    def _draw_top(self, ui: Canvas) -> None:
        view = self.timeline.shown.view
        if self.script.shows_recap:
            self._recap.draw(ui, self.names, self._open_log)
        possible = self.script.hands_on and self._last_choice() is not None
        top_buttons.draw(ui, self, self._take_back, self._open_log, can_take_back=possible)
        recap.draw_goal(ui, view.goal, view.turns_left)

    def _answer(self, move: str) -> None:
        if self.decision and self.decision.unescorted:
            title, words = (
                Reason("shinsengumi/table.unescorted.title"),
                Reason("shinsengumi/table.unescorted.words"),
            )
            confirm(
                self.app,
                title,
                words,
                Reason("shinsengumi/table.unescorted.launch"),
                partial(self._play, move),
            )
        else:
            self._play(move)

    def _play(self, move: str) -> None:
        if self.script.allows([move]):
            self.play([move])

    def _to_the_end(self, move: str) -> None:
        assert self.decision
        self._computers.to_the_end.begin(self.decision.view, move)
        self._play(move)

    def _ask_who_retreats(self) -> None:
        assert self.decision
        answers = [
            Answer(f"retreat:{n}", self.names[n], partial(self._play, legal.write("retreat", n)))
            for n in self.decision.question.seats
        ]
        answers.append(Answer("cancel", Reason("common/ui.cancel")))
        self.app.push(Menu(self.app, Reason("shinsengumi/table.ask.who_retreats"), answers))

    def _last_choice(self) -> int | None:
        """Return where Take back would go: to a question that the table would really ask."""
        history = self.session.history
        within_reach = reversed(range(history.earliest_cursor(), history.cursor))
        return next(
            (n for n in within_reach if not foregone(self._view_of(history.states[n]))), None
        )

    def _take_back(self) -> None:
        if (cursor := self._last_choice()) is not None:
            self.decision = None
            self._computers.to_the_end.stop()
            self.go_back(cursor)

    def _ask_for_seats(self) -> None:
        from scenes.shinsengumi.set_up.seat_change import SeatChange

        history = self.session.history
        earlier = [state.seats for state in history.states[: history.cursor + 1]]
        self.app.push(SeatChange(self.app, earlier, self._change_seats))

    def _change_seats(self, moves: list[str]) -> None:
        self.decision = None  # it may hold a card that is secret from now on
        self._computers.to_the_end.stop()
        history = self.session.history
        start = history.cursor
        self.play(moves)
        if self.people and self._holder not in self.people:
            self._holder = self.people[0]
            self._drawing = Drawing(self, self._holder)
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

    def _peek(self) -> None:
        assert self.decision
        view_of = self.session.view
        self.app.push(
            FoldingScreen(self.app, self.decision, view_of, self.names, self._drawing.faces)
        )

    def _inspect(self, seat: int, zone: Zone) -> None:
        view, name = self.timeline.shown.view, self.names[seat]
        self.app.push(Piles(self.app, view, name, self._drawing.faces, seat, zone))

    def _open_log(self) -> None:
        self.app.push(Log(self, self.names, self._drawing.faces))

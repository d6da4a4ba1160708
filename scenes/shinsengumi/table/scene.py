"""The table of Gyosatsu Shinsengumi. It draws one shared view, and offers the rules' moves."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from assets.shinsengumi_text import rules_text
from game.reason import Reason
from game.shinsengumi import legal, playback, rules
from game.shinsengumi.state import Fighter, State, View, Zone
from saves.company import CompanyFile
from saves.shinsengumi_games import ShinsengumiSession
from scenes.manager import Manager
from scenes.navigation import Page
from scenes.shinsengumi.faces import CloseUp, Faces
from scenes.shinsengumi.table import animation, combat_view, layout, log, prompt_bar, seats
from scenes.shinsengumi.table.animation import Beat
from scenes.shinsengumi.table.choice_buttons import Choice
from scenes.shinsengumi.table.choices import choices
from scenes.shinsengumi.table.computers import Computers
from scenes.shinsengumi.table.decision import Decision
from scenes.shinsengumi.table.draw_context import Picture
from scenes.shinsengumi.table.folding_screen import FoldingScreen
from scenes.shinsengumi.table.line_up import line_up
from scenes.shinsengumi.table.piles import Piles
from scenes.shinsengumi.table.script import Frame, TableScript
from scenes.shinsengumi.wording import addressed, says
from scenes.ui import cards
from scenes.ui.canvas import Canvas
from scenes.ui.dialog import Answer, Question, confirm
from scenes.ui.layout import row
from scenes.ui.pictures import backdrop
from scenes.ui.timeline import Step
from scenes.ui.widgets import button, label

_KEYS = {
    "D": "draw",
    "R": "raid",
    "O": "operate",
    "T": "use",
    "A": "all",
    "C": "confirm",
    "N": "decline",
    "F": "fight",
    "X": "retreat",
    "S": "secrets",
    "L": "log",
    "Ctrl+Z": "take_back",
}


class Table(Frame):
    """The script makes it an ordinary game, the guided round or a replay."""

    keys = tuple((key, says(f"keys.{name}")) for key, name in _KEYS.items())
    least_pace = 0.6  # with animation off nothing flies, but each beat must still be readable
    script: TableScript

    def __init__(self, app: Manager, session: ShinsengumiSession, script: TableScript) -> None:
        company = session.history.state.seats
        self.people = [number for number, seat in enumerate(company) if seat.level is None]
        self.names = addressed(company, CompanyFile(app.notices).load().kings)
        super().__init__(app, session, script)
        self.timeline.jump(self.at_rest()._replace(moved={}))
        self.decision: Decision | None = None
        self._close_up = CloseUp()
        self._holder = self.people[0] if self.people else 0  # whose hand lies at the near edge
        self._berths = layout.berths(len(company), self._holder)
        self._prepared: object = None
        self._seen = False  # the first frame must not wait for a rehearsal
        self._computers = Computers(self, script)
        self._computers.think()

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
            before, move = history.states[at], history.moves[at]
            yield from animation.steps(before, move, history.events[at], self._view_of)

    def moved(self) -> None:
        super().moved()
        self._computers.think()

    def show_ending(self) -> None:
        from scenes.shinsengumi.screens.crowning import Crowning

        assert self.session.ending
        self.app.go(Crowning(self.app, self.session.ending))

    def menu(self) -> list[Answer]:
        screens = self.app.screens
        return [
            Answer("new_game", Reason("title.new_game"), screens.shinsengumi.new_game),
            Answer("keys", Reason("ui.keys.title"), screens.key_list),
        ]

    def pages(self) -> Sequence[Page]:
        from scenes.shinsengumi import guide

        return guide.pages(self.app, self.session.history.setup.cards)

    def shown(self) -> None:
        self._faces = Faces()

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
            self.decision = Decision(view, question, self._answer, self._peek)
        if self.decision and not self.script.offer(self.decision):
            self.decision = None
        if self._prepared != (ui.language, ui.size):
            self._prepared = (ui.language, ui.size)
            arts = [self._faces.front(ui, card) for card in view.cards.cards]
            near = self._berths[self._holder]
            cards.prepare(ui, self.app.worker, arts, (near.card, near.discard.width, *layout.SIZES))

    def draw_table(self, ui: Canvas) -> None:
        beat, decision = self.timeline.shown, self.decision
        fight = line_up(beat, decision, self.names)
        picking = bool(decision and decision.question.n)
        staged = bool(fight) or picking
        picture = Picture(
            ui, beat, self.names, decision, self._faces, self._close_up, self._berths, staged
        )
        backdrop(ui, "shinsengumi")
        self._draw_sky(ui)
        if fight:
            combat_view.draw_combat(picture, fight, self._switch)
        elif picking:
            combat_view.draw_pick(picture)
        else:
            seats.draw_pot(picture, self._inspect)
            for seat in range(len(self._berths)):
                draw = partial(self._play, "draw") if self._may_draw(seat) else None
                seats.draw_piles(picture, seat, self._inspect, draw)
        in_hand = {held.id for held in picture.view.hand(self._holder)}
        seats.draw_put_away(picture, in_hand | {piece.id for piece in picture.held_up})
        for seat in range(len(self._berths)):
            seats.draw_plaque(picture, seat, self._inspect)
        prompt_bar.draw_hand(picture, self._holder)
        if decision:
            prompt_bar.draw_question(picture, decision, self._choices(decision))
        elif self.waiting or not self.script.hands_on:
            prompt_bar.draw_waiting(picture, hurries=self.script.hands_on)
        if not staged:
            seats.draw_held_up(picture)
        self._close_up.draw(ui, self._faces)
        if self._seen and not (staged or ui.hurried or ui.moving):
            combat_view.rehearse(ui)
        self._seen = True

    def _view_of(self, state: State) -> View:
        """One person alone sees their own secrets. Otherwise the screen shows what all may see."""
        if self.script.shows_secrets:
            state = playback.with_secrets_shown(state)
        alone = len(self.people) == 1 and self.script.hands_on
        return rules.view(state, self.people[0] if alone else None)

    def _choices(self, decision: Decision) -> list[Choice]:
        return self.script.choices(choices(decision, self.names))

    def _may_draw(self, seat: int) -> bool:
        decision = self.decision
        if not decision or decision.question.seat != seat:
            return False
        return any(choice.id == "draw" and not choice.why for choice in self._choices(decision))

    def _draw_sky(self, ui: Canvas) -> None:
        view = self.timeline.shown.view
        if self.script.shows_news:
            log.draw_latest(ui, self, self.names, self._open_log)
        back, read, menu = row(FRect(1376, 16, 524, 54), 3, 10)
        if self.script.hands_on:
            why = None if self.session.can_undo else says("take_back.why")
            words, keys = says("take_back.name"), ("ctrl+z", "z")
            button(ui, "take_back", back, words, self._take_back, size=24, why=why, keys=keys)
        button(ui, "log", read, says("log.title"), self._open_log, size=24, keys=("l",))
        button(ui, "menu", menu, Reason("ui.menu"), self.open_menu, size=24)
        if view.turns_left is None:
            label(ui, (read.centerx, 102), says("goal", n=view.goal), size=21)
        else:
            dawn = says("dawn", n=view.turns_left + 1)
            label(ui, (read.centerx, 104), dawn, seal="暁", size=22, style="vermilion")

    def _answer(self, move: str) -> None:
        if self.decision and self.decision.unescorted:
            title, words = says("unescorted.title"), says("unescorted.words")
            confirm(self.app, title, words, says("unescorted.launch"), partial(self._play, move))
        else:
            self._play(move)

    def _play(self, move: str) -> None:
        if self.script.allows([move]):
            self.play([move])

    def _take_back(self) -> None:
        self.decision = None
        self.undo()

    def _peek(self) -> None:
        assert self.decision
        view_of = self.session.view
        self.app.push(FoldingScreen(self.app, self.decision, view_of, self.names, self._faces))

    def _inspect(self, seat: int, zone: Zone) -> None:
        view, name = self.timeline.shown.view, self.names[seat]
        self.app.push(Piles(self.app, view, name, self._faces, seat, zone))

    def _open_log(self) -> None:
        self.app.push(log.Log(self, self.names, self._faces))

    def _switch(self, troop: Fighter) -> None:
        """Switch a troop's effect. One that has a few asks which."""
        card, number = troop.piece.card, troop.piece.id
        effects = [(at, one) for at, one in enumerate(card.effects) if one.when == "combat"]
        if not 1 < len(effects) < 5:
            self._play(legal.write("on" if troop.off else "off", number))
            return
        lines, answers = [], [Answer("cancel", Reason("ui.cancel"))]
        for place, (at, effect) in enumerate(effects, 1):
            verb = "on" if at in troop.off else "off"
            lines.append(
                f"{place}. {rules_text(replace(card, effects=(effect,)), self.app.ui.language)}"
            )
            move = partial(self._play, legal.write(verb, number, at))
            answers.append(Answer(f"effect:{at}", says(f"switch.turn_{verb}", n=place), move))
        self.app.push(Question(self.app, card.name, "\n".join(lines), answers))

"""The table of Gyosatsu Shinsengumi. It draws one shared view, and offers the rules' moves."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from assets.shinsengumi_text import rules_text
from game.reason import Reason
from game.shinsengumi import legal
from game.shinsengumi.state import Fighter, Zone
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.shinsengumi.faces import CloseUp, Faces
from scenes.shinsengumi.table import combat_view, layout, log, prompt_bar, seats
from scenes.shinsengumi.table.choice_buttons import Choice
from scenes.shinsengumi.table.choices import choices
from scenes.shinsengumi.table.decision import Decision
from scenes.shinsengumi.table.draw_context import Picture
from scenes.shinsengumi.table.folding_screen import FoldingScreen
from scenes.shinsengumi.table.line_up import line_up
from scenes.shinsengumi.table.match import Match
from scenes.shinsengumi.table.piles import Piles
from scenes.shinsengumi.wording import says
from scenes.ui import cards
from scenes.ui.canvas import Canvas
from scenes.ui.dialog import Answer, Menu, Question, confirm
from scenes.ui.pictures import backdrop
from scenes.ui.widgets import button, label, row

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


class Table(Scene):
    keys = tuple((key, says(f"keys.{name}")) for key, name in _KEYS.items())

    def __init__(self, app: Manager, match: Match) -> None:
        super().__init__(app)
        self.match, self.game = match, match.game
        self.decision: Decision | None = None
        self._close_up = CloseUp()
        self._holder = match.people[0] if match.people else 0  # whose hand lies at the near edge
        self._berths = layout.berths(len(match.names), self._holder)
        self._prepared: object = None
        self._seen = False  # the first frame must not wait for a rehearsal

    def shown(self) -> None:
        self._faces = Faces()

    def closed(self) -> None:
        self.match.stop()

    def hurry(self) -> None:
        if self.match.waiting:
            self.app.controls.guard.keep_to_seen()
        self.match.skip()

    def escape(self) -> None:
        if self.decision and (self.decision.card or self.decision.verb):
            self.decision.cancel()
        else:
            self._open_menu()

    def update(self, ui: Canvas) -> None:
        match = self.match
        match.update(ui)
        view = match.beat.view
        if view.winner is not None:
            from scenes.shinsengumi.screens.crowning import Crowning

            self.app.go(Crowning(self.app, self.game, match.names))
            return
        question = view.question
        if question and (question.seat in match.people or not match.people):
            self._holder = question.seat
        if match.playing or not question or question.seat not in match.people:
            self.decision = None
        elif self.decision and self.decision.question == question:
            self.decision.view = view  # a troop was switched: what is picked stays picked
        else:
            self.decision = Decision(view, question, self._answer, self._peek)
        if self._prepared != (ui.language, ui.size):
            self._prepared = (ui.language, ui.size)
            arts = [self._faces.front(ui, card) for card in view.cards.cards]
            near = self._berths[self._holder]
            cards.prepare(ui, self.app.worker, arts, (near.card, near.discard.width, *layout.SIZES))

    def draw(self, ui: Canvas) -> None:
        match = self.match
        decision = self.decision
        fight = line_up(match.beat, decision, match.names)
        picking = bool(decision and decision.question.n)
        staged = bool(fight) or picking
        picture = Picture(
            ui, match.beat, match.names, decision, self._faces, self._close_up, self._berths, staged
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
        elif match.waiting or self.decision:
            prompt_bar.draw_waiting(picture)
        if not staged:
            seats.draw_held_up(picture)
        self._close_up.draw(ui, self._faces)
        if self._seen and not (staged or ui.hurried or ui.moving):
            combat_view.rehearse(ui)
        self._seen = True

    def _choices(self, decision: Decision) -> list[Choice]:
        return choices(decision, self.match.names)

    def _may_draw(self, seat: int) -> bool:
        decision = self.decision
        if not decision or decision.question.seat != seat:
            return False
        return any(choice.id == "draw" and not choice.why for choice in self._choices(decision))

    def _draw_sky(self, ui: Canvas) -> None:
        match, view = self.match, self.match.beat.view
        self._draw_news(ui)
        back, read, menu = row(FRect(1376, 16, 524, 54), 3, 10)
        why = None if match.can_take_back else says("take_back.why")
        words, keys = says("take_back.name"), ("ctrl+z", "z")
        button(ui, "take_back", back, words, self._take_back, size=24, why=why, keys=keys)
        button(ui, "log", read, says("log.title"), self._open_log, size=24, keys=("l",))
        button(ui, "menu", menu, Reason("ui.menu"), self._open_menu, size=24)
        if view.turns_left is None:
            label(ui, (read.centerx, 102), says("goal", n=view.goal), size=21)
        else:
            dawn = says("dawn", n=view.turns_left + 1)
            label(ui, (read.centerx, 104), dawn, seal="暁", size=22, style="vermilion")

    def _draw_news(self, ui: Canvas) -> None:
        log.draw_latest(ui, self.match, self._open_log)

    def _answer(self, move: str) -> None:
        if self.decision and self.decision.unescorted:
            title, words = says("unescorted.title"), says("unescorted.words")
            confirm(self.app, title, words, says("unescorted.launch"), partial(self._play, move))
        else:
            self._play(move)

    def _play(self, move: str) -> None:
        self.app.controls.guard.committed()
        self.match.play(move)

    def _take_back(self) -> None:
        self.app.controls.guard.committed()
        self.decision = None
        self.match.take_back()

    def _peek(self) -> None:
        assert self.decision
        match = self.match
        self.app.push(FoldingScreen(self.app, self.decision, match.view, match.names, self._faces))

    def _inspect(self, seat: int, zone: Zone) -> None:
        view, name = self.match.beat.view, self.match.names[seat]
        self.app.push(Piles(self.app, view, name, self._faces, seat, zone))

    def _open_log(self) -> None:
        self.app.push(log.Log(self.app, self.match, self._faces))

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

    def _open_menu(self) -> None:
        from scenes.common.how_to_play import HowToPlay
        from scenes.common.key_list import KeyList
        from scenes.common.settings import SettingsDialog
        from scenes.shinsengumi import guide
        from scenes.shinsengumi.screens.set_up import SetUp

        app, card_set = self.app, self.game.history.setup.cards

        def how_to_play() -> None:
            app.push(HowToPlay(app, "shinsengumi", guide.pages(app, card_set)))

        answers = [
            Answer("resume", Reason("ui.resume"), style="vermilion"),
            Answer("how_to_play", Reason("title.how_to_play"), how_to_play),
            Answer("settings", Reason("title.settings"), lambda: app.push(SettingsDialog(app))),
            Answer("keys", Reason("ui.keys.title"), partial(KeyList.toggle, app)),
            Answer("new_game", Reason("title.new_game"), lambda: app.push(SetUp(app))),
            Answer("title", Reason("ui.to_title"), app.go_home),
        ]
        app.push(Menu(app, Reason("ui.menu"), answers))

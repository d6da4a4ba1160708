"""Setting a game up: the company, its decks, its length and its extras."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.reason import Reason
from game.shinsengumi.cards.model import SEAT_COUNTS, CardSet
from game.shinsengumi.record import GAME
from game.shinsengumi.rules.setup import host
from scenes.common.how_to_play import HowToPlay
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.shinsengumi import guide, starting
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.set_up import options
from scenes.shinsengumi.set_up.chairs import Chair
from scenes.shinsengumi.set_up.deck_chooser import DeckChooser
from scenes.shinsengumi.set_up.plan import Plan
from scenes.shinsengumi.set_up.seat_row import draw_seat_row
from scenes.ui.draw import palette
from scenes.ui.draw.layout import SMALL, cut_left, cut_top
from scenes.ui.draw.pictures import backdrop
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import Answer, Question, footer, sheet

_SHEET = FRect(50, 22, 1820, 1040)
_LINE, _GAP = 60, 11
_WARNINGS_LISTED = 8


class SetUp(Scene):
    """Shows a `Plan`, and opens the screens that lead from it."""

    def __init__(self, app: Manager, path: Path | None = None, cards: CardSet | None = None):
        super().__init__(app)
        self._plan, self._faces = Plan(app, path, cards), Faces()
        self._editing = False  # the card editor lies over this screen

    def load(self, path: Path) -> None:
        """Let everyone play a user's set."""
        self._plan.sets.load(path, self._plan.share)

    def shown(self) -> None:
        if self._editing:
            self._editing = False
            self._plan.sets.read_again()

    def closed(self) -> None:
        self._plan.sets.close()

    def draw(self, ui: Canvas) -> None:
        backdrop(ui, GAME)
        plan, room = self._plan, sheet(ui, Reason("shinsengumi/set_up.title"), _SHEET)
        self._draw_seats(ui, [cut_top(room, _LINE, _GAP) for _ in range(SEAT_COUNTS[-1])])
        bar(ui, cut_top(room, 1.5, 16), palette.OCHRE)
        lines = [cut_top(room, _LINE, _GAP) for _ in range(options.LINES)]
        options.draw_options(ui, plan, lines, self._make_cards)
        self._draw_warnings(ui, room)
        why, guided = plan.fault(), partial(starting.guided, self.app)
        answers = [
            Answer("back", Reason("common/ui.back"), self.close),
            Answer("how_to_play", Reason("common/title.how_to_play"), self._how_to_play),
            Answer("lesson", Reason("shinsengumi/lesson.name"), guided),
            Answer("begin", Reason("shinsengumi/set_up.begin"), self._begin, "vermilion", why),
        ]
        footer(ui, _SHEET, answers, "begin")

    def _draw_seats(self, ui: Canvas, lines: list[FRect]) -> None:
        plan = self._plan
        for place, chair in enumerate(plan.chairs):
            choose = partial(self._choose_deck, chair)
            draw_seat_row(ui, plan, place, lines[place], self._faces, choose)
        for line in lines[len(plan.chairs) :][:1]:
            cut_left(line, _LINE, 14)
            words, add = Reason("shinsengumi/set_up.add"), partial(plan.add_chair, None)
            button(ui, "add", cut_left(line, 310), words, add, size=27)

    def _draw_warnings(self, ui: Canvas, room: FRect) -> None:
        if notes := self._plan.warnings():
            words = Reason("shinsengumi/set_up.warnings", n=len(notes))
            listed = [ui.say(note) for note in notes[:_WARNINGS_LISTED]]
            body = "\n".join(listed + ["…"] * (len(notes) > len(listed)))
            show = partial(self.app.push, Question(self.app, words, body))
            cell = cut_left(room, 270, 14).move_to(height=_LINE)
            button(ui, "warnings", cell, words, show, "crimson", size=25)
            paragraph(
                ui, notes[0], room.move_to(height=_LINE + 6), SMALL, palette.PINK, middle=True
            )

    def _make_cards(self) -> None:
        self._editing = True
        self.app.screens.card_editor()

    def _choose_deck(self, chair: Chair) -> None:
        others: dict[str, list[str]] = {}
        for other in self._plan.chairs:
            if other is not chair:
                others.setdefault(other.deck, []).append(other.seat.name)
        sets, choose = self._plan.sets, partial(setattr, chair, "deck")
        self.app.push(DeckChooser(self.app, chair.seat.name, chair.deck, others, sets, choose))

    def _how_to_play(self) -> None:
        decks = self._plan.decks()
        self.app.push(HowToPlay(self.app, GAME, guide.pages(self.app, host(decks), decks)))

    def _begin(self) -> None:
        self._plan.remember()
        starting.begin(self.app, self._plan.setup())

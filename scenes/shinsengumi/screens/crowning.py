"""The winner is hailed King of Kinno, and sets the theme of the death poems (rules 40, 41)."""

from functools import partial

from pygame import FRect

from game.reason import Reason
from game.shinsengumi import rules
from game.shinsengumi.record import ShinsengumiHistory
from saves.company import CompanyFile
from saves.endings import Ending
from saves.shinsengumi_games import CEREMONY
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.shinsengumi import starting
from scenes.shinsengumi.screens import ceremony
from scenes.shinsengumi.screens.death_poems import THEMES, DeathPoems
from scenes.shinsengumi.wording import addressed, king, says
from scenes.ui import palette
from scenes.ui.canvas import Canvas
from scenes.ui.dialog import Answer, sheet
from scenes.ui.panels import Style, panel
from scenes.ui.pictures import prop
from scenes.ui.shapes import glow
from scenes.ui.text import paragraph, text
from scenes.ui.text_field import TextField
from scenes.ui.widgets import button, row

_SHEET = FRect(960, 310, 800, 630)


class Crowning(Scene):
    def __init__(self, app: Manager, ending: Ending[ShinsengumiHistory]) -> None:
        super().__init__(app)
        self._ending, self._state = ending, ending.history.state
        outcome = rules.outcome(self._state)
        assert outcome
        self._winner, self._at_dawn = outcome
        self._names = addressed(self._state.seats, CompanyFile(app.notices).load().kings)
        self._names[self._winner] = king(self._state.seats[self._winner].name)
        self._theme: TextField | None = None  # once the crowning is over
        app.sound.play("crowned")

    def hurry(self) -> None:
        self.app.ui.finish_glides()

    def escape(self) -> None:
        """Nothing here is left by accident: each way on has its button."""
        self._theme = None

    def draw(self, ui: Canvas) -> None:
        seat, name = self._state.seats[self._winner], self._names[self._winner]
        ceremony.proclaim(ui, says("crown.title", name=seat.name), says("crown.words", name=name))
        glow(ui, (540, 570), 400, palette.GOLD, 0.75)
        prop(ui, "cloud-bank", (540, 836), 640)
        ceremony.crest(ui, seat.crest, name, (540, 726), 250, "washi")
        y, alpha = ui.glide("crown", (470, 1), 1.4, origin=(200, 0))
        prop(ui, "crown", (540, y), 380, alpha=alpha)
        if self._theme:
            self._draw_themes(ui, self._theme)
            why = None if self._theme.value.strip() else says("theme.missing")
            go_on = Answer("next", says("theme.set"), self._set_theme, "vermilion", why)
        else:
            self._draw_standings(ui)
            go_on = Answer("next", says("crown.poems"), self._ask_theme, "vermilion")
        leave = Answer("title", Reason("ui.to_title"), self._leave)
        ceremony.offer(ui, [leave, Answer("rematch", says("rematch"), self._rematch), go_on])

    def _draw_standings(self, ui: Canvas) -> None:
        societies = self._state.societies
        tied = [one.points for one in societies].count(societies[self._winner].points) > 1
        box = _SHEET.inflate(0, 80 * (len(societies) - 6) + 66 * tied)
        room = sheet(ui, says("crown.at_dawn" if self._at_dawn else "crown.standings"), box)
        order = sorted(
            range(len(societies)), key=lambda n: (n != self._winner, -societies[n].points)
        )
        for place, seat in enumerate(order):
            line = FRect(room.left, room.top + 4 + 80 * place, room.width, 70)
            ink = palette.WASHI if place else palette.INK
            if not place:
                panel(ui, line, "washi", notch=10)
            prop(ui, f"crest-{self._state.seats[seat].crest}", (line.left + 46, line.centery), 56)
            words = FRect(line.left + 92, line.top, line.width - 120, line.height)
            text(ui, self._names[seat], FRect(words.topleft, (420, 70)), 32, ink, "black", "left")
            text(ui, says("crown.points", n=societies[seat].points), words, 30, ink, align="right")
        if tied:
            foot = FRect(room.left, room.top + 80 * len(order) + 4, room.width, 64)
            paragraph(ui, says("crown.tie"), foot, 22, palette.MIST, align="centre", middle=True)

    def _draw_themes(self, ui: Canvas, theme: TextField) -> None:
        room = sheet(ui, says("theme.title"), _SHEET)
        words = says("theme.words", name=self._names[self._winner])
        paragraph(ui, words, FRect(room.topleft, (room.width, 96)), 27, align="centre", middle=True)
        for place, name in enumerate(THEMES):
            line = FRect(room.left, room.top + 110 + 80 * (place // 2), room.width, 66)
            offered = ui.say(says(f"themes.{name}.name"))
            style: Style = "washi" if offered == theme.value else "lacquer"
            cell = row(line, 2)[place % 2]
            button(ui, f"theme:{name}", cell, offered, partial(theme.set, offered), style, size=27)
        theme.draw(ui, FRect(room.left, room.top + 380, room.width, 74), says("theme.own"), 32)

    def _ask_theme(self) -> None:
        self.app.controls.guard.committed()
        if self._state.seats[self._winner].level is None:
            self._theme = TextField("theme", limit=24, enter=self._set_theme)
        else:
            name = THEMES[self._state.deal % len(THEMES)]
            self._to_poems(self.app.ui.say(says(f"themes.{name}.name")))

    def _set_theme(self) -> None:
        if self._theme and (theme := self._theme.value.strip()):
            self._to_poems(theme)

    def _to_poems(self, theme: str) -> None:
        self.app.go(DeathPoems(self.app, self._ending, self._names, theme))

    def _rematch(self) -> None:
        self._ending.done(CEREMONY)
        starting.begin(self.app, self._ending.history.setup)

    def _leave(self) -> None:
        self._ending.done(CEREMONY)
        self.app.go_home()

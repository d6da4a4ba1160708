"""The winner is hailed King of Kinnō, the game is told, and a theme is set (rules 40, 41)."""

from functools import partial

import msgspec
from pygame import FRect

from game.reason import Reason
from game.shinsengumi.record import ShinsengumiHistory
from saves.games.endings import Ending
from saves.shinsengumi import poems
from saves.shinsengumi.company import CompanyFile
from saves.shinsengumi.poems import Draft
from saves.shinsengumi.policy import CEREMONY
from scenes.common.table_frame import TableFrame
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.shinsengumi import starting
from scenes.shinsengumi.back_to_editor import way_back
from scenes.shinsengumi.ceremony import gods, parts
from scenes.shinsengumi.ceremony.death_poems import DeathPoems
from scenes.shinsengumi.ceremony.poem_desk import THEMES
from scenes.shinsengumi.ceremony.scoreboard import Scoreboard
from scenes.shinsengumi.ceremony.standings import Standings
from scenes.shinsengumi.ceremony.story_page import StoryPage
from scenes.shinsengumi.table.replay import TableReplay
from scenes.shinsengumi.wording import at_the_end
from scenes.ui.draw import palette
from scenes.ui.draw.layout import cut_bottom, cut_top, grid
from scenes.ui.draw.panels import Style
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import glow
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action
from scenes.ui.widgets.buttons import button, stamp
from scenes.ui.widgets.dialog import Answer, sheet
from scenes.ui.widgets.text_field import TextField

_THRONE, _GOD = 550, 216  # how far across each stands
_SEAL = FRect(160, 210, 110, 300)
_BOARD = FRect(830, 190, 1030, 780)
_THEMES = FRect(950, 270, 800, 630)


def resumed(app: Manager, ending: Ending[ShinsengumiHistory]) -> Scene:
    """Return the screen at which a ceremony was left."""
    draft = poems.draft_of(ending.tasks.get(CEREMONY))
    return _poems(app, ending, draft) if draft.begun else Crowning(app, ending, draft.theme)


def _poems(app: Manager, ending: Ending[ShinsengumiHistory], draft: Draft) -> Scene:
    return DeathPoems(app, ending, draft, partial(Crowning, app, ending, again=True))


class Crowning(Scene):
    """Nothing here is left by accident: each way out has its button, and Esc only goes back."""

    def __init__(
        self,
        app: Manager,
        ending: Ending[ShinsengumiHistory],
        theme: str = "",
        *,
        again: bool = False,
    ) -> None:
        """Seen `again`, it lies over the poems, and leads only back to them."""
        super().__init__(app)
        state, company = ending.history.state, CompanyFile(app.notices).load()
        assert state.winner is not None
        names = at_the_end(state, company.kings)
        self._ending, self._seats, self._names = ending, state.seats, names
        self._winner, self._king = state.winner, state.seats[state.winner]
        self._name, self._gods = names[state.winner], company.gods
        rules = ending.history.setup.match
        self._standings = Standings(ending.history, rules, names) if rules else None
        self._board = self._standings or Scoreboard(ending.history, company)
        decided = self._standings and self._standings.champion is not None
        self._stages = ["crown", *["champion"] * bool(decided), "story", "theme"]
        self._story = StoryPage(ending.history, [*company.kings, self._king.name])
        self._theme, self._kept = TextField("theme", theme, 24, self._set_theme), theme
        self._stage = "theme" if theme else "crown"
        self._way_back = way_back(app, ending.history.setup)
        self._handed_on = self._again = again
        if not again:
            app.sound.play("crowned")

    def closed(self) -> None:
        if not self._handed_on:
            self._ending.close()

    def hurry(self) -> None:
        self.app.ui.finish_glides()

    def escape(self) -> None:
        if self._again and self._stage == "crown":
            self.app.remove(self)
        self._stage = self._stages[max(0, self._stages.index(self._stage) - 1)]

    def update(self, ui: Canvas) -> None:
        if (theme := self._theme.value + self._theme.composing) != self._kept:
            self._kept = theme
            self._ending.keep(CEREMONY, msgspec.to_builtins(Draft(theme)))

    def draw(self, ui: Canvas) -> None:
        if self._stage == "story":
            self._story.draw(ui)
            go_on = Answer(
                "next", Reason("shinsengumi/ceremony.crown.poems"), self._ask_theme, "vermilion"
            )
        elif self._stage == "theme":
            self._draw_king(ui)
            self._draw_themes(ui)
            why = None if self._theme.value.strip() else Reason("shinsengumi/poems.theme.missing")
            go_on = Answer(
                "next", Reason("shinsengumi/poems.theme.set"), self._set_theme, "vermilion", why
            )
        else:
            (self._draw_king if self._stage == "crown" else self._draw_champion)(ui)
            self._board.draw(ui, _BOARD)
            stage = self._stages[self._stages.index(self._stage) + 1]
            words = Reason(
                "shinsengumi/ceremony.crown.story"
                if stage == "story"
                else "shinsengumi/ceremony.match.hail"
            )
            go_on = Answer("next", words, partial(self._go, stage), "vermilion")
        answers = [Answer("title", Reason("common/ui.to_title"), self._leave)]
        answers.append(
            Answer("rematch", starting.rematch_words(self._ending.history), self._rematch)
        )
        if back := self._way_back:
            answers[0] = back._replace(action=partial(self._leave, back.action))
        if self._again:
            answers = [Answer("back", Reason("common/ui.back"), partial(self.app.remove, self))]
        if self._stage == "story":
            answers.append(Answer("review", Reason("shinsengumi/review.sheet.open"), self._review))
        parts.offer(ui, [*answers, go_on])

    def _draw_king(self, ui: Canvas) -> None:
        title = Reason("shinsengumi/ceremony.crown.title", name=self._king.name)
        parts.proclaim(ui, title, Reason("shinsengumi/ceremony.crown.words", name=self._name))
        self._draw_throne(ui, self._winner)

    def _draw_champion(self, ui: Canvas) -> None:
        assert self._standings and self._standings.champion is not None
        seat = self._standings.champion
        title = Reason("shinsengumi/ceremony.match.champion", name=self._names[seat])
        parts.proclaim(ui, title, self._standings.verdict())
        glow(ui, (_THRONE, 520), 460, palette.PALE_GOLD, 0.6)
        self._draw_throne(ui, seat)
        (alpha,) = ui.glide("seal", (1,), 0.4, origin=(0,), delay=0.8)
        with ui.faded(alpha):
            stamp(ui, _SEAL, "天下一")

    def _draw_throne(self, ui: Canvas, seat: int) -> None:
        glow(ui, (_THRONE, 570), 400, palette.GOLD, 0.75)
        prop(ui, "cloud-bank", (_THRONE, 836), 560)
        parts.crest(ui, self._seats[seat].crest, self._names[seat], (_THRONE, 726), 250, "washi")
        y, alpha = ui.glide(("crown", seat), (470, 1), 1.4, origin=(200, 0))
        prop(ui, "crown", (_THRONE, y), 380, alpha=alpha)
        god = gods.god_of(self._seats[seat], self._gods)
        gods.draw_god(ui, god, (_GOD, 780), 210)
        parts.speech(ui, gods.boast(god), (_GOD, 656), 290)

    def _draw_themes(self, ui: Canvas) -> None:
        room, theme = sheet(ui, Reason("shinsengumi/poems.theme.title"), _THEMES), self._theme
        room.height += 60
        words = Reason("shinsengumi/poems.theme.words", name=self._name)
        paragraph(ui, words, cut_top(room, 96, 14), 27, align="centre", middle=True)
        own = cut_bottom(room, 74, 36)
        for cell, name in zip(grid(room, 2, len(THEMES) // 2), THEMES, strict=True):
            offered = ui.say(Reason(f"shinsengumi/poems.themes.{name}.name"))
            style: Style = "washi" if offered == theme.value else "lacquer"
            button(ui, f"theme:{name}", cell, offered, partial(theme.set, offered), style, size=27)
        theme.draw(ui, own, Reason("shinsengumi/poems.theme.own"), 32)

    def _go(self, stage: str) -> None:
        self.app.controls.guard.committed()
        self._stage = stage
        if stage == "champion":
            self.app.sound.play("crowned")

    def _ask_theme(self) -> None:
        if self._again:
            self.app.remove(self)
        elif self._king.level is None:
            self._go("theme")
        else:
            name = THEMES[self._ending.history.setup.deal % len(THEMES)]
            self._to_poems(self.app.ui.say(Reason(f"shinsengumi/poems.themes.{name}.name")))

    def _set_theme(self) -> None:
        if theme := self._theme.value.strip():
            self._to_poems(theme)

    def _to_poems(self, theme: str) -> None:
        self._handed_on = True
        self.app.go(_poems(self.app, self._ending, Draft(theme, begun=True)))

    def _review(self) -> None:
        """The replay lies over the ceremony, which closing it comes back to."""
        self.app.screens.shinsengumi.replay(self._ending.history)
        table = self.app.top
        assert isinstance(table, TableFrame) and isinstance(table.script, TableReplay)
        table.script.for_review = True
        table.script.open_review()

    def _rematch(self) -> None:
        starting.end_ceremony(self.app, self._ending)
        starting.rematch(self.app, self._ending)

    def _leave(self, then: Action | None = None) -> None:
        starting.end_ceremony(self.app, self._ending)
        (then or self.app.go_home)()

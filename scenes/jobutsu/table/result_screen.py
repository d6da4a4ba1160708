"""The soul's fate, and then the result."""

import math
from functools import partial

from pygame import FRect

from game.jobutsu import vows
from game.jobutsu.table_help import last_turn
from game.progress import Progress
from game.reason import Reason
from saves import streaks
from saves.games.marks import DAILY
from saves.jobutsu import honours
from saves.jobutsu.policy import JobutsuSession
from saves.past_games import queries
from scenes.common.wording import game_words
from scenes.jobutsu import dealing, reckoning
from scenes.jobutsu.fates import draw_liberation, draw_stranding
from scenes.jobutsu.labels import par_words
from scenes.jobutsu.medals import draw_medal
from scenes.jobutsu.screens.new_game import NewGame
from scenes.jobutsu.table.aims import Aims
from scenes.jobutsu.table.script import TableScript
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.ui.draw import palette
from scenes.ui.draw.layout import cut_bottom, cut_top
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import backdrop
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import paragraph, paragraph_size, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action
from scenes.ui.widgets.buttons import button, diamond, label, row

_SECONDS = 2.6
_PLAQUE = FRect(920, 96, 920, 920)


class ResultScreen(Scene):
    """It lies over the table, to which the player may return."""

    def __init__(
        self, app: Manager, session: JobutsuSession, script: TableScript, aims: Aims
    ) -> None:
        super().__init__(app)
        self._session, self._script = session, script
        self._state = session.history.state
        self._won = self._state.status == "won"
        self._began = app.ui.now
        self._par = par_words(self._state, aims.par) if aims.par_known else None
        self._ending = session.ending  # the table may go on to undo
        self._asked = False
        self._medal: honours.Medal | None = None
        self._best: Reason | None = None
        self._vows: list[tuple[Reason, str]] = []  # and the colour of each line
        app.sound.play("won" if self._won else "lost")

    def hurry(self) -> None:
        self._began = -math.inf

    def update(self, ui: Canvas) -> None:
        if ui.progress(self._began, _SECONDS) == 1:
            self._ask_par()

    def closed(self) -> None:
        self._ask_par()  # the statistics want it, even if the player did not wait

    def _ask_par(self) -> None:
        if self._ending and not self._asked:
            self._asked = True
            reckoning.work_out_par(self.app, self._ending, self._take_par)

    def _take_par(self, par: int | None, new: list[vows.Vow]) -> bool:
        self._par = par_words(self._state, par)
        if self._won and self._ending and not self._ending.marks.assisted:
            self._medal = honours.medal(self._state.turn, par, assisted=False)
            look = partial(_personal_best, self._state.toll, f"{self._ending.name}.json")
            self.app.files.start(look, partial(setattr, self, "_best"))
            again = [vow for vow in vows.kept(self._ending.history, par) if vow not in new]
            if new:
                words = Reason("pilgrimage/vows.kept", vows=reckoning.vow_names(new))
                self._vows.append((words, palette.PALE_GOLD))
            if again:
                words = Reason("pilgrimage/vows.again", vows=reckoning.vow_names(again))
                self._vows.append((words, palette.MIST))
        if self._won and self._ending and (pinned := vows.named(self.app.settings.vow)):
            assisted = self._ending.marks.assisted
            if self._session.mode.counts and (
                assisted or pinned not in vows.kept(self._ending.history, par)
            ):
                name = Reason(f"pilgrimage/vows.{pinned.id}.name")
                state = "assisted" if assisted else "missed"
                self._vows.append(
                    (Reason(f"pilgrimage/vows.standing.{state}", vow=name), palette.PINK)
                )
        return self in self.app.stack

    def draw(self, ui: Canvas) -> None:
        t = ui.progress(self._began, _SECONDS)
        backdrop(ui, "jobutsu", shade=0.3 if self._won else 0.62)
        (draw_liberation if self._won else draw_stranding)(ui, t)
        if t > 0.3:
            self._draw_result(ui)

    def _draw_result(self, ui: Canvas) -> None:
        state, marks = self._state, self._session.marks
        key = f"jobutsu/table.ending.{state.status}"
        panel(ui, _PLAQUE, notch=24)
        line = FRect(_PLAQUE.left + 56, _PLAQUE.top + 30, _PLAQUE.width - 112, 150)
        text(ui, "解脱" if self._won else "迷い", line, 132, palette.PALE_GOLD, "brush")
        line = FRect(line.left, line.bottom, line.width, 50)
        text(ui, Reason(f"{key}.title"), line, 38, palette.SHELL, "black")
        bar(ui, FRect(line.left, line.bottom + 14, line.width, 1.5), palette.OCHRE)
        diamond(ui, (line.centerx, line.bottom + 15), 7)
        story = (self._won and self._script.farewell) or Reason(f"{key}.story")
        room = FRect(line.left, line.bottom + 30, line.width, 0)
        room.height = _PLAQUE.bottom - 212 - room.top
        score = Reason(f"{key}.score", turns=last_turn(state), n=state.left)
        text(ui, score, cut_top(room, 60), 42, palette.PALE_GOLD, "black")
        text(ui, self._par or Reason("jobutsu/table.par.working"), cut_top(room, 44), 28)
        name = game_words(state, self._session.mode, marks)
        text(ui, name, cut_top(room, 38, 8), 24, palette.MIST)
        self._draw_story(ui, room, story)
        self._draw_honours(ui)
        self._draw_buttons(ui, FRect(line.left, _PLAQUE.bottom - 186, line.width, 62))

    def _draw_story(self, ui: Canvas, room: FRect, story: Reason) -> None:
        """The vows kept stand under the story, or in its place if they need the room."""
        heights = [paragraph_size(ui, words, room.width, 26)[1] + 6 for words, _ in self._vows]
        kept = cut_bottom(room, min(room.height, sum(heights)), 8)
        if not heights or paragraph_size(ui, story, room.width, 27)[1] <= room.height:
            paragraph(ui, story, room, 27, align="centre", middle=True)
        for (words, colour), height in zip(self._vows, heights, strict=True):
            paragraph(ui, words, cut_top(kept, height), 26, colour, align="centre")

    def _draw_honours(self, ui: Canvas) -> None:
        if self._medal:
            x = _PLAQUE.right - 120
            (y,) = ui.glide("medal", (_PLAQUE.top + 90,), 0.5, origin=(_PLAQUE.top - 120,))
            draw_medal(ui, self._medal, (x, y), 62)
            label(ui, (x, y - 90), Reason(f"jobutsu/table.medal.{self._medal}"), style="wood")
        if self._best:
            label(ui, _PLAQUE.midtop, self._best, size=28, style="vermilion")

    def _draw_buttons(self, ui: Canvas, box: FRect) -> None:
        app, session = self.app, self._session
        small: tuple[tuple[str, str, Action], ...] = (
            (
                "review",
                "jobutsu/review.title",
                partial(app.screens.jobutsu.replay, session.history),
            ),
            ("restart", "jobutsu/table.again", partial(dealing.restart, app, session)),
            ("table", "jobutsu/table.to_table", self.close),
        )
        if session.marks.mode == DAILY:
            day = min(streaks.dates([session.marks.subject]), default=None)
            calendar = partial(app.screens.calendar, "deal", day)
            small += (("calendar", "jobutsu/table.calendar", calendar),)
        for cell, (name, key, action) in zip(row(box, len(small)), small, strict=True):
            button(ui, name, cell, Reason(key), action, size=26)
        home, practice, new = row(FRect(box.left, box.bottom + 14, box.width, 70), 3)
        words, tip = (
            Reason("pilgrimage/map.practice.name"),
            Reason("pilgrimage/map.practice.why_none"),
        )
        button(ui, "practice", practice, words, app.screens.today, tip=tip)
        button(ui, "title", home, Reason("common/ui.to_title"), app.go_home)
        choose = partial(app.push, NewGame(app, session))
        button(
            ui, "new_game", new, Reason("common/title.new_game"), choose, "vermilion", default=True
        )


def _personal_best(toll: int, file: str, progress: Progress) -> Reason | None:
    """Return the record that the game in `file` has just set, if there was one to beat."""
    for kind, against_par in (("turns", False), ("par", True)):
        best = queries.best(toll, against_par=against_par, most=2, progress=progress)
        if len(best) > 1 and best[0].name == file:
            return Reason(f"jobutsu/table.best.{kind}")
    return None

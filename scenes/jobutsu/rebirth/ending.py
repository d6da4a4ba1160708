"""The end of a run: the top of the thread, with the others climbing after, or a fall."""

import math

from pygame import FRect

from game.jobutsu.rebirth.course import REBIRTH
from game.reason import Reason
from scenes.common.runs.holding import AnyRunFile, RunScene
from scenes.common.runs.look import AnyLook
from scenes.jobutsu.fates import draw_liberation, draw_stranding
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, cut_bottom, cut_top, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import backdrop, prop
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action
from scenes.ui.frame.stage import around
from scenes.ui.frame.tween import clamp, mix, smooth
from scenes.ui.widgets.buttons import button

_SECONDS = 5
_PLAQUE = FRect(940, 50, 920, 980)
_THREAD, _FOLLOWER = 500, 124


class Ending(RunScene):
    """A won run has two pages: what the soul did at the top, and what became of it."""

    def __init__(self, look: AnyLook, file: AnyRunFile, then: Action) -> None:
        super().__init__(look.app, file)
        self._look, self._then, self._began = look, then, look.app.ui.now
        self._won = file.run.status == "won"
        self._pages = [Reason("jobutsu/rebirth.ending.lost.story")]
        if self._won:
            epilogue = Reason(f"jobutsu/rebirth.birth.{file.run.start}.epilogue")
            self._pages = [Reason("jobutsu/rebirth.ending.won.story"), epilogue]
        self.app.sound.play("crowned" if self._won else "lost")

    def hurry(self) -> None:
        self._began = -math.inf

    def draw(self, ui: Canvas) -> None:
        run, t = self.file.run, ui.progress(self._began, _SECONDS)
        if self._won:
            backdrop(ui, "realm-heaven", shade=0.15)
            draw_liberation(ui, clamp(2 * t), f"birth-{run.start}")
            self._draw_followers(ui, clamp(2 * t - 1))
        else:
            backdrop(ui, "realm-hell", shade=0.55)
            draw_stranding(ui, clamp(2 * t))
        if t > 0.15:
            self._draw_plaque(ui)

    def _draw_followers(self, ui: Canvas, t: float) -> None:
        others = [birth for birth in REBIRTH.starts if birth != self.file.run.start]
        for place, birth in enumerate(others):
            y = mix(ui.view.bottom + _FOLLOWER * (1 + place), 660 + 88 * place, smooth(t))
            prop(ui, f"birth-{birth}", (_THREAD + (52 if place % 2 else -52), y), _FOLLOWER)

    def _draw_plaque(self, ui: Canvas) -> None:
        run, key = self.file.run, f"jobutsu/rebirth.ending.{'won' if self._won else 'lost'}"
        panel(ui, _PLAQUE, notch=24)
        room = inset(_PLAQUE, 56, 30)
        brushed = "成仏" if self._won else "流転"
        text(ui, brushed, cut_top(room, 140), 124, palette.PALE_GOLD, "brush")
        text(ui, Reason(f"{key}.title"), cut_top(room, 50, 12), 36, palette.SHELL, "black")
        bar(ui, cut_top(room, 1.5, 10), palette.OCHRE)
        last = len(self._pages) == 1
        words = Reason("common/runs.look_back" if last else "jobutsu/rebirth.life.go_on")
        place = around(cut_bottom(room, 80, 8).center, 440, 70)
        button(ui, "next", place, words, self._next, "vermilion", default=True, committing=True)
        if last and self._won:
            text(ui, self._opened(), cut_bottom(room, 44), BODY, palette.PALE_GOLD)
        if last:
            place_name = self._look.stops[min(run.wins, run.length - 1)].name
            tally = Reason(
                f"{key}.tally", level=run.level, n=run.losses, turns=run.turns, place=place_name
            )
            text(ui, tally, cut_bottom(room, 44), BODY, palette.MIST)
        paragraph(ui, self._pages[0], room, 30, middle=True)

    def _opened(self) -> Reason:
        level = self.file.run.level + 1
        if level > REBIRTH.levels:
            return Reason("jobutsu/rebirth.ending.last")
        return Reason("jobutsu/rebirth.ending.next", n=level, name=self._look.rule(level).name)

    def _next(self) -> None:
        if len(self._pages) == 1:
            self._then()
        else:
            del self._pages[0]

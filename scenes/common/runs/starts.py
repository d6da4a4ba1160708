"""Choosing a start and a level, on a page that shows which have been cleared."""

import secrets
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.reason import Reason
from game.shuffle import MAX_DEAL
from saves.runs import under_way
from saves.runs.cleared import Cleared
from scenes.common.number_pad import number_field
from scenes.common.runs.look import AnyLook
from scenes.common.runs.words import in_force
from scenes.common.typed_number import typed_number
from scenes.scene import Scene
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, SMALL, cut_bottom, cut_left, cut_top, grid, inset, row
from scenes.ui.draw.panels import LOOKS, Style, halo, panel
from scenes.ui.draw.pictures import backdrop
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import paragraph, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import stamp
from scenes.ui.widgets.dialog import Answer, footer, sheet

_SHEET = FRect(50, 22, 1820, 1040)
_ACROSS = 4  # levels in a row
_NUMBER = FRect(_SHEET.right - 336, _SHEET.top + 24, 280, 60)
_FRESH = range(1, 100_000)  # short enough to read aloud
CLEARED = "済"


class Starts(Scene):
    """Its spots are `number`, `start:<id>` and `level:<id>:<n>`."""

    def __init__(
        self,
        look: AnyLook,
        begin: Callable[[str, int, int], object],
        resume: Callable[[], bool],
        start: str | None = None,
    ) -> None:
        super().__init__(look.app)
        self._look, self._begin, self._resume = look, begin, resume
        self._number = number_field(look.app, self._set_out)
        self._read()
        self._choose(start or look.course.starts[0])

    def shown(self) -> None:
        self._read()

    def draw(self, ui: Canvas) -> None:
        look = self._look
        backdrop(ui, look.backdrop)
        room = sheet(ui, look.name, _SHEET)
        self._draw_rules(ui, cut_bottom(room, 196, 14))
        for cell, start in zip(
            row(room, len(look.course.starts), 12), look.course.starts, strict=True
        ):
            self._draw_start(ui, cell, start)
        self._draw_number(ui)
        answers = [Answer("back", Reason("common/ui.back"), self.close)]
        answers.append(Answer("begin", Reason("common/runs.begin"), self._set_out))
        if self._waiting:
            answers.append(Answer("resume", Reason("common/runs.resume"), self._take_up))
        answers[-1] = answers[-1]._replace(style="vermilion")
        footer(ui, _SHEET, answers, answers[-1].id)

    def _read(self) -> None:
        self._cleared = Cleared(self._look.course, self.app.notices)
        self._waiting = under_way.count(self._look.course.id)

    def _set_out(self) -> None:
        typed = self._number.value.strip()
        if (number := typed_number(typed) if typed else secrets.choice(_FRESH)) is None:
            self.app.refuse(Reason("common/runs.number.bad", most=MAX_DEAL))
        else:
            self._begin(self.start, self.level, number)

    def _draw_number(self, ui: Canvas) -> None:
        box = _NUMBER.move_to(width=240).move_to(right=_NUMBER.left - 16)
        ui.add(Spot("about_number", box, tip=Reason("common/runs.number.about"), focusable=False))
        text(ui, Reason("common/runs.number.label"), box, BODY, palette.PALE_GOLD, align="right")
        self._number.draw(ui, _NUMBER, Reason("common/runs.number.any"))

    def _take_up(self) -> None:
        if not self._resume():
            self._read()

    def _choose(self, start: str, level: int = 0) -> None:
        self.start, self.level = start, level or self._cleared.open_to(start)

    def _draw_start(self, ui: Canvas, box: FRect, start: str) -> None:
        about, chosen = self._look.start(start), start == self.start
        hot = ui.add(Spot(f"start:{start}", box, partial(self._choose, start), tip=about.tip))
        if hot:
            halo(ui, box, spread=14)
        panel(ui, box, "crimson" if chosen else "lacquer")
        room = inset(box, 16, 18)
        levels = self._look.course.levels
        down = -(-levels // _ACROSS)
        cells = grid(cut_bottom(room, 62 * down - 8, 8), _ACROSS, down, 8)
        name = cut_bottom(room, 76, 4)
        self._look.draw_start(ui, start, room, chosen=chosen)
        paragraph(ui, about.name, name, 28, palette.PALE_GOLD, "black", "centre", middle=True)
        for level, cell in zip(range(1, levels + 1), cells, strict=False):
            self._draw_level(ui, cell, start, level)

    def _draw_level(self, ui: Canvas, box: FRect, start: str, level: int) -> None:
        rule, locked = self._look.rule(level), level > self._cleared.open_to(start)
        tip = Reason("common/runs.rule", n=level, name=rule.name, about=rule.about)
        why = Reason("common/runs.locked", rule=tip, n=level - 1) if locked else None
        choose = partial(self._choose, start, level)
        if ui.add(Spot(f"level:{start}:{level}", box, choose, why, tip)) and not locked:
            halo(ui, box, spread=10)
        chosen = (start, level) == (self.start, self.level)
        style: Style = "dull" if locked else "washi" if chosen else "indigo"
        panel(ui, box, style, notch=7)
        text(ui, level, box, 30, LOOKS[style].ink, "black")
        if self._cleared.has(start, level):
            stamp(ui, around((box.right - 8, box.top + 8), 32, 32), CLEARED)

    def _draw_rules(self, ui: Canvas, box: FRect) -> None:
        """The chosen start on the left, and its level on the right."""
        look = self._look
        panel(ui, box, "washi")
        room = inset(box, 30, 16)
        left, start, rule = cut_left(room, 560, 26), look.start(self.start), look.rule(self.level)
        bar(ui, cut_left(room, 1.5, 26), palette.OCHRE)
        text(ui, start.name, cut_top(left, 46), 32, palette.CRIMSON, "black", "left")
        paragraph(ui, start.about, left, BODY, palette.INK)
        title = Reason("common/runs.level_name", n=self.level, name=rule.name)
        text(ui, title, cut_top(room, 46), 32, palette.CRIMSON, "black", "left")
        if lower := [look.rule(level).name for level in range(2, self.level)]:
            also = Reason("common/runs.also", rules=lower)
            if text_width(ui, also, SMALL) > room.width:
                also = Reason("common/runs.also_lower")
            line = cut_bottom(room, 38)
            ui.add(Spot("also", line, tip=in_force(ui, look, range(2, self.level))))
            text(ui, also, line, SMALL, palette.WOOD, align="left")
        paragraph(ui, rule.about, room, BODY, palette.INK)

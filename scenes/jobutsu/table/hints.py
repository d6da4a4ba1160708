"""The sage at the table: hints, playing on while you watch, the gauge, and word of a lost cause."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.jobutsu import sage
from game.jobutsu.state import View
from game.reason import Reason
from scenes.jobutsu.labels import percent
from scenes.jobutsu.table.script import Frame, TableScript
from scenes.ui import palette
from scenes.ui.canvas import Canvas
from scenes.ui.dialog import Answer
from scenes.ui.panels import panel
from scenes.ui.spot import Spot
from scenes.ui.text import paragraph, paragraph_size, text
from scenes.ui.widgets import button, progress_bar, row
from scenes.ui.worker import Job

_PLAQUE = FRect(1290, 0, 610, 0)
_PLAQUE_FOOT = 510
_GAUGE = FRect(870, 16, 420, 88)
_READING = 1.1  # seconds for each of the sage's steps, at normal speed


def draw_plaque(ui: Canvas, heading: object, words: object, answers: Sequence[Answer]) -> None:
    """Speak from above the river, clear of every card. A lone answer stands beside the heading."""
    width = _PLAQUE.width - 56
    height = min(300, paragraph_size(ui, words, width, 26)[1])
    box = FRect(_PLAQUE.topleft, (_PLAQUE.width, height + 78 + (62 if len(answers) > 1 else 0)))
    box.bottom = _PLAQUE_FOOT
    ui.add(Spot("counsel", box))
    panel(ui, box, "washi")
    line = FRect(box.left + 28, box.top + 16, width, 38)
    buttons = FRect(line.left, box.bottom - 74, width, 54)
    title = line.copy()
    if len(answers) == 1:
        buttons = FRect(line.right - 108, line.top - 3, 118, 42)
        title.width -= buttons.width
    text(ui, heading, title, 27, palette.CRIMSON, "black", "left")
    paragraph(ui, words, FRect(line.left, line.bottom + 2, width, height), 26, palette.INK)
    if answers:
        cells = row(buttons, len(answers), 10)
        for cell, answer in zip(cells, answers, strict=True):
            if answer.action:
                button(ui, answer.id, cell, answer.label, answer.action, answer.style, size=24)


class Hints(TableScript):
    """The script of an ordinary game."""

    def start(self, table: Frame) -> None:
        super().start(table)
        self._app, self._session = table.app, table.session
        self._job: Job | None = None
        self._advice: sage.Advice | None = None
        self._words: Reason | None = None
        self._gauge: sage.Advice | None = None  # the last answer, so that the gauge holds still
        self._answered_at = 0.0
        self._asked = self._playing_on = False
        self.watching = False

    @property
    def advised(self) -> str:
        advice = self._advice
        return advice.moves[0] if self._hinting and advice and advice.moves else ""

    @property
    def _over(self) -> Reason | None:
        return None if self._session.status == "playing" else Reason("jobutsu.refused.over")

    @property
    def _hinting(self) -> bool:
        return self._asked or self.watching

    def hint_button(self) -> Answer:
        return Answer("hint", Reason("jobutsu/table.hint"), self.hint, why=self._over)

    def main_button(self) -> Answer | None:
        stop = Answer("stop", Reason("jobutsu/table.sage.stop"), self.escape, "washi")
        return stop if self.watching else None

    def menu(self, usual: list[Answer]) -> list[Answer]:
        self.watching = False
        words = Reason("jobutsu/table.sage.watch")
        return [*usual, Answer("watch", words, self.watch, why=self._over)]

    def escape(self) -> bool:
        watched, self.watching = self.watching, False
        return watched

    def hint(self) -> None:
        self._session.assist()
        self._asked = not self._asked

    def watch(self) -> None:
        self._session.assist()
        self.watching, self._answered_at = True, self._app.ui.now

    def allows(self, moves: Sequence[str]) -> bool:
        """The player moves, which ends any watching."""
        self.watching = False
        return True

    def closed(self) -> None:
        if self._job:
            self._job.cancel()

    def moved(self) -> None:
        self.closed()
        self.watching = False
        self._job = self._advice = self._words = None
        self._asked = False

    def update(self, ui: Canvas) -> None:
        """Thinking shares the interpreter with drawing, so it waits until the table is `still`."""
        view, gauge, still = self._session.view(), self._app.settings.gauge, self.table.still
        if view.status != "playing":
            self.watching = False
            return
        if gauge:
            self._session.assist()
        unasked = still and (gauge or self._session.history.cursor > 0)
        if not self._job and (self._hinting or unasked):
            self._job = self._app.worker.start(lambda _: _think(view), self._answer)
        if self.watching and self._advice and still:
            due = self._answered_at + _READING * max(0.4, ui.pace)
            ui.wake_at(due)
            if ui.now >= due:
                self.table.play([self._advice.moves[0]])
                self.watching = True

    def draw(self, ui: Canvas) -> None:
        if self._over or self.table.timeline.busy:
            return
        if self._app.settings.gauge and self._gauge:
            _draw_gauge(ui, self._gauge)
        self._speak(ui)

    def _speak(self, ui: Canvas) -> None:
        doom = self._advice and self._advice.doom
        if doom and (self._hinting or not self._playing_on):
            back = Answer(
                "last_chance", Reason("jobutsu/table.sage.go_back"), self._find_chance, "vermilion"
            )
            on = Answer("play_on", Reason("jobutsu/table.sage.play_on"), self._play_on)
            draw_plaque(ui, Reason("jobutsu/table.sage.doomed"), doom, [on, back])
        elif self._hinting and (self._words or not self.watching):
            watch = Answer("watch", Reason("jobutsu/table.sage.watch"), self.watch)
            close = Answer("hint:close", Reason("ui.close"), self.hint)
            words = self._words or Reason("jobutsu/table.sage.thinking")
            draw_plaque(
                ui,
                Reason("jobutsu/table.sage.says"),
                words,
                [] if self.watching else [close, watch],
            )

    def _answer(self, answer: tuple[sage.Advice, Reason]) -> None:
        self._advice, self._words = answer
        self._gauge, self._answered_at = self._advice, self._app.ui.now
        self._playing_on &= self._advice.doomed

    def _play_on(self) -> None:
        self._playing_on, self._asked, self.watching = True, False, False

    def _find_chance(self) -> None:
        history = self._session.history.until(self._session.history.cursor)
        self.watching = False
        if self._job:
            self._job.cancel()
        self._job = self._app.worker.start(partial(sage.last_chance, history), self.table.go_back)


def _think(view: View) -> tuple[sage.Advice, Reason]:
    advice = sage.advise(view)
    return advice, sage.explain(view, advice)


def _draw_gauge(ui: Canvas, advice: sage.Advice) -> None:
    ui.add(Spot("gauge", _GAUGE, tip=Reason("jobutsu/table.gauge.tip"), focusable=False))
    panel(ui, _GAUGE, notch=11)
    line = FRect(_GAUGE.left + 26, _GAUGE.top + 13, _GAUGE.width - 52, 36)
    words = Reason("jobutsu/table.gauge.chance", chance=percent(advice.win))
    text(ui, words, line, 26, palette.PALE_GOLD, "black", "left")
    if advice.win >= 0.01:
        text(
            ui, Reason("jobutsu/table.gauge.turns", n=round(advice.turns)), line, 22, align="right"
        )
    (share,) = ui.glide("gauge", (advice.win,), 0.4)
    progress_bar(ui, FRect(line.left, line.bottom + 5, line.width, 16), share)

"""A daily's calendar of results, and a line to share."""

from calendar import Calendar as Weeks
from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.reason import Reason
from saves.past_games.summaries import PastGame
from saves.streaks import Days
from scenes.common.index_reader import IndexReader
from scenes.common.today.daily import Daily, read_all, streak_of, take_all
from scenes.manager import Manager
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_left, cut_right, cut_top, grid, inset, row
from scenes.ui.draw.panels import LOOKS, Style, panel, ring
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point, Spot
from scenes.ui.system import clipboard
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import Answer, Dialog, footer

_SUNDAY = 6
_SHEET = (1740, 980)
_SIDE = 670


class Dated(Daily):
    """A daily whose earlier days can be played and looked up."""

    def draw_mark(self, ui: Canvas, day: date, centre: Point) -> None:
        raise NotImplementedError

    def draw_day(self, ui: Canvas, day: date, box: FRect) -> None:
        """Draw on washi."""
        raise NotImplementedError

    def result_words(self, entry: PastGame) -> list[Reason]:
        """Return what to share of a result. It must give none of the deal away."""
        raise NotImplementedError

    def line(self, day: date, result: list[Reason]) -> Reason:
        raise NotImplementedError


class Calendar(Dialog):
    """Any day up to today can be chosen. All the `dailies` make the streak in a shared line."""

    def __init__(
        self, app: Manager, daily: Dated, dailies: Sequence[Daily], day: date | None = None
    ) -> None:
        super().__init__(app)
        self._daily, self._dailies = daily, dailies
        self.today = app.hour.date()
        self.chosen = day or self.today
        self._month = self.chosen.replace(day=1)
        self._reader = IndexReader(app, self.shown)

    @property
    def days(self) -> Days:
        return self._daily.days

    def shown(self) -> None:
        self._reader.ask(partial(read_all, self._dailies), partial(take_all, self._dailies))

    def closed(self) -> None:
        self._reader.close()

    def update(self, ui: Canvas) -> None:
        if (today := self.app.hour.date()) != self.today:
            if self.chosen == self.today or self.chosen > today:
                self.chosen, self._month = today, today.replace(day=1)
            self.today = today

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, self._daily.name, *_SHEET, light=True)
        side = cut_right(room, _SIDE, 36)
        panel(ui, side, "washi")
        side = inset(side, 28, 20)
        heading = Reason("common/calendar.today") if self.chosen == self.today else self.chosen
        text(ui, heading, cut_top(side, 54), layout.HEADING, palette.CRIMSON, "black")
        self._daily.draw_day(ui, self.chosen, side)
        self._draw_month(ui, room)
        self._reader.draw_progress(ui, room)
        why = None if self.chosen in self.days.results else Reason("common/calendar.unplayed")
        copy = Answer("copy", Reason("common/calendar.copy"), self._copy, why=why)
        footer(ui, box, [self.close_button(), copy, self._daily.play_button(self.chosen)], "play")

    def _draw_month(self, ui: Canvas, box: FRect) -> None:
        month, head = self._month, cut_top(box, 58, 8)
        earlier = (month - timedelta(days=1)).replace(day=1)
        later = (month + timedelta(days=31)).replace(day=1)
        why = Reason("common/calendar.not_yet") if later > self.today else None
        turn = partial(setattr, self, "_month")
        button(ui, "earlier", cut_left(head, 90), "←", partial(turn, earlier), keys=("page up",))
        keys = ("page down",)
        button(ui, "later", cut_right(head, 90), "→", partial(turn, later), why=why, keys=keys)
        name = Reason(f"common/calendar.months.m{month.month}")
        words = Reason("common/calendar.month", year=month.year, month=name)
        text(ui, words, head, layout.HEADING, palette.PALE_GOLD, "black")
        for at, cell in enumerate(row(cut_top(box, 36, 4), 7, 8)):
            text(ui, Reason(f"common/calendar.weekdays.d{at}"), cell, layout.SMALL, palette.MIST)
        days = Weeks(_SUNDAY).itermonthdates(month.year, month.month)
        for day, cell in zip(days, grid(box, 7, 6, 8), strict=False):
            if day.month == month.month:
                self._draw_day(ui, day, cell)

    def _draw_day(self, ui: Canvas, day: date, box: FRect) -> None:
        entry, future = self.days.results.get(day), day > self.today
        won = entry is not None and entry.outcome == "won"
        choose = partial(setattr, self, "chosen", day)
        hot = not future and ui.add(Spot(f"day:{day}", box, choose))
        style: Style = "vermilion" if hot else "washi" if won else "dull" if future else "indigo"
        panel(ui, box, style, notch=7)
        room, ink = inset(box, 14, 8), LOOKS[style].ink
        text(ui, day.day, FRect(room.topleft, (48, 34)), layout.BODY, ink, "black", "left")
        centre = (room.right - 34, room.centery + 4)
        if entry or day in self.days.spent:
            self._daily.draw_mark(ui, day, centre)
        elif day in self.days.begun:
            text(ui, "…", FRect(0, 0, 60, 50).move_to(center=centre), layout.TITLE, ink, "black")
        if day == self.chosen:
            ring(ui, box, palette.PALE_GOLD)

    def _copy(self) -> None:
        day, streak = self.chosen, streak_of(self._dailies)
        length = streak.length(day) if day in streak.kept else 0
        notes = self._daily.result_words(self.days.results[day])
        notes += [Reason("common/today.in_a_row", n=length)] * (length > 1)
        line = self.app.ui.say(self._daily.line(day, notes))
        copied = Reason("common/calendar.copied", line=line)
        self.app.toast(copied if clipboard.copy(line) else Reason("common/sharing.no_clipboard"))

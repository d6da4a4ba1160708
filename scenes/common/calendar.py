"""What both games' dailies share: a calendar of results, the streak, and a line to share."""

from calendar import Calendar as Weeks
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.progress import Progress
from game.reason import Reason
from saves.past_games.summaries import PastGame
from saves.streaks import GRACE, Days
from scenes.common.index_reader import IndexReader
from scenes.manager import Manager
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_left, cut_right, cut_top, grid, inset, row
from scenes.ui.draw.panels import LOOKS, Style, panel, ring
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point, Spot
from scenes.ui.system import clipboard
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import Answer, Dialog, footer

_SUNDAY = 6
_SHEET = (1740, 980)
_SIDE = 670
_STREAK = 170  # the height of its plaque


class Calendar(Dialog):
    """Any day up to today can be chosen. A game gives its words, its days and their marks."""

    title: Reason
    emblem: str  # the prop beside the streak

    def __init__(self, app: Manager, day: date | None = None) -> None:
        super().__init__(app)
        self.today = app.hour.date()
        self.chosen = day or self.today
        self.days = Days()
        self._month = self.chosen.replace(day=1)
        self._reader = IndexReader(app, self.shown)

    # What each game gives

    def read_days(self, progress: Progress) -> Days:
        """It runs in the worker."""
        raise NotImplementedError

    def draw_mark(self, ui: Canvas, day: date, centre: Point) -> None:
        raise NotImplementedError

    def draw_chosen(self, ui: Canvas, box: FRect) -> None:
        """Draw on washi."""
        raise NotImplementedError

    def play_button(self) -> Answer:
        raise NotImplementedError

    def result_words(self, entry: PastGame) -> list[Reason]:
        """Return what to share of a result. It must give none of the deal away."""
        raise NotImplementedError

    def line(self, day: date, result: list[Reason]) -> Reason:
        raise NotImplementedError

    def at_risk_words(self, hour: int) -> Reason:
        raise NotImplementedError

    # As a scene

    def shown(self) -> None:
        self._reader.ask(self.read_days, partial(setattr, self, "days"))

    def closed(self) -> None:
        self._reader.close()

    def update(self, ui: Canvas) -> None:
        if (today := self.app.hour.date()) != self.today:
            if self.chosen == self.today or self.chosen > today:
                self.chosen, self._month = today, today.replace(day=1)
            self.today = today

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, self.title, *_SHEET, light=True)
        side = cut_right(room, _SIDE, 36)
        self._draw_streak(ui, cut_top(side, _STREAK, 18))
        panel(ui, side, "washi")
        side = inset(side, 28, 20)
        heading = Reason("common/calendar.today") if self.chosen == self.today else self.chosen
        text(ui, heading, cut_top(side, 54), layout.HEADING, palette.CRIMSON, "black")
        self.draw_chosen(ui, side)
        self._draw_month(ui, room)
        self._reader.draw_progress(ui, room)
        why = None if self.chosen in self.days.results else Reason("common/calendar.unplayed")
        copy = Answer("copy", Reason("common/calendar.copy"), self._copy, why=why)
        footer(ui, box, [self.close_button(), copy, self.play_button()], "play")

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
            self.draw_mark(ui, day, centre)
        elif day in self.days.begun:
            text(ui, "…", FRect(0, 0, 60, 50).move_to(center=centre), layout.TITLE, ink, "black")
        if day == self.chosen:
            ring(ui, box, palette.PALE_GOLD)

    def _draw_streak(self, ui: Canvas, box: FRect) -> None:
        at_risk = self.days.at_risk(self.app.hour)
        streak = at_risk or self.days.streak(self.today)
        panel(ui, box, "indigo")
        room = inset(box, 20, 12)
        prop(ui, self.emblem, cut_left(room, 130, 10).center, 130, alpha=1 if streak else 0.4)
        words = Reason("common/calendar.in_a_row", n=streak)
        words = words if streak else Reason("common/calendar.no_streak")
        text(ui, words, cut_top(room, 66), layout.TITLE, palette.PALE_GOLD, "black")
        note = Reason("common/calendar.longest", n=self.days.longest())
        if at_risk:
            note = self.at_risk_words(GRACE.seconds // 3600)
        paragraph(ui, note, room, layout.BODY, align="centre", middle=True)

    def _copy(self) -> None:
        day = self.chosen
        streak = self.days.streak(day) if day in self.days.kept else 0
        notes = self.result_words(self.days.results[day])
        notes += [Reason("common/calendar.in_a_row", n=streak)] * (streak > 1)
        line = self.app.ui.say(self.line(day, notes))
        copied = Reason("common/calendar.copied", line=line)
        self.app.toast(copied if clipboard.copy(line) else Reason("common/sharing.no_clipboard"))

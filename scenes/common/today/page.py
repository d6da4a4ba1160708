"""Today: both games' dailies, the practice that is due, and the one streak that they share."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from pygame import FRect

from game.reason import Reason
from saves.streaks import GRACE, Days
from scenes.common.index_reader import IndexReader
from scenes.common.today.calendar import Calendar, Dated
from scenes.common.today.daily import Daily, read_all, streak_of, take_all
from scenes.manager import Manager
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_bottom, cut_left, cut_top, inset, row
from scenes.ui.draw.panels import Style, panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import button, stamp
from scenes.ui.widgets.dialog import Dialog, footer

_SHEET = (1800, 1030)
_STREAK = 112  # the height of its plaque


class Today(Dialog):
    """Its spots are each daily's id, and `<id>:calendar`."""

    def __init__(self, app: Manager, dailies: Sequence[Daily]) -> None:
        super().__init__(app)
        self.dailies = dailies
        self._reader = IndexReader(app, self.shown)
        self._is_read = False  # nothing is claimed until then

    def open_calendar(self, which: str, day: date | None = None) -> None:
        daily = next(one for one in self.dailies if one.id == which)
        assert isinstance(daily, Dated)
        self.app.push(Calendar(self.app, daily, self.dailies, day))

    def shown(self) -> None:
        def take(found: list[Days]) -> None:
            take_all(self.dailies, found)
            self._is_read = True

        self._reader.ask(partial(read_all, self.dailies), take)

    def closed(self) -> None:
        self._reader.close()
        for daily in self.dailies:
            daily.close()

    def draw(self, ui: Canvas) -> None:
        day = self.app.hour.date()
        box, room = self.frame(ui, Reason("common/today.title", date=day), *_SHEET, light=True)
        if not self._is_read:
            self._reader.draw_progress(ui, room)
        else:
            self._draw_streak(ui, cut_top(room, _STREAK, 16))
            waiting = (one for one in self.dailies if not one.is_done(day))
            urged = next((one for one in waiting if not one.play_button(day).why), None)
            for cell, daily in zip(row(room, len(self.dailies), 16), self.dailies, strict=True):
                self._draw_daily(ui, cell, daily, day, urged=daily is urged)
        footer(ui, box, [self.close_button()])

    def _draw_streak(self, ui: Canvas, box: FRect) -> None:
        streak, now = streak_of(self.dailies), self.app.hour
        length = streak.at_risk(now) or streak.length(now.date())
        panel(ui, box, "indigo")
        room = inset(box, 24, 8)
        prop(ui, "lotus", cut_left(room, 110, 10).center, 104, alpha=1 if length else 0.4)
        words = Reason("common/today.in_a_row", n=length)
        words = words if length else Reason("common/today.no_streak")
        text(ui, words, cut_left(room, 400), layout.TITLE, palette.PALE_GOLD, "black")
        longest = Reason("common/today.longest", n=streak.longest()) if streak.kept else ""
        text(ui, longest, cut_left(room, 320, 24), layout.BODY)
        note = Reason("common/today.kept" if now.date() in streak.kept else "common/today.keep")
        if streak.at_risk(now):
            note = Reason("common/today.at_risk", hour=GRACE.seconds // 3600)
        paragraph(ui, note, room, layout.BODY, middle=True)

    def _draw_daily(self, ui: Canvas, box: FRect, daily: Daily, day: date, *, urged: bool) -> None:
        panel(ui, box, "washi")
        room = inset(box, 22, 20)
        text(ui, Reason(f"{daily.game}/game.name"), cut_top(room, 32), layout.SMALL, palette.WOOD)
        text(ui, daily.name, cut_top(room, 50), layout.HEADING, palette.CRIMSON, "black")
        x, y = cut_top(room, 184).center
        daily.draw_emblem(ui, day, (x, y), 168)
        if daily.is_done(day):
            stamp(ui, around((x + 130, y + 44), 56, 56), "済")
        words = daily.standing(day)
        paragraph(
            ui, words, cut_top(room, 76), layout.BODY, palette.INK, "black", "centre", middle=True
        )
        lower, upper = cut_bottom(room, 52, 8), cut_bottom(room, 62, 4)
        paragraph(ui, daily.about, room, layout.SMALL, palette.WOOD, align="centre", middle=True)
        play = daily.play_button(day)
        style: Style = "vermilion" if urged else "lacquer"
        assert play.action
        button(
            ui,
            daily.id,
            upper,
            play.label,
            partial(self.app.screens.game(daily.game).offer_lesson, play.action),
            style,
            size=layout.BODY,
            why=play.why,
            default=urged,
        )
        if isinstance(daily, Dated):
            words, show = Reason("common/today.calendar"), partial(self.open_calendar, daily.id)
            button(ui, f"{daily.id}:calendar", lower, words, show, "indigo", size=layout.SMALL)

"""The daily table: who sits at it, and how the one try went."""

from datetime import date
from functools import partial

from pygame import FRect

from game.progress import Progress
from game.reason import Reason
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules.setup import CRESTS, Setup
from saves.disk.locks import InUseError
from saves.games import in_progress
from saves.games.marks import DAILY
from saves.games.session import Session
from saves.past_games.summaries import PastGame
from saves.shinsengumi import daily
from saves.shinsengumi.company import CompanyFile
from saves.shinsengumi.daily_table import table
from saves.streaks import Days
from scenes.common import sharing
from scenes.common.today.calendar import Dated
from scenes.manager import Manager
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.heads import figurehead, head
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_left, cut_right, cut_top
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.frame.stage import around
from scenes.ui.widgets.dialog import Answer

_SEAT, _HEAD = 92, 62


class DailyTry(Dated):
    """Any day up to today can be played once, but only today's keeps the streak."""

    id, name = "table", Reason("shinsengumi/daily.title")
    game, about = "shinsengumi", Reason("common/today.table.about")

    def __init__(self, app: Manager) -> None:
        super().__init__(app)
        self._faces, self._policy = Faces(), app.screens.shinsengumi.policy()
        self._people = [one.name for one in CompanyFile(app.notices).load().seats if not one.level]

    def read(self, progress: Progress) -> Days:
        return daily.days(self._policy, self.app.notices, progress)

    def is_done(self, day: date) -> bool:
        return day in self.days.spent

    def draw_emblem(self, ui: Canvas, day: date, centre: Point, width: float) -> None:
        leader = figurehead(self._table(day).cards_of(0), 1)
        ui.blit(head(ui, self._faces.front(ui, leader), width), centre)

    def draw_mark(self, ui: Canvas, day: date, centre: Point) -> None:
        entry = self.days.results.get(day)
        if entry and entry.winner:
            with ui.faded(1 if entry.outcome == "won" else 0.55):
                self.draw_emblem(ui, day, centre, _HEAD)
        else:
            text(ui, "×", around(centre, 60, 50), layout.TITLE, palette.ASH, "black")

    def draw_day(self, ui: Canvas, day: date, box: FRect) -> None:
        setup, entry = self._table(day), self.days.results.get(day)
        text(ui, self.standing(day), cut_top(box, 46, 8), layout.BUTTON, palette.INK, "black")
        points = entry.result.points if entry else ()
        for at, seat in enumerate(setup.seats):
            line, deck = cut_top(box, _SEAT), setup.cards_of(at)
            bar(ui, line.move_to(height=1), palette.GOLD)
            face = head(ui, self._faces.front(ui, figurehead(deck, seat.crest)), _HEAD)
            ui.blit(face, cut_left(line, _HEAD, 12).center)
            if at < len(points):
                cell = cut_right(line, 52, 14)
                text(ui, points[at], cell, layout.BUTTON, palette.INK, "black", "right")
            who = Reason(f"shinsengumi/daily.player.{seat.level or 'you'}")
            ink = palette.WOOD if seat.level else palette.CRIMSON
            text(ui, who, cut_right(line, 116), layout.SMALL, ink, align="right")
            text(ui, deck.name, line, layout.BODY, palette.INK if at else ink, align="left")
        bar(ui, cut_top(box, 1, 4), palette.GOLD)
        about = Reason("shinsengumi/daily.about")
        paragraph(ui, about, box, layout.SMALL, palette.WOOD, middle=True)

    def play_button(self, day: date) -> Answer:
        days = self.days
        if entry := days.results.get(day):
            watch = partial(sharing.open_file, self.app, entry.path)
            return Answer("play", Reason("shinsengumi/daily.watch"), watch, "vermilion")
        words = Reason(
            "common/in_progress.resume" if day in days.begun else "shinsengumi/daily.sit"
        )
        why = Reason("shinsengumi/daily.spent") if day in days.spent else None
        return Answer("play", words, partial(self._sit_down, day), "vermilion", why)

    def result_words(self, entry: PastGame) -> list[Reason]:
        return [_result(entry)]

    def line(self, day: date, result: list[Reason]) -> Reason:
        society = self._table(day).cards_of(0).name
        return Reason("shinsengumi/daily.line", date=day, society=society, result=result)

    def _table(self, day: date) -> Setup:
        """The person is called as at the last set-up."""
        usual = [self.app.ui.say(Reason(f"shinsengumi/set_up.names.n{n}")) for n in CRESTS]
        own = [*self._people, *usual][0]
        return table(day, [own, *(name for name in usual[1:] if name != own)])

    def standing(self, day: date) -> Reason:
        if entry := self.days.results.get(day):
            return _result(entry)
        if day in self.days.spent:
            return Reason("common/past_games.result.abandoned")
        if day in self.days.begun:
            return Reason("common/calendar.begun")
        setup = self._table(day)
        return Reason("shinsengumi/daily.goal", seats=len(setup.seats), n=setup.goal)

    def _sit_down(self, day: date) -> None:
        """The files decide, since another window may have played since the calendar was read."""
        app, policy, marks = self.app, self._policy, daily.marks_of(day)
        begun = [game.id for game in in_progress.find(policy, DAILY, marks.subject)]
        try:
            session = in_progress.resume(policy, app.notices, [*begun, marks.id][0])
            if not (session or daily.has_tried(day, app.notices)):
                history = ShinsengumiHistory(self._table(day))
                session = Session.begin(policy, history, app.notices, marks)
        except InUseError as error:
            app.refuse(error.reason)
        else:
            if session:
                app.screens.shinsengumi.open_table(session)
                return
            app.refuse(Reason("shinsengumi/daily.spent"))
        app.top.shown()


def _result(entry: PastGame) -> Reason:
    result = entry.result
    if result.winner is None or result.winner >= len(result.points):
        return Reason("common/past_games.result.abandoned")
    own = result.points[0]
    words = Reason("shinsengumi/daily.won", n=own)
    if result.winner:
        words = Reason("shinsengumi/daily.lost", n=own, best=result.points[result.winner])
    return Reason("shinsengumi/daily.assisted", result=words) if entry.assisted else words

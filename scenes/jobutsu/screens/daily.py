"""The daily deal: a calendar of results, the streak, and a line to share."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.progress import Progress
from game.reason import Reason
from saves.games import in_progress
from saves.games.marks import DAILY, Marks
from saves.jobutsu import honours
from saves.past_games import queries
from saves.past_games.summaries import PastGame
from scenes.common.index_reader import IndexReader
from scenes.jobutsu import dealing
from scenes.jobutsu.medals import draw_medal
from scenes.manager import Manager
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_left, cut_right, cut_top, grid, inset, row
from scenes.ui.draw.panels import LOOKS, Style, panel, ring
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.system import clipboard
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import Answer, Dialog, footer

_SHEET = (1500, 980)
_SIDE = 430
_SUNDAY = 6


def result_line(day: date, entry: PastGame, streak: int) -> Reason:
    """Return the one line to share. It gives none of the deal away."""
    notes = [_result(entry)]
    if medal := _medal(entry):
        notes.append(Reason(f"jobutsu/table.medal.{medal}"))
    notes += [Reason("jobutsu/table.ascetic")] * (entry.toll == 3)
    notes += [Reason("jobutsu/table.assisted")] * entry.assisted
    notes += [Reason("jobutsu/daily.in_a_row", n=streak)] * (streak > 1)
    return Reason("jobutsu/daily.line", date=day, result=notes)


class Daily(Dialog):
    """Any day up to today can be played, but only today's keeps the streak."""

    def __init__(self, app: Manager) -> None:
        super().__init__(app)
        self._today = self._chosen = self.app.hour.date()
        self._month = self._today.replace(day=1)
        self._days: dict[date, honours.Day] = {}
        self._begun: set[str] = set()  # the dates whose deals are in progress
        self._reader = IndexReader(app, self.shown)

    def shown(self) -> None:
        self.app.files.start(self._dates_begun, partial(setattr, self, "_begun"))
        self._reader.ask(
            lambda progress: honours.by_date(queries.dailies(progress)),
            partial(setattr, self, "_days"),
        )

    def closed(self) -> None:
        self._reader.close()

    def update(self, ui: Canvas) -> None:
        if (today := self.app.hour.date()) != self._today:
            if self._chosen == self._today or self._chosen > today:
                self._chosen, self._month = today, today.replace(day=1)
            self._today = today

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, Reason("jobutsu/daily.title"), *_SHEET, light=True)
        self._draw_side(ui, cut_right(room, _SIDE, 36))
        self._draw_month(ui, room)
        self._reader.draw_progress(ui, room)
        best, today = self._days.get(self._chosen), self._chosen == self._today
        play = Reason(
            "jobutsu/daily.again"
            if best
            else "jobutsu/daily.play_today"
            if today
            else "jobutsu/daily.play"
        )
        if str(self._chosen) in self._begun:
            play = Reason("common/in_progress.resume")
        answers = [
            self.close_button(),
            Answer(
                "copy",
                Reason("jobutsu/daily.copy"),
                self._copy,
                why=None if best else Reason("jobutsu/daily.unplayed"),
            ),
            Answer("play", play, partial(dealing.daily, self.app, None, self._chosen), "vermilion"),
        ]
        footer(ui, box, answers, "play")

    def _dates_begun(self, _: Progress) -> set[str]:
        policy = self.app.screens.jobutsu.policy()
        games = in_progress.listed(policy, [], lambda record: Marks.of(record).mode == DAILY)
        return {game.marks.subject for game in games if game.history.moves}

    def _draw_month(self, ui: Canvas, box: FRect) -> None:
        month, head = self._month, cut_top(box, 58, 8)
        earlier = (month - timedelta(days=1)).replace(day=1)
        later = (month + timedelta(days=31)).replace(day=1)
        why = Reason("jobutsu/daily.not_yet") if later > self._today else None
        turn = partial(setattr, self, "_month")
        button(ui, "earlier", cut_left(head, 90), "←", partial(turn, earlier), keys=("page up",))
        keys = ("page down",)
        button(ui, "later", cut_right(head, 90), "→", partial(turn, later), why=why, keys=keys)
        name = Reason(
            "jobutsu/daily.month",
            year=month.year,
            month=Reason(f"jobutsu/daily.months.m{month.month}"),
        )
        text(ui, name, head, layout.HEADING, palette.PALE_GOLD, "black")
        for number, cell in enumerate(row(cut_top(box, 36, 4), 7, 8)):
            text(ui, Reason(f"jobutsu/daily.weekdays.d{number}"), cell, layout.SMALL, palette.MIST)
        days = Calendar(_SUNDAY).itermonthdates(month.year, month.month)
        for day, cell in zip(days, grid(box, 7, 6, 8), strict=False):
            if day.month == month.month:
                self._draw_day(ui, day, cell)

    def _draw_day(self, ui: Canvas, day: date, box: FRect) -> None:
        best, future = self._days.get(day), day > self._today
        won = best is not None and best.entry.result.status == "won"
        choose = partial(setattr, self, "_chosen", day)
        hot = not future and ui.add(Spot(f"day:{day}", box, choose))
        style: Style = "vermilion" if hot else "washi" if won else "dull" if future else "indigo"
        panel(ui, box, style, notch=7)
        room = inset(box, 14, 8)
        text(
            ui,
            day.day,
            FRect(room.topleft, (48, 34)),
            layout.BODY,
            LOOKS[style].ink,
            "black",
            "left",
        )
        mark = (room.right - 34, room.centery + 4)
        if best and (medal := _medal(best.entry)):
            draw_medal(ui, medal, (mark[0], mark[1] - 8), 26)
        elif best:
            prop(ui, "soul-happy" if won else "soul-sad", mark, 76)
        if day == self._chosen:
            ring(ui, box, palette.PALE_GOLD)

    def _draw_side(self, ui: Canvas, box: FRect) -> None:
        run = cut_top(box, 330, 18)
        at_risk = honours.at_risk(self._days, self.app.hour)
        streak = at_risk or honours.streak(self._days, self._today)
        panel(ui, run, "indigo")
        room = inset(run, 24, 16)
        prop(ui, "lotus", cut_top(room, 140).center, 230, alpha=1 if streak else 0.4)
        words = (
            Reason("jobutsu/daily.in_a_row", n=streak)
            if streak
            else Reason("jobutsu/daily.no_streak")
        )
        text(ui, words, cut_top(room, 90), layout.TITLE, palette.PALE_GOLD, "black")
        note = Reason("jobutsu/daily.longest", n=honours.longest_streak(self._days))
        if at_risk:
            note = Reason("jobutsu/daily.at_risk", hour=honours.GRACE.seconds // 3600)
        paragraph(ui, note, room, layout.BODY, align="centre", middle=True)
        panel(ui, box, "washi")
        room, best = inset(box, 28, 20), self._days.get(self._chosen)
        heading = Reason("jobutsu/daily.today") if self._chosen == self._today else self._chosen
        text(ui, heading, cut_top(room, 54), layout.HEADING, palette.CRIMSON, "black")
        standing = _result(best.entry) if best else Reason("jobutsu/daily.unplayed")
        if not best and str(self._chosen) in self._begun:
            standing = Reason("jobutsu/daily.begun")
        paragraph(ui, standing, cut_top(room, 100), layout.BODY, palette.INK, align="centre")
        paragraph(ui, Reason("jobutsu/daily.about"), room, layout.SMALL, palette.WOOD, middle=True)

    def _copy(self) -> None:
        day = self._chosen
        streak = honours.streak(self._days, day) if self._days[day].on_time else 0
        line = self.app.ui.say(result_line(day, self._days[day].entry, streak))
        copied = clipboard.copy(line)
        self.app.toast(
            Reason("jobutsu/daily.copied", line=line)
            if copied
            else Reason("common/sharing.no_clipboard")
        )


def _medal(entry: PastGame) -> honours.Medal | None:
    result = entry.result
    if result.status != "won":
        return None
    return honours.medal(result.turns, result.par, assisted=entry.assisted)


def _result(entry: PastGame) -> Reason:
    result = entry.result
    if result.status == "won" and result.par is not None:
        return Reason("jobutsu/daily.won_par", n=result.turns, par=result.par)
    return Reason(f"common/past_games.result.{result.status}", n=result.turns)

"""The daily deal."""

from datetime import date
from functools import partial

from pygame import FRect

from game.jobutsu.record import GAME
from game.progress import Progress
from game.reason import Reason
from saves import streaks
from saves.games import in_progress
from saves.games.marks import DAILY, Marks
from saves.jobutsu import honours
from saves.past_games import queries
from saves.past_games.summaries import PastGame
from saves.streaks import Days
from scenes.common.today.calendar import Dated
from scenes.jobutsu import dealing
from scenes.jobutsu.medals import draw_medal
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_top
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.widgets.dialog import Answer


class DailyDeal(Dated):
    """Any day up to today can be played, but only today's keeps the streak."""

    id, name = "deal", Reason("jobutsu/daily.title")
    game, about = "jobutsu", Reason("common/today.deal.about")

    def read(self, progress: Progress) -> Days:
        policy = self.app.screens.jobutsu.policy()
        games = in_progress.listed(
            policy, self.app.notices, lambda record: Marks.of(record).mode == DAILY
        )
        begun = streaks.dates(game.marks.subject for game in games if game.history.moves)
        return honours.days(queries.dailies(GAME, progress), begun)

    def draw_mark(self, ui: Canvas, day: date, centre: Point) -> None:
        entry = self.days.results[day]
        if medal := _medal(entry):
            draw_medal(ui, medal, (centre[0], centre[1] - 8), 26)
        else:
            prop(ui, _soul(entry), centre, 76)

    def standing(self, day: date) -> Reason:
        if best := self.days.results.get(day):
            return _result(best)
        return Reason(f"common/calendar.{'begun' if day in self.days.begun else 'unplayed'}")

    def draw_emblem(self, ui: Canvas, day: date, centre: Point, width: float) -> None:
        best = self.days.results.get(day)
        prop(ui, _soul(best) if best else "soul-calm", centre, width)

    def draw_day(self, ui: Canvas, day: date, box: FRect) -> None:
        self.draw_emblem(ui, day, cut_top(box, 300).center, 230)
        words, line = self.standing(day), cut_top(box, 90)
        paragraph(ui, words, line, layout.BUTTON, palette.INK, align="centre", middle=True)
        paragraph(ui, Reason("jobutsu/daily.about"), box, layout.BODY, palette.WOOD, middle=True)

    def play_button(self, day: date) -> Answer:
        is_today = day == self.app.hour.date()
        words = Reason("jobutsu/daily.play_today" if is_today else "jobutsu/daily.play")
        if day in self.days.begun:
            words = Reason("common/in_progress.resume")
        elif day in self.days.results:
            words = Reason("jobutsu/daily.again")
        return Answer("play", words, partial(dealing.daily, self.app, None, day), "vermilion")

    def result_words(self, entry: PastGame) -> list[Reason]:
        notes = [_result(entry)]
        if medal := _medal(entry):
            notes.append(Reason(f"jobutsu/table.medal.{medal}"))
        notes += [Reason("jobutsu/table.ascetic")] * (entry.toll == 3)
        return notes + [Reason("jobutsu/table.assisted")] * entry.assisted

    def line(self, day: date, result: list[Reason]) -> Reason:
        return Reason("jobutsu/daily.line", date=day, result=result)


def _soul(entry: PastGame) -> str:
    return "soul-happy" if entry.outcome == "won" else "soul-sad"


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

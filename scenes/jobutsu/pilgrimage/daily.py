"""The day's puzzle. Its nudge is its realm's idea, and its insight the player's own line."""

from datetime import date
from functools import partial

from assets import puzzle_files
from assets.wording.puzzle_text import realm_words
from game.jobutsu.puzzles.puzzle import Puzzle
from game.progress import Progress
from game.reason import Reason
from saves import streaks
from saves.games import in_progress
from saves.jobutsu.pilgrimage import Pilgrim
from saves.jobutsu.policy import DAILY_PUZZLE, JobutsuSession
from saves.streaks import Days
from scenes.common.today.daily import Daily
from scenes.jobutsu.labels import line_name
from scenes.jobutsu.pilgrimage.challenge import Opening, lost, take_up, to_today
from scenes.jobutsu.pilgrimage.puzzle import PuzzleScript
from scenes.jobutsu.pilgrimage.verdict import Verdict
from scenes.manager import Manager
from scenes.ui.draw.pictures import prop
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.widgets.dialog import Answer


class PuzzleOfTheDay(Daily):
    """Its place on the Today page."""

    id, name = "puzzle", Reason("pilgrimage/play.daily.name")
    game, about = "jobutsu", Reason("common/today.puzzle.about")
    _first_try: date | None = None  # today, if it was solved so

    def read(self, progress: Progress) -> Days:
        pilgrim, today = Pilgrim(self.app.notices), self.app.hour.date()
        solved = pilgrim.solved_daily(today)
        self._first_try = today if solved and solved.first_try else None
        begun = in_progress.subjects(self.app.screens.jobutsu.policy(), DAILY_PUZZLE)
        return Days(kept=pilgrim.daily_days(), begun=streaks.dates(begun))

    def standing(self, day: date) -> Reason:
        if self.is_done(day):
            how = "first_try" if day == self._first_try else "done"
            return Reason(f"common/today.puzzle.{how}")
        return Reason(
            "common/calendar.begun" if day in self.days.begun else "common/today.puzzle.new"
        )

    def draw_emblem(self, ui: Canvas, day: date, centre: Point, width: float) -> None:
        prop(ui, "spider", centre, width * 0.8)

    def play_button(self, day: date) -> Answer:
        words = Reason(f"common/today.puzzle.{'again' if self.is_done(day) else 'play'}")
        if day in self.days.begun:
            words = Reason("common/in_progress.resume")
        return Answer("play", words, partial(play, self.app, day))


def play(app: Manager, day: date) -> None:
    def start() -> Opening:
        puzzle = puzzle_files.daily(day)
        return puzzle.record, partial(DailyPuzzle, puzzle=puzzle)

    take_up(app, DAILY_PUZZLE, day.isoformat(), start)


class DailyPuzzle(PuzzleScript):
    """It counts for the day on which it was opened, even past midnight."""

    tries_before_help = 0  # its nudge says little

    def __init__(self, app: Manager, session: JobutsuSession, puzzle: Puzzle | None = None) -> None:
        try:
            self._day = date.fromisoformat(session.marks.subject)
        except ValueError as error:
            raise lost(session.marks.subject) from error
        super().__init__(app, session, puzzle or puzzle_files.daily(self._day))

    def way_out(self) -> Answer:
        return to_today(self.app)

    def nudge(self) -> Reason:
        about = realm_words(self.puzzle.realm, "about")
        return Reason("pilgrimage/play.daily.nudge", about=about)

    def solved(self) -> Verdict:
        first_try = self.pilgrim.solve_daily(self._day, self.moves)
        line = line_name(self.history, self.cut, self.moves)
        answers = [
            Answer("table", Reason("jobutsu/table.to_table")),
            self.way_out()._replace(style="vermilion"),
        ]
        return Verdict(
            self.app,
            Reason("pilgrimage/play.daily.solved"),
            Reason("pilgrimage/play.daily.insight", line=line),
            answers,
            pleased=True,
            closing=Reason("pilgrimage/play.daily.tomorrow"),
            first_try=first_try,
        )

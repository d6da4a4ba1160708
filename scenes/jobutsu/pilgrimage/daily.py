"""The day's puzzle. Its nudge is its realm's idea, and its insight the player's own line."""

from datetime import date
from functools import partial

from assets import puzzle_files
from assets.wording.puzzle_text import realm_words
from game.jobutsu.puzzles.puzzle import Puzzle
from game.reason import Reason
from saves.jobutsu.policy import DAILY_PUZZLE, JobutsuSession
from scenes.jobutsu.labels import line_name
from scenes.jobutsu.pilgrimage.challenge import Opening, lost, take_up
from scenes.jobutsu.pilgrimage.puzzle import PuzzleScript
from scenes.jobutsu.pilgrimage.verdict import Verdict
from scenes.manager import Manager
from scenes.ui.widgets.dialog import Answer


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

    def nudge(self) -> Reason:
        about = realm_words(self.puzzle.realm, "about")
        return Reason("pilgrimage/play.daily.nudge", about=about)

    def solved(self) -> Verdict:
        first_try = self.pilgrim.solve_daily(self._day, self.moves)
        line = line_name(self.history, self.cut, self.moves)
        answers = [
            Answer("table", Reason("jobutsu/table.to_table")),
            Answer("map", Reason("pilgrimage/play.to_map"), self.leave, "vermilion"),
        ]
        return Verdict(
            self.app,
            Reason("pilgrimage/play.daily.solved"),
            Reason("pilgrimage/play.daily.insight", line=line),
            answers,
            pleased=True,
            closing=Reason("pilgrimage/play.daily.streak", n=self.pilgrim.streak(self._day)),
            first_try=first_try,
        )

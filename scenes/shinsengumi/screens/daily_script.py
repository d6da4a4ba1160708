"""A daily table being played. Nobody changes seats, and it ends where its result shows."""

from game.reason import Reason
from saves import streaks
from saves.shinsengumi import daily
from scenes.shinsengumi.table.dialogs.final_score import FinalScore
from scenes.shinsengumi.table.scene import Table
from scenes.shinsengumi.table.script import Frame, TableScript
from scenes.ui.widgets.dialog import Answer


class DailyTable(TableScript):
    """Seeing the table uses the day's try."""

    def start(self, table: Frame) -> None:
        super().start(table)
        daily.use_try(table.session.marks, table.app.notices)

    def menu(self, usual: list[Answer]) -> list[Answer]:
        return [answer for answer in super().menu(usual) if answer.id != "seats"]

    def cost_of_help(self) -> Reason:
        return Reason("shinsengumi/daily.helped")

    def ended(self) -> bool:
        assert isinstance(self.table, Table)
        app = self.table.app
        app.push(FinalScore(self.table, self._leave))
        if self.table.session.history.state.winner == 0:
            app.sound.play("crowned")
        return True

    def _leave(self) -> None:
        app, marks = self.table.app, self.table.session.marks
        app.go_home()
        day = min(streaks.dates([marks.subject]), default=None)
        if day == app.hour.date():
            app.screens.today()
        else:
            app.screens.calendar("table", day)

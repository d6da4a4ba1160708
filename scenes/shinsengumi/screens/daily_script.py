"""A daily table being played. Nobody changes seats, and it ends at the calendar."""

from game.reason import Reason
from saves import streaks
from saves.shinsengumi import daily
from scenes.shinsengumi.screens.daily import Daily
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
        app, session = self.table.app, self.table.session
        app.go_home()
        app.push(Daily(app, min(streaks.dates([session.marks.subject]), default=None)))
        if session.history.state.winner == 0:
            app.sound.play("crowned")
        return True

"""A game of the Road to Kyoto at the table."""

from pygame import FRect

from game.reason import Reason
from saves.shinsengumi.policy import ShinsengumiSession
from scenes.common.runs.at_table import AtTable
from scenes.manager import Manager
from scenes.shinsengumi.campaign import wording
from scenes.shinsengumi.table.dialogs.final_score import FinalScore
from scenes.shinsengumi.table.layout import SHOWCASE, SKYLINE
from scenes.shinsengumi.table.scene import Table
from scenes.shinsengumi.table.script import TableScript
from scenes.ui.draw.layout import SMALL, inset
from scenes.ui.draw.panels import pill
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.widgets.dialog import Answer

_TWIST = FRect(SKYLINE.left, SKYLINE.top + 4, SHOWCASE.left - SKYLINE.left - 8, 44)


class OnTheRoad(TableScript):
    """It keeps the twist in sight, and leads back to the map in place of any ceremony."""

    def __init__(self, app: Manager, session: ShinsengumiSession) -> None:
        self._run = AtTable(app.screens.shinsengumi, session)
        self._name, self._about = wording.twist(self._run.stage)

    def annotate(self, ui: Canvas, peek: str) -> None:
        assert isinstance(self.table, Table)
        if not (peek or self.table.claims.line_up):  # a combat or a forecast needs the street
            ui.add(Spot("twist", _TWIST, tip=self._about))
            pill(ui, _TWIST, "indigo")
            text(ui, self._name, inset(_TWIST, 16, 0), SMALL)

    def cost_of_help(self) -> Reason | None:
        return self._run.cost_of_help()

    def menu(self, usual: list[Answer]) -> list[Answer]:
        kept = [one for one in usual if one.id != "new_game"]
        return [*kept, self._run.map_entry()]

    def ended(self) -> bool:
        run = self._run.file.run
        if run.phase != "over":
            self.table.app.sound.play("won" if run.played[-1].won else "lost")
        assert isinstance(self.table, Table)
        self.table.app.push(FinalScore(self.table, self._run.go_on))
        return True

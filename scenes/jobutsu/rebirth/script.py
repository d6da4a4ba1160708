"""One life of Rebirth at the table."""

from game.jobutsu.puzzles.puzzle import REALMS
from game.jobutsu.rebirth.life import Life
from game.jobutsu.rebirth.working import working
from game.reason import Reason
from saves.jobutsu.policy import JobutsuSession
from scenes.common.runs.at_table import AtTable
from scenes.jobutsu.rebirth import tokens
from scenes.jobutsu.rebirth.life_end import LifeEnd
from scenes.jobutsu.sage.hints import Hints
from scenes.jobutsu.table.script import Frame, Setting
from scenes.manager import Manager
from scenes.ui.draw import palette
from scenes.ui.draw.layout import SMALL
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import disc, glow
from scenes.ui.draw.text import text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import label
from scenes.ui.widgets.dialog import Answer, confirm

_FIRST, _TOKEN, _STEP = (238, 109), 66, 74  # under the title, clear of the gauge
_NAMES, _MOST_NAMED = (1706, 44), 3  # the right end of the label of those at work


class InALife(Hints):
    """It keeps the burdens and charms in sight, and leads back to the map."""

    in_a_run = True

    def __init__(self, app: Manager, session: JobutsuSession) -> None:
        self._run = AtTable(app.screens.jobutsu, session)
        self._own, self._look = self._run.session, self._run.look
        self._life: Life = self._run.stage
        self._withheld = self._life.withheld(self._own.file.run.kit)
        if self._own.file.run.losses + 1 == self._own.file.run.lives:
            self.cost_of_losing = Reason("jobutsu/rebirth.resign.last")
        self.setting = Setting(f"realm-{REALMS[self._life.realm]}")

    def start(self, table: Frame) -> None:
        super().start(table)
        self.moved()

    def moved(self) -> None:
        super().moved()
        history, start = self._own.history, self._own.last_click
        if history.played[-1:] == ["end"]:  # what worked in the last turn is old news
            start = history.cursor - 1
        states = history.states[start : history.cursor + 1]
        self._lit = working(self._life, states, history.moves[start : history.cursor])

    def title(self) -> object:
        run = self._own.file.run
        title = [self._look.name, self._look.stops[self._life.realm].name]
        title += [Reason("common/runs.level", n=run.level)]
        return title + [Reason("common/runs.assisted")] * run.assisted

    def draw(self, ui: Canvas) -> None:
        life, (x, y) = self._life, _FIRST
        for change in (*life.burdens, *life.charms):
            tokens.add_spot(ui, life, change, around((x, y), _TOKEN, _TOKEN))
            if change in self._lit:
                glow(ui, (x, y), _TOKEN * 1.1, palette.PALE_GOLD)
                disc(ui, (x, y), _TOKEN / 2 + 4, palette.SHELL)
            prop(ui, tokens.picture(life, change), (x, y), _TOKEN)
            x += _STEP
        for charm in self._withheld:
            tip = Reason("jobutsu/rebirth.withheld", charm=tokens.charm_name(charm))
            ui.add(Spot(f"token:{charm.id}", around((x, y), _TOKEN, _TOKEN), tip=tip))
            prop(ui, f"charm-{charm.id}", (x, y), _TOKEN, alpha=0.35)
        if self._lit and not self._app.settings.gauge:  # which has the same place
            names = [tokens.charm_name(charm) for charm in self._lit]
            words = Reason("jobutsu/rebirth.works", charms=names)
            if len(names) > _MOST_NAMED:
                words = Reason("jobutsu/rebirth.work", n=len(names))
            centre = (_NAMES[0] - text_width(ui, words, SMALL) / 2, _NAMES[1])
            label(ui, centre, words, size=SMALL, style="wood")
        super().draw(ui)

    def main_button(self) -> Answer | None:
        if self._own.is_over and not self.table.ending_due:
            return Answer("result", Reason("jobutsu/table.result"), self.ended, "washi")
        return super().main_button()

    def menu(self, usual: list[Answer]) -> list[Answer]:
        kept = [one for one in super().menu(usual) if one.id == "watch"]
        if not self._over:
            kept.append(Answer("resign", Reason("jobutsu/sage.table.resign"), self._ask_to_resign))
        return [*kept, self._run.map_entry()]

    def ended(self) -> bool:
        self._app.push(LifeEnd(self._app, self._own.history, self._run.go_on))
        return True

    def _cost_of_help(self) -> Reason | None:
        return self._run.cost_of_help()

    def _ask_to_resign(self) -> None:
        body = self.cost_of_losing or Reason("jobutsu/rebirth.resign.body")
        title = Reason("jobutsu/rebirth.resign.title")
        confirm(self._app, title, body, Reason("jobutsu/sage.table.resign"), self._resign)

    def _resign(self) -> None:
        self._own.resign()
        self._run.go_on()
        self._look.game.replay(self._own.history)

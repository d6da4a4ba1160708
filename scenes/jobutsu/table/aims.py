"""What the player is playing for: the turn against par, and a pinned vow."""

from collections.abc import Sequence
from functools import partial

from game.jobutsu import sage, vows
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.state import View
from game.jobutsu.table_help import last_turn
from game.reason import Reason
from saves.jobutsu.policy import JobutsuSession
from scenes.jobutsu.table import layout
from scenes.manager import Manager
from scenes.ui.draw.panels import Style
from scenes.ui.draw.text import text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.system.worker import Job
from scenes.ui.widgets.buttons import label

_STYLES: dict[str, Style] = {"open": "washi", "met": "indigo"}


class Aims:
    """Knowing par is not help: it tells nothing of the deck's order."""

    def __init__(self, app: Manager, session: JobutsuSession) -> None:
        self._app, self._session = app, session
        self._job: Job | None = None
        self.par: int | None = None
        self.par_known = False
        self._standings: dict[str, vows.Standing] = {}  # by vow: another may be pinned meanwhile

    def ask_par(self) -> None:
        settings = self._app.settings
        if not self._job and (settings.par or settings.vow == vows.UNDER_PAR):
            work = partial(sage.par, self._session.history.until(0))
            self._job = self._app.worker.start(work, self._take)

    def moved(self) -> None:
        self._standings.clear()

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def vow_at_stake(self, moves: Sequence[str] = ()) -> Reason | None:
        """Name the pinned vow if it can still be kept, but not after `moves`, if any are given."""
        history = self._session.history.until(self._session.history.cursor)
        name = self._name_if_open(history)
        if name and moves:
            history.replay(moves)
            return None if self._name_if_open(history) else name
        return name

    def vow_lost_by_return(self, cursor: int) -> Reason | None:
        """Ask at `cursor`, since a move taken back may be the one that broke it."""
        history = self._session.history
        is_help = self._session.policy.is_help(history, cursor)
        if not is_help or self._vow in vows.kept(history, self.par):
            return None
        return self._name_if_open(history.until(cursor))

    def _name_if_open(self, history: JobutsuHistory) -> Reason | None:
        vow = self._vow
        if not vow or self._session.marks.assisted:
            return None
        if self._stands(vow, history) == "broken":
            return None
        return Reason(f"pilgrimage/vows.{vow.id}.name")

    @property
    def _vow(self) -> vows.Vow | None:
        """Only a game that counts can keep one."""
        counts = self._session.path and self._session.mode.counts
        return vows.named(self._app.settings.vow) if counts else None

    def _stands(self, vow: vows.Vow, history: JobutsuHistory) -> vows.Standing:
        return vows.standing(vow, history, self.par, par_known=self.par_known)

    def draw_turn(self, ui: Canvas, view: View) -> None:
        words = Reason("jobutsu/table.turn", n=last_turn(view))
        if shown := self.par_known and self._app.settings.par:
            kind = "shown" if self.par else "shown_none"
            words = Reason(f"jobutsu/table.par.{kind}", turn=words, par=self.par)
        x = 1904 - max(layout.USED.width, text_width(ui, words, 26) + 38) / 2
        box = label(ui, (x, 618), words, size=26)
        if shown:
            tip = Reason("jobutsu/table.par.tip" if self.par else "jobutsu/table.par.none")
            if self.par and not self._session.mode.counts:  # which earns no medal
                tip = Reason("jobutsu/table.par.only", par=self.par)
            ui.add(Spot("par", box, tip=tip, focusable=False))

    def draw_vow(self, ui: Canvas, left: float) -> None:
        if not (vow := self._vow):
            return
        if vow.id not in self._standings:
            self._standings[vow.id] = self._stands(vow, self._session.history)
        state = "assisted" if self._session.marks.assisted else self._standings[vow.id]
        name, task = (Reason(f"pilgrimage/vows.{vow.id}.{part}") for part in ("name", "task"))
        words = Reason(f"pilgrimage/vows.standing.{state}", vow=name, task=task)
        centre = (left + 19 + text_width(ui, words, 22) / 2, 96)
        box = label(ui, centre, words, size=22, style=_STYLES.get(state, "dull"))
        ui.add(Spot("vow", box, tip=task, focusable=False))

    def _take(self, par: int | None) -> None:
        self.par, self.par_known, self._standings = par, True, {}

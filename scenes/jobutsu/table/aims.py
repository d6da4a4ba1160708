"""What the player is playing for: the turn against par, and a pinned vow."""

from functools import partial

from game.jobutsu import sage, vows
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
        self._par: int | None = None
        self._known = False
        self._standing: vows.Standing | None = None

    def ask_par(self) -> None:
        settings = self._app.settings
        if not self._job and (settings.par or settings.vow == vows.UNDER_PAR):
            work = partial(sage.par, self._session.history.until(0))
            self._job = self._app.worker.start(work, self._take)

    def moved(self) -> None:
        self._standing = None

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def draw_turn(self, ui: Canvas, view: View) -> None:
        words = Reason("jobutsu/table.turn", n=last_turn(view))
        if shown := self._known and self._app.settings.par:
            kind = "shown" if self._par else "shown_none"
            words = Reason(f"jobutsu/table.par.{kind}", turn=words, par=self._par)
        x = 1904 - max(layout.USED.width, text_width(ui, words, 26) + 38) / 2
        box = label(ui, (x, 618), words, size=26)
        if shown:
            ui.add(Spot("par", box, tip=Reason("jobutsu/table.par.tip"), focusable=False))

    def draw_vow(self, ui: Canvas, left: float) -> None:
        vow = next((vow for vow in vows.VOWS if vow.id == self._app.settings.vow), None)
        if not vow:
            return
        if not self._standing:
            history = self._session.history
            self._standing = vows.standing(vow, history, self._par, par_known=self._known)
        state = "assisted" if self._session.marks.assisted else self._standing
        name, task = (Reason(f"pilgrimage/vows.{vow.id}.{part}") for part in ("name", "task"))
        words = Reason(f"pilgrimage/vows.standing.{state}", vow=name)
        centre = (left + 19 + text_width(ui, words, 22) / 2, 96)
        box = label(ui, centre, words, size=22, style=_STYLES.get(state, "dull"))
        ui.add(Spot("vow", box, tip=task, focusable=False))

    def _take(self, par: int | None) -> None:
        self._par, self._known, self._standing = par, True, None

"""What a puzzle and a practice position share on the table: a task in view, and a verdict."""

from collections.abc import Callable, Sequence
from typing import Any

from pygame import FRect

from game.jobutsu.record import from_record
from game.jobutsu.state import State
from game.reason import FudayaError, Reason, RecordError
from saves.games import in_progress
from saves.games.marks import Marks
from saves.games.session import Session
from saves.jobutsu.policy import JobutsuSession
from scenes.common.continuing import resume
from scenes.common.modes import MakeScript, script_for
from scenes.jobutsu.table.scene import Table
from scenes.jobutsu.table.script import Frame, TableScript
from scenes.manager import Manager
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_left, cut_top, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.system.worker import Job
from scenes.ui.widgets.buttons import stamp
from scenes.ui.widgets.dialog import Answer, Dialog

_TASK = FRect(204, 14, 700, 104)
Opening = tuple[dict[str, Any], MakeScript]  # the record to play on from, and its script


def take_up(app: Manager, mode: str, subject: str, start: Callable[[], Opening]) -> None:
    """Continue a challenge that was left half played, or else begin it as `start()` gives it."""
    app.dim()
    game = app.screens.jobutsu
    if any(resume(app, game, left.id) for left in in_progress.find(game.policy(), mode, subject)):
        return
    try:
        record, script = start()
        history = from_record(record)
    except FudayaError as error:
        app.notices.append(error.reason)
        return
    session = Session.begin(game.policy(), history, app.notices, Marks(mode=mode, subject=subject))
    if made := script_for(app, session, script):
        app.go(Table(app, session, made))


def to_today(app: Manager) -> Answer:
    def go() -> None:
        app.go_home()
        app.screens.today()

    return Answer("today", Reason("pilgrimage/play.to_today"), go)


def lost(subject: str) -> RecordError:
    """Return the error for a save that names a puzzle or a mistake that is not there."""
    return RecordError(Reason("pilgrimage/play.gone", subject=subject[:40]))


class Challenge(TableScript):
    """Play from a given position. The worker judges the moves, and may give a `verdict`."""

    hint_tip = Reason("pilgrimage/play.nudge_tip")

    def __init__(self, app: Manager, session: JobutsuSession) -> None:
        self.app, self.session = app, session
        self.history, self.cut = session.history, session.given
        self.job: Job | None = None
        self.verdict: Dialog | None = None  # once there is one, no further move is taken
        self._told = False

    @property
    def states(self) -> list[State]:
        """The positions from the first to the present one."""
        return self.history.states[self.cut : self.history.cursor + 1]

    @property
    def moves(self) -> list[str]:
        return self.history.played[self.cut :]

    def judge(self) -> None:
        """Start the `job` that judges `moves`, if they can be judged yet."""
        raise NotImplementedError

    def restart(self) -> None:
        self.table.go_back(self.cut)

    def way_out(self) -> Answer:
        return Answer("map", Reason("pilgrimage/play.to_map"), self.app.screens.pilgrimage)

    def tell(self) -> None:
        self._told = True
        if self.verdict:
            self.app.push(self.verdict)

    def draw_task(self, ui: Canvas, task: object, progress: object) -> None:
        ui.add(Spot("goal", _TASK, focusable=False))
        ui.headroom = _TASK.bottom
        panel(ui, _TASK, "washi")
        room = inset(_TASK, 22, 13)
        stamp(ui, inset(cut_left(room, 60, 12), 0, 6), "題")
        text(ui, task, cut_top(room, 42), layout.HEADING, palette.INK, "black")
        text(ui, progress, room, layout.SMALL, palette.CRIMSON)

    # As a script

    def start(self, table: Frame) -> None:
        super().start(table)
        self.moved()  # it may have been left half played

    def allows(self, moves: Sequence[str]) -> bool:
        if self.verdict:
            self.tell()
        return not self.verdict

    def moved(self) -> None:
        self.closed()
        self.verdict, self._told = None, False
        if self.moves:
            self.judge()

    def ended(self) -> bool:
        return True

    def update(self, ui: Canvas) -> None:
        if self.verdict and not self._told and self.table.still and not ui.pressed:
            self.tell()

    def main_button(self) -> Answer | None:
        over = self.verdict or self.history.state.status != "playing"
        return (
            Answer("result", Reason("jobutsu/table.result"), self.tell, "washi") if over else None
        )

    def menu(self, usual: list[Answer]) -> list[Answer]:
        restart = Answer("restart", Reason("pilgrimage/play.restart"), self.restart)
        return [restart, self.way_out()]

    def closed(self) -> None:
        if self.job:
            self.job.cancel()

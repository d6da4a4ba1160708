"""What both tables do: turn moves into a saved session and a timeline, with a menu and an end."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any, Generic, TypeVar

from game.reason import FudayaError, Reason
from saves.games.policy import E, H, V
from saves.games.session import Session
from scenes.common import sharing
from scenes.common.how_to_play import HowToPlay
from scenes.common.script import Script
from scenes.common.settings import SettingsDialog
from scenes.manager import Manager
from scenes.navigation import Page
from scenes.scene import Scene
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.timeline import Step, Timeline
from scenes.ui.widgets.dialog import Answer, Menu

S = TypeVar("S")


class TableFrame(Scene, Generic[H, V, E, S]):
    """A table, by its game's history, view and event, and by its own type of snapshot."""

    opens_pasted_records = True
    least_pace = 0.0  # see `Timeline`

    def __init__(self, app: Manager, session: Session[H, V, E], script: Script[Any]) -> None:
        super().__init__(app)
        self.session, self.script = session, script
        self.timeline = Timeline(self.at_rest(), app.ui, app.sound.play, self.least_pace)
        self.keys = script.keys or self.keys
        self.still = False  # nothing is moving, so slow work will not be seen to stutter
        self.ending_due = False
        script.start(self)

    # What each game gives

    def at_rest(self) -> S:
        """Return the snapshot of the session's position."""
        raise NotImplementedError

    def steps(self, start: int) -> Iterable[Step[S]]:
        """Return the way from the position after `start` moves to the session's."""
        raise NotImplementedError

    def draw_table(self, ui: Canvas) -> None:
        raise NotImplementedError

    def show_ending(self) -> None:
        raise NotImplementedError

    def menu(self) -> list[Answer]:
        """Return the game's own entries."""
        raise NotImplementedError

    def pages(self) -> Sequence[Page]:
        """Return How to play, if this table's differs from the game's usual one."""
        return ()

    def moved(self) -> None:
        self.app.controls.guard.committed()
        self.app.ui.wake_at(self.app.ui.now)  # even a move with nothing to animate is followed up
        self.ending_due = self.session.status != "playing"
        self.script.moved()

    # Moves. Each is saved before anything is drawn.

    def play(self, moves: Sequence[str]) -> None:
        """Make the moves of one click."""
        start = self.session.history.cursor
        try:
            self.session.play(moves)
        except FudayaError as error:
            self.app.refuse(error.reason)
        else:
            self._act_out(start)

    def redo(self) -> None:
        start = self.session.history.cursor
        self.session.redo()
        self._act_out(start)

    def undo(self) -> None:
        self.session.undo()
        self.jump()

    def go_back(self, cursor: int) -> None:
        self.session.go_back(cursor)
        self.jump()

    def jump(self) -> None:
        """Show the session's position without acting out the way there."""
        self.timeline.jump(self.at_rest())
        self.moved()

    def _act_out(self, start: int) -> None:
        self.timeline.play([*self.steps(start), Step(self.at_rest())])
        self.moved()

    def record(self) -> dict[str, Any]:
        """Return the record to share. A replay's is whole, wherever it stands."""
        history = copy(self.session.history)
        if not self.script.hands_on:
            history.seek(len(history.moves))
        return self.session.rules.to_record(history)

    def copy_record(self) -> None:
        sharing.copy(self.app, self.record())

    # As a scene

    def update(self, ui: Canvas) -> None:
        self.timeline.update()
        self.still = not (self.timeline.busy or ui.hurried)
        if not (self.still or self.timeline.busy):
            ui.wake_at(ui.now)  # one more frame, to notice that all has come to rest
        self.script.update(ui)
        if self.ending_due and self.still and not (ui.pressed or self.timeline.busy):
            self.ending_due = False
            if not self.script.ended():
                self.show_ending()

    def draw(self, ui: Canvas) -> None:
        self.draw_table(ui)
        self.script.draw(ui)

    def hurry(self) -> None:
        self.timeline.finish()

    def key(self, name: str) -> None:
        if name == "ctrl+c":
            self.copy_record()
        self.script.key(name)

    def wheel(self, notches: int) -> None:
        self.script.wheel(notches)

    def escape(self) -> None:
        if not self.script.escape():
            self.open_menu()

    def closed(self) -> None:
        self.script.closed()
        self.session.close()

    def open_menu(self) -> None:
        app, game = self.app, self.session.rules.game
        answers = [
            Answer("resume", self.script.resume, style="vermilion"),
            *self.script.menu(self.menu()),
            Answer("copy", Reason("common/sharing.copy"), self.copy_record),
            Answer(
                "how_to_play",
                Reason("common/title.how_to_play"),
                lambda: app.push(HowToPlay(app, game, self.pages())),
            ),
            Answer("keys", Reason("common/ui.keys.title"), app.screens.key_list),
            Answer(
                "settings", Reason("common/title.settings"), lambda: app.push(SettingsDialog(app))
            ),
            Answer("title", Reason("common/ui.to_title"), app.go_home),
        ]
        app.push(Menu(app, Reason("common/ui.menu"), answers))


AnyTable = TableFrame[Any, Any, Any, Any]

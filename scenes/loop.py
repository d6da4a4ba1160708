"""The main loop: quick after any input, nearly asleep otherwise, and safe against a crash."""

import gc
import time
from collections.abc import Callable

from game.reason import FudayaError, Reason
from saves.disk import crash_log
from scenes.manager import Manager
from scenes.router import CLICKS_AND_KEYS, Router
from scenes.ui.draw import pictures
from scenes.ui.input.repeats import Repeats
from scenes.ui.system import memory, sdl, worker
from scenes.ui.system.gamepads import Gamepads

clock = time.perf_counter  # `monotonic` ticks every 15.6 ms on Windows before Python 3.13
FRAME = 1 / 60
_ALERT_FOR = 1.9  # seconds after input; the last poll of a quick spell ends by the second second
_QUICK_POLL = 0.003
_SLOW_POLL = 0.06  # `event.wait` would wake a thousand times a second
_TIDY_AFTER = 0.5  # seconds without a frame
_TRIM_EVERY = 1.0  # seconds, for play that never pauses
_CLICK = 0.3  # seconds; a longer press is a drag, and other work goes on beside it


class Loop:
    """Feeds events to the router, and shows a frame whenever the manager wants one."""

    def __init__(self, app: Manager) -> None:
        memory.prepare()
        self._app, self._router = app, Router(app)
        self._pads, self._repeats = Gamepads(), Repeats()
        self._last_frame = -FRAME
        self._launched = self._recovering = self._untidy = False
        self._answering_until = self._trimmed = 0.0

    def run(self, enter: Callable[[], None]) -> None:
        """Show the first scene with `enter`, and go on until the player quits."""
        self._app.window.system.set_icon(pictures.baked("props/icon", 128))
        self._pause_other_work(clock())  # until the first frame is shown
        try:
            try:
                enter()
            except FudayaError:
                raise
            except Exception as error:
                self._recover(error)
            while self._app.running:
                time.sleep(self.turn())
        finally:
            self._resume_other_work()
            self._app.close()

    def turn(self) -> float:
        """Answer what has happened, and return how long to sleep."""
        try:
            return self._turn()
        except Exception as error:
            self._recover(error)
            return 0

    def _turn(self) -> float:
        app, now = self._app, clock()
        events = self._repeats.added_to(self._pads.translated(sdl.events(), now), now)
        if answering := any(event.type in CLICKS_AND_KEYS for event in events):
            self._pause_other_work(now)
        self._router.handle(events, now)
        if app.wants_frame and (answering or now >= self._last_frame + FRAME):
            self._last_frame = now
            app.lay_out(answering)
            app.show()
            if not self._launched:
                self._launched = True
                sdl.watch_controllers()  # which takes a moment
                gc.freeze()  # searching all that a launch has loaded would take two frames
                gc.enable()
            self._recovering, self._untidy = False, True
        elif not app.wants_frame and app.idle.tick():
            app.show()
        now = clock()
        if self._answering_until and (now > self._answering_until or not app.ui.pressed):
            self._resume_other_work()
        alert = now < app.idle.stirred + _ALERT_FOR or app.busy
        if self._untidy and not app.ui.pressed:
            self._tidy(now)
        due = max(
            self._last_frame + FRAME,
            now if app.wants_frame else min(app.ui.next_frame, app.idle.next_tick),
        )
        return max(0, min(due - now, _QUICK_POLL if alert else _SLOW_POLL))

    def _tidy(self, now: float) -> None:
        if now > self._last_frame + _TIDY_AFTER and not self._app.worker.occupied:
            self._untidy = False
            memory.release()
        elif self._app.idle.touched and now > self._trimmed + _TRIM_EVERY:
            self._trimmed = now
            memory.trim()

    def _pause_other_work(self, now: float) -> None:
        """Give the window the interpreter to itself, as from a press until it is answered."""
        self._answering_until = now + _CLICK
        worker.pause(_CLICK)

    def _resume_other_work(self) -> None:
        self._answering_until = 0.0
        worker.pause(0)

    def _recover(self, error: Exception) -> None:
        """The save is already on disk: log the fault, and go on from the title screen."""
        log = crash_log.write(error)
        told = (
            Reason("common/ui.crashed", path=log) if log else Reason("common/ui.crashed_unlogged")
        )
        if self._recovering:
            raise FudayaError(told) from error
        self._recovering = True
        self._app.notices.append(told)
        self._app.drop_scenes()
        self._app.go_home()

"""A game as it is played at the screen: moves, saving, computers' turns and the pace of it all."""

from collections import deque
from collections.abc import Iterator
from functools import partial

from assets.shinsengumi_log import Line, log_line
from game.shinsengumi import bots, rules
from game.shinsengumi.events import Event
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.setup import Level
from game.shinsengumi.state import View
from saves.company import CompanyFile
from saves.games import SavedGame, Shelf
from saves.shinsengumi_games import FORMAT
from scenes.manager import Manager
from scenes.shinsengumi.table import animation
from scenes.shinsengumi.wording import addressed
from scenes.ui.canvas import Canvas
from scenes.ui.worker import Job, Progress

Game = SavedGame[ShinsengumiHistory]
_BREATH = 0.22  # seconds before a computer's move
_GRACE = 0.9  # the same, while a person could still take theirs back
_STILL_PACE = 0.6  # with animation off nothing flies, but each beat must still be readable


class Match:
    def __init__(self, app: Manager, game: Game) -> None:
        self.game = game
        self.history = game.history
        seats = self.history.setup.seats
        self.people = [number for number, seat in enumerate(seats) if seat.level is None]
        self.viewer = self.people[0] if len(self.people) == 1 else None
        self.names = addressed(seats, CompanyFile(app.notices).load().kings)
        self.skipped_at = -1.0
        self._app = app
        self._coming: deque[animation.Beat] = deque()
        self._due = 0.0
        self._job: Job | None = None
        self._answer: str | None = None
        self.beat: animation.Beat
        self.beats_shown = 0  # what is drawn from the beat alone is redrawn when this changes
        self._come_to_rest()

    @property
    def playing(self) -> bool:
        """A move is still being shown."""
        return bool(self._coming)

    @property
    def waiting(self) -> bool:
        """A move is being shown, or a computer has yet to make one."""
        return self.playing or self._job is not None

    @property
    def can_take_back(self) -> bool:
        return self.history.earliest_cursor() < self.history.cursor

    def view(self, seat: int | None) -> View:
        return rules.view(self.history.state, seat)

    def play(self, move: str) -> None:
        if why := rules.refusal(self.history.state, move):
            self._app.refuse(why)
            return
        before = self.view(self.viewer)
        events = self.history.play(move)
        self._save()
        rest = animation.at_rest(self.view(self.viewer), events)
        beats = list(animation.beats(before, events))
        self._coming = deque([*beats, rest])
        self._next_beat()
        self._think()

    def take_back(self) -> None:
        self.history.seek(max(self.history.cursor - 1, self.history.earliest_cursor()))
        self._save()
        self._come_to_rest()

    def update(self, ui: Canvas) -> None:
        if self.playing and ui.now >= self._due:
            self._next_beat()
        # The press that skips may be on its way to Take back, so a computer lets it land.
        pressing = ui.now == self.skipped_at or ui.pressed == "take_back"
        if self._answer and not self.playing and ui.now >= self._due and not pressing:
            self.play(self._answer)
        if ui.now == self.skipped_at:
            ui.wake_at(ui.now)
        elif self.playing or (self._answer and not pressing):
            ui.wake_at(self._due)

    def skip(self) -> None:
        if self.waiting:
            self._show(self._coming[-1] if self._coming else self.beat)
            self._coming.clear()
            self._due = self.skipped_at = self._app.ui.now

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = self._answer = None

    def told(self) -> Iterator[tuple[Event, Line]]:
        """Yield the log so far, latest first."""
        cursor = self.history.cursor
        for at in reversed(range(cursor)):
            events = self.history.events[at]
            for event in reversed(events[: self.beat.told] if at == cursor - 1 else events):
                if line := log_line(event, self.names):
                    yield event, line

    def _save(self) -> None:
        if (winner := self.history.state.winner) is not None:
            CompanyFile(self._app.notices).crown(self.history.setup.seats[winner].name)
        Shelf(FORMAT, self._app.notices).save(self.game)

    def _choose(self, level: Level, view: View, progress: Progress) -> str:
        return bots.choose(level, view, self.history.setup.deal, progress)

    def _come_to_rest(self) -> None:
        cursor = self.history.cursor
        events = self.history.events[cursor - 1] if cursor else ()
        self._coming = deque([animation.at_rest(self.view(self.viewer), events)._replace(moved={})])
        self._next_beat()
        self._think()

    def _show(self, beat: animation.Beat) -> None:
        self.beat = beat
        self.beats_shown += 1

    def _next_beat(self) -> None:
        self._show(self._coming.popleft())
        if self.beat.sound:
            self._app.sound.play(self.beat.sound)
        ui = self._app.ui
        seconds = self.beat.seconds or (_GRACE if self.can_take_back else _BREATH)
        self._due = ui.now + seconds * (ui.pace or _STILL_PACE)

    def _think(self) -> None:
        """A computer thinks while the move before its own is being shown."""
        self.stop()
        seat = rules.decider(self.history.state)
        if seat is not None and (level := self.history.setup.seats[seat].level):
            work = partial(self._choose, level, self.view(seat))
            self._job = self._app.worker.start(work, partial(setattr, self, "_answer"))

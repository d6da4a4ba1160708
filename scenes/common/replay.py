"""A record on the real table: play, pause, step and scrub."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from pygame import FRect

from game.reason import Reason
from saves.games.policy import E, H, Policy, V
from saves.games.session import Session
from scenes.common import sharing
from scenes.common.script import Script
from scenes.common.table_frame import AnyTable, TableFrame
from scenes.manager import Manager
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import column, cut_left, cut_right, cut_top, inset, row
from scenes.ui.draw.panels import Style, panel
from scenes.ui.draw.shapes import bar, polygon
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Spot
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import button, button_width, slider
from scenes.ui.widgets.dialog import Answer

T = TypeVar("T", bound=AnyTable)
_PAUSE = 0.7  # seconds between moves, at normal speed
_LEAST_PACE = 0.5
_LINE = 58
_SIGNS = {  # each mark is a triangle pointing back (<) or on (>), or a bar (|)
    "earlier_turn": "<<",
    "earlier": "<|",
    "play": ">",
    "pause": "||",
    "later": "|>",
    "later_turn": ">>",
}


def session_of(policy: Policy[H, V, E], history: H) -> Session[H, V, E]:
    """Return a session that stores nothing, at the start of the moves that `history` has played."""
    history, end = copy(history), history.cursor
    history.moves, history.events = history.moves[:end], history.events[:end]
    history.states = history.states[: end + 1]
    history.seek(0)
    return Session(replace(policy, earliest=lambda _: 0, redoes=True), history)


def show(app: Manager, table: AnyTable) -> None:
    """Put a replay over the present scene, in place of any that is open."""
    for scene in app.stack:
        if isinstance(scene, TableFrame) and isinstance(scene.script, Replay):
            scene.close()
            break
    app.push(table)


class Replay(Script[T]):
    """Each game's replay draws `draw_controls` where its table has room."""

    hands_on = False
    resume = Reason("common/replay.resume")
    keys = (
        ("P", Reason("common/replay.keys.play")),
        (",  .", Reason("common/replay.keys.step")),
        ("PgUp  PgDn", Reason("common/replay.keys.turn")),
        ("Home  End", Reason("common/replay.keys.ends")),
        ("Ctrl+C", Reason("common/sharing.copy")),
        ("Ctrl+V", Reason("common/sharing.paste")),
    )
    playing = False

    def start(self, table: T) -> None:
        super().start(table)
        self._history = table.session.history
        turns = [self.turn_of(state) for state in self._history.states]
        starts = [at for at, turn in enumerate(turns) if not at or turn != turns[at - 1]]
        self._turns, self._stops = turns, sorted({*starts, len(turns) - 1})

    def turn_of(self, state: Any) -> int:
        return self.table.session.rules.turn(state)

    def seek(self, cursor: int) -> None:
        self.playing = False
        if cursor != self._history.cursor:
            self._history.seek(cursor)
            self.table.jump()

    def update(self, ui: Canvas) -> None:
        timeline = self.table.timeline
        self.playing &= bool(self._history.undone)
        if self.playing and not timeline.busy:
            due = timeline.since + _PAUSE * max(_LEAST_PACE, ui.pace)
            if ui.now >= due and not ui.pressed:
                self.table.redo()
            ui.wake_at(max(due, ui.now))

    def key(self, name: str) -> None:
        if name in ("home", "end"):
            self.seek(self._stops[0 if name == "home" else -1])

    def wheel(self, notches: int) -> None:
        self.seek(max(0, min(self._history.cursor + notches, self._stops[-1])))

    def escape(self) -> bool:
        self.table.close()
        return True

    def menu(self, usual: list[Answer]) -> list[Answer]:
        app, record = self.table.app, self.table.record()
        return [
            sharing.paste_button(app),
            Answer("save", Reason("common/sharing.save"), partial(sharing.save, app, record)),
        ]

    def draw_controls(self, ui: Canvas, box: FRect, more: Sequence[Answer] = ()) -> None:
        """Draw the plaque, in a line or a column. `more` are the game's buttons."""
        ui.add(Spot("replay", box))
        panel(ui, box)
        answers = [*more, Answer("close", Reason("common/ui.close"), self.table.close)]
        if box.width < 2 * box.height:
            self._draw_column(ui, inset(box, 16), answers)
            return
        room = inset(box, 20, (box.height - _LINE) / 2)
        self._draw_transport(ui, cut_left(room, 340, 12))
        for answer in reversed(answers):
            width = button_width(ui, answer.label, layout.SMALL, 120)
            _draw_answer(ui, answer, cut_right(room, width, 8))
        self._draw_track(ui, cut_left(room, 190), room)

    def _draw_column(self, ui: Canvas, room: FRect, answers: Sequence[Answer]) -> None:
        self._draw_track(ui, cut_top(room, 46), cut_top(room, 50, 10))
        self._draw_transport(ui, cut_top(room, 68, 10))
        for answer, cell in zip(answers, column(room, len(answers), 8), strict=True):
            _draw_answer(ui, answer, cell)

    def _draw_track(self, ui: Canvas, caption: FRect, box: FRect) -> None:
        at, stops = self._history.cursor, self._stops
        words = Reason("common/replay.turn", n=self._turns[at], last=self._turns[-1])
        text(ui, words, caption, layout.BODY, palette.PALE_GOLD, "black")
        spans = max(1, len(stops) - 1)
        passed = sum(stop <= at for stop in stops) - 1

        def scrub(share: float) -> None:
            self.seek(stops[round(share * (len(stops) - 1))])

        slider(ui, "scrub", box, passed / spans, scrub, 1 / spans)

    def _draw_transport(self, ui: Canvas, box: FRect) -> None:
        at, stops = self._history.cursor, self._stops
        back = None if at else Reason("common/replay.at_start")
        on = None if self._history.undone else Reason("common/replay.at_end")
        earlier = max((stop for stop in stops if stop < at), default=0)
        later = min((stop for stop in stops if stop > at), default=at)
        controls: tuple[tuple[str, Action, str, Reason | None], ...] = (
            ("earlier_turn", partial(self.seek, earlier), "page up", back),
            ("earlier", partial(self.seek, at - 1), ",", back),
            ("play", self._toggle, "p", None),
            ("later", self._step, ".", on),
            ("later_turn", partial(self.seek, later), "page down", on),
        )
        for cell, (name, action, key, why) in zip(row(box, 5, 6), controls, strict=True):
            sign = "pause" if name == "play" and self.playing else name
            main = name == "play"
            tip = Reason(f"common/replay.{sign}")
            style: Style = "vermilion" if main else "lacquer"
            button(ui, name, cell, "", action, style, why=why, tip=tip, keys=(key,), default=main)
            _draw_sign(ui, cell, _SIGNS[sign], palette.ASH if why else palette.SHELL)

    def _toggle(self) -> None:
        if self._history.undone:
            self.playing = not self.playing
        else:
            self.seek(0)
            self.playing = True

    def _step(self) -> None:
        self.playing = False
        self.table.redo()


def _draw_answer(ui: Canvas, answer: Answer, box: FRect) -> None:
    action, style, why = answer.action or (lambda: None), answer.style, answer.why
    button(ui, answer.id, box, answer.label, action, style, size=layout.SMALL, why=why)


def _draw_sign(ui: Canvas, box: FRect, marks: str, colour: str) -> None:
    for mark, cell in zip(marks, row(around(box.center, 26, 22), len(marks), 1), strict=True):
        if mark == "|":
            bar(ui, around(cell.center, 6, cell.height), colour)
        elif mark == ">":
            polygon(ui, [cell.topleft, cell.bottomleft, cell.midright], colour)
        else:
            polygon(ui, [cell.topright, cell.bottomright, cell.midleft], colour)

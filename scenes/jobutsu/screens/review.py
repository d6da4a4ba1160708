"""Stepping through a record, with the sage's review beside it."""

from functools import partial

from pygame import FRect

from game.jobutsu import rules, sage
from game.jobutsu.cards import ORDER
from game.jobutsu.record import JobutsuHistory
from game.reason import Reason
from scenes.jobutsu import entrance
from scenes.jobutsu.faces import Faces, about
from scenes.jobutsu.labels import game_name, move_name
from scenes.jobutsu.screens import sharing
from scenes.jobutsu.screens.graph import draw_graphs
from scenes.jobutsu.screens.verdict import draw_verdict
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.ui import palette
from scenes.ui.canvas import STAGE, Canvas, around
from scenes.ui.cards import card, fan
from scenes.ui.dialog import Answer, footer, sheet
from scenes.ui.pictures import backdrop
from scenes.ui.spot import Spot
from scenes.ui.text import text
from scenes.ui.widgets import button, progress_bar, row

_SHEET = around(STAGE.center, 1870, 1040)
_LEFT = 1050  # the width of the graphs and the position


class ReviewScene(Scene):
    keys = (
        (",  .", Reason("review.keys.step")),
        ("PgUp  PgDn", Reason("review.keys.turn")),
        ("Ctrl+C", Reason("jobutsu/table.keys.c")),
        ("Ctrl+V", Reason("jobutsu/table.keys.v")),
    )

    def __init__(self, app: Manager, history: JobutsuHistory) -> None:
        super().__init__(app)
        self.history = history.until(history.cursor)
        self.cursor = 0
        self._faces = Faces()
        self._review: sage.Review | None = None
        self._job = app.worker.start(partial(sage.review, self.history), self._take)

    def closed(self) -> None:
        self._job.cancel()

    def key(self, name: str) -> None:
        if name == "ctrl+c":
            sharing.copy(self.app, self.history)
        elif name == "ctrl+v":
            sharing.paste(self.app)

    def draw(self, ui: Canvas) -> None:
        backdrop(ui, "jobutsu", shade=0.62)
        room = sheet(ui, Reason("review.heading", game=game_name(self.history.state)), _SHEET)
        graphs = FRect(room.left, room.top + 6, _LEFT, 420)
        verdict = FRect(graphs.right + 30, room.top + 4, room.width - _LEFT - 30, room.height)
        if self._review:
            draw_graphs(ui, graphs, self._review, self.cursor, self._seek)
            draw_verdict(ui, verdict, self.history, self._review, self.cursor, self._seek)
        else:
            text(ui, Reason("review.working"), graphs.move(0, -40), 30)
            progress_bar(ui, around(graphs.center, 600, 20), self._job.share)
        self._draw_position(ui, FRect(room.left, graphs.bottom + 8, _LEFT, 296))
        self._draw_steps(ui, FRect(room.left, room.bottom - 68, _LEFT, 56))
        app, history = self.app, self.history
        over = rules.outcome(history.states[self.cursor]) and Reason("review.step_back_first")
        answers = [
            Answer("copy", Reason("review.copy_record"), partial(sharing.copy, app, history)),
            Answer("save", Reason("review.save"), partial(sharing.save, app, history)),
            Answer("paste", Reason("review.paste"), partial(sharing.paste, app)),
            Answer("retry", Reason("review.retry"), self._retry, "vermilion", over or None),
            Answer("close", Reason("ui.close"), self.close),
        ]
        footer(ui, _SHEET, answers)

    def _draw_position(self, ui: Canvas, box: FRect) -> None:
        state = self.history.states[self.cursor]
        line = FRect(box.topleft, (box.width, 40))
        if self.cursor < len(self.history.moves):
            next_up = Reason("review.next", move=move_name(state, self.history.moves[self.cursor]))
        else:
            next_up = Reason(f"review.status.{state.status}")
        heading = Reason("review.position", n=state.turn, next=next_up)
        text(ui, heading, line, 29, palette.PALE_GOLD, "black", "left")
        counts = {
            zone: len(getattr(state, zone)) for zone in ("deck", "discard", "higan", "beyond")
        }
        facts = Reason("review.facts", merit=state.merit, rights=state.rights, **counts)
        text(ui, facts, line.move(0, 38), 24, align="left")
        rows = (
            ("hand", sorted(state.hand, key=ORDER.__getitem__), FRect(box.left, 0, 700, 0)),
            ("used", state.used, FRect(box.left + 740, 0, box.width - 740, 0)),
        )
        for zone, pile, place in rows:
            place.top = box.top + 200
            head = FRect(place.left, box.top + 82, place.width, 28)
            text(ui, Reason(f"jobutsu.zone.{zone}"), head, 22, palette.MIST)
            for number, (name, pose) in enumerate(
                zip(pile, fan(len(pile), place, 120), strict=True)
            ):
                card(ui, self._faces.of(ui, name), pose)
                ui.add(Spot(f"{zone}:{number}", pose.box, tip=about(name), focusable=False))

    def _draw_steps(self, ui: Canvas, box: FRect) -> None:
        states, at = self.history.states, self.cursor
        starts = [n for n, state in enumerate(states) if not n or state.turn != states[n - 1].turn]
        last = len(states) - 1
        steps = (
            ("earlier_turn", max((n for n in starts if n < at), default=0), "page up"),
            ("earlier", max(0, at - 1), ","),
            ("later", min(last, at + 1), "."),
            ("later_turn", min((n for n in starts if n > at), default=last), "page down"),
        )
        for cell, (name, target, key) in zip(row(box, 4), steps, strict=True):
            end = Reason("review.at_start" if "earlier" in name else "review.at_end")
            why = end if target == at else None
            words, seek = Reason(f"review.{name}"), partial(self._seek, target)
            button(ui, name, cell, words, seek, size=25, why=why, keys=(key,))

    def _seek(self, cursor: int) -> None:
        self.cursor = cursor

    def _take(self, review: sage.Review) -> None:
        self._review = review
        if review.mistakes and not self.cursor:
            self.cursor = review.mistakes[0].cursor

    def _retry(self) -> None:
        history = self.history.until(self.cursor)
        entrance.begin(self.app, entrance.current(self.app), history, assisted=True)

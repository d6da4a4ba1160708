"""Jōbutsu-kun's table: it turns clicks into moves, and draws the snapshot on show."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import FRect

from game.jobutsu import rules
from game.jobutsu.legal import refusal
from game.jobutsu.state import Zone
from game.jobutsu.table_help import warning, with_payment
from game.reason import Reason
from saves.jobutsu.policy import JobutsuSession
from scenes.common.wording import game_words
from scenes.jobutsu import dealing
from scenes.jobutsu.faces import Faces
from scenes.jobutsu.screens.new_game import NewGame
from scenes.jobutsu.table import counters, deck_panel, layout, river
from scenes.jobutsu.table.animation import Animator, Snapshot
from scenes.jobutsu.table.arrangement import Piece
from scenes.jobutsu.table.finish import Finish
from scenes.jobutsu.table.hand import Hand
from scenes.jobutsu.table.par_label import ParOnTable
from scenes.jobutsu.table.piles import PileDialog
from scenes.jobutsu.table.prompt import draw_prompt, rehearsals
from scenes.jobutsu.table.script import Frame, TableScript
from scenes.manager import Manager
from scenes.ui.draw.layout import shares
from scenes.ui.draw.panels import halo
from scenes.ui.draw.pictures import backdrop
from scenes.ui.draw.text import text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.rehearsal import Rehearsal
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.timeline import Step
from scenes.ui.widgets.buttons import button, label
from scenes.ui.widgets.dialog import Answer, confirm

_END = FRect(1604, 968, 294, 92)
_SMALL_BUTTONS = FRect(1604, 898, 294, 60)
_MENU = FRect(1748, 16, 152, 56)
_KEYS = ("U", "T", "D", "E", "F", "H", "Ctrl+Z", "Ctrl+Y", "Ctrl+C", "Ctrl+V")


class Table(Frame):
    """The script gives it the sage, a lesson, a puzzle or a review."""

    keys = tuple((key, Reason(f"jobutsu/table.keys.{key[-1].lower()}")) for key in _KEYS)
    script: TableScript

    def __init__(
        self, app: Manager, session: JobutsuSession, script: TableScript, *, dealing: bool = False
    ) -> None:
        self._animator = Animator()
        super().__init__(app, session, script)
        self._hand = Hand(self.timeline, self.attempt, hands_on=script.hands_on)
        self._finish, self._rehearsal = Finish(self), Rehearsal()
        self._par = ParOnTable(app, session.history)
        if dealing:
            self.timeline.play(self._animator.deal(session.view()))

    def shown(self) -> None:
        self._faces = Faces()

    def at_rest(self) -> Snapshot:
        return self._animator.at_rest(self.session.view())

    def steps(self, start: int) -> Iterable[Step[Snapshot]]:
        history = self.session.history
        events = [event for move in history.events[start : history.cursor] for event in move]
        return self._animator.steps(rules.view(history.states[start]), events)

    def moved(self) -> None:
        super().moved()
        self._finish.reset()

    def closed(self) -> None:
        self._finish.reset()
        self._par.close()
        super().closed()

    def show_ending(self) -> None:
        from scenes.jobutsu.table.result_screen import ResultScreen

        self.app.push(ResultScreen(self.app, self.session, self.script))

    def menu(self) -> list[Answer]:
        app, session = self.app, self.session
        return [
            Answer(
                "restart", Reason("jobutsu/table.restart"), partial(dealing.restart, app, session)
            ),
            Answer(
                "new_game", Reason("common/title.new_game"), lambda: app.push(NewGame(app, session))
            ),
            Answer("statistics", Reason("common/title.statistics"), self._statistics),
        ]

    # Moves

    def attempt(self, move: str, chosen: Sequence[Piece] = ()) -> None:
        """Do what the player asked, or say why not, or ask whether they mean it."""

        def play(moves: Sequence[str]) -> None:
            self._animator.chosen = chosen
            self.play(moves)

        moves = with_payment(self.session.view(), move)
        if isinstance(moves, Reason):
            self.app.refuse(moves)
        elif self.script.allows(moves):
            if reason := warning(self.session.history.state, moves):
                confirm(
                    self.app,
                    Reason("jobutsu/table.sure"),
                    reason,
                    Reason("jobutsu/table.go_on"),
                    partial(play, moves),
                )
            else:
                play(moves)

    def undo(self) -> None:
        """Ask first, if it would make the game assisted."""
        undo = partial(self.go_back, self.session.last_click)
        if self._counts and self.session.undo_is_help:
            confirm(
                self.app,
                Reason("jobutsu/table.sure"),
                Reason("jobutsu/table.undo_is_help"),
                Reason("jobutsu/table.undo"),
                undo,
            )
        else:
            undo()

    def go_back(self, cursor: int) -> None:
        super().go_back(cursor)
        self.app.sound.play("card")

    @property
    def _counts(self) -> bool:
        """It is a game that the statistics will count."""
        return self.session.path is not None and self.session.mode.counts

    # Input

    def hurry(self) -> None:
        self._finish.running = False
        if self.timeline.busy:
            super().hurry()
            self.app.lay_out()  # gives each card its last target, for the glide to jump to
        self.app.ui.finish_glides()

    def key(self, name: str) -> None:
        if name in ("u", "t") and self.script.hands_on:
            self.app.toast(Reason("jobutsu/table.point_first"))
        super().key(name)

    # Frames

    def update(self, ui: Canvas) -> None:
        super().update(ui)
        if self._counts:
            self._finish.update()
            # Not before the player stirs: a window that is only opened should do no thinking.
            if self.app.settings.par and self.still and self.app.idle.awake:
                self._par.ask()

    def draw_table(self, ui: Canvas) -> None:
        shown, busy = self.timeline.shown, self.timeline.busy
        advised = "" if busy else self.script.advised
        backdrop(ui, "jobutsu")
        river.draw_thread(ui, len(shown.piles["higan"]) + len(shown.piles["beyond"]))
        river.draw_ferry(ui, shown)
        river.draw_crossing(ui, shown.view, self.script.hopeless)
        raised = self._hand.follow(ui)
        counters.draw_counters(ui, shown, raised)
        deck_panel.draw_contents(ui, shown.view)
        counters.draw_labels(ui, shown)
        self._draw_title(ui)
        if self.script.hands_on and not busy and (shown.view.question or not raised):
            draw_prompt(ui, self.session.history, shown.view, self.attempt, advised)
        self._hand.draw(ui, self._faces, advised)
        for zone in ("deck", "discard", "used", "higan", "beyond"):
            look = partial(self._inspect, zone)
            box = layout.pile_box(zone, shown)
            if not (raised and raised.colliderect(box)):
                ui.add(Spot(f"pile:{zone}", box, look, tip=Reason(f"jobutsu/table.about.{zone}")))
        if self.script.hands_on:
            self._hand.add_used_spots(ui)
            self._draw_small_buttons(ui)
            self._draw_main_button(ui, advised)
            self._finish.draw(ui)
        button(ui, "menu", _MENU, Reason("common/ui.menu"), self.open_menu, size=26)
        if self.script.hands_on and self.app.idle.touched:
            self._rehearsal.go_on(
                ui, self.timeline.count, partial(rehearsals, self.session.history)
            )

    def _inspect(self, zone: Zone) -> None:
        self.app.push(PileDialog(self.app, self.session.view(), zone))

    def _statistics(self) -> None:
        from scenes.jobutsu.screens.statistics import Statistics

        self.app.push(Statistics(self.app))

    def _draw_title(self, ui: Canvas) -> None:
        state = self.session.history.state
        words = self.script.title() or game_words(state, self.session.mode, self.session.marks)
        box = label(ui, (216 + text_width(ui, words, 22) / 2, 40), words, size=22)
        if self.app.settings.par and (par := self._par.words):
            centre = (box.right + 28 + text_width(ui, par, 22) / 2, box.centery)
            box = label(ui, centre, par, size=22, style="wood")
            ui.add(Spot("par", box, tip=Reason("jobutsu/table.par.tip"), focusable=False))

    def _draw_small_buttons(self, ui: Canvas) -> None:
        session = self.session
        no_undo = None if session.can_undo else Reason("jobutsu/table.no_undo")
        no_redo = None if session.can_redo else Reason("jobutsu/table.no_redo")
        small = [
            (
                Answer("undo", Reason("jobutsu/table.undo"), self.undo, why=no_undo),
                "ctrl+z",
                Reason("jobutsu/table.undo_tip"),
            ),
            (
                Answer("redo", Reason("jobutsu/table.redo"), self.redo, why=no_redo),
                "ctrl+y",
                Reason("jobutsu/table.redo_tip"),
            ),
        ]
        if hint := self.script.hint_button():
            small.append((hint, "h", self.script.hint_tip))
        widths = [text_width(ui, one.label, 22, "black") + 30 for one, *_ in small]
        boxes = shares(_SMALL_BUTTONS, widths, 4)
        for box, (one, key, tip) in zip(boxes, small, strict=True):
            action = one.action or (lambda: None)
            button(ui, one.id, box, one.label, action, size=22, why=one.why, tip=tip, keys=(key,))

    def _draw_main_button(self, ui: Canvas, advised: str) -> None:
        other = self.script.main_button()
        if not other and self.session.status != "playing" and not self.ending_due:
            other = Answer("result", Reason("jobutsu/table.result"), self.show_ending, "washi")
        if other and other.action:
            button(ui, other.id, _END, other.label, other.action, other.style, size=38)
            return
        if advised == "end":
            halo(ui, _END, spread=30)
        view = self.session.view()
        button(
            ui,
            "end",
            _END,
            Reason("jobutsu/table.end"),
            partial(self.attempt, "end"),
            "vermilion",
            size=40,
            why=refusal(view, "end"),
            keys=("e",),
            default=ui.by_keyboard and not (view.hand or view.question),
            committing=True,
        )

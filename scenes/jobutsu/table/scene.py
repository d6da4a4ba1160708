"""Jobutsu-kun's table: it turns clicks into moves, and moves into a show."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.jobutsu.cards import CARDS
from game.jobutsu.foresight import warning, with_payment
from game.jobutsu.legal import refusal
from game.jobutsu.state import Zone
from game.reason import Reason
from saves.jobutsu import Sitting
from scenes.jobutsu.faces import Faces
from scenes.jobutsu.labels import game_name
from scenes.jobutsu.table import counters, layout, river
from scenes.jobutsu.table.animation import Show
from scenes.jobutsu.table.arrangement import Piece
from scenes.jobutsu.table.hand import Hand
from scenes.jobutsu.table.hints import Counsel
from scenes.jobutsu.table.lesson import Coach
from scenes.jobutsu.table.piles import PileDialog
from scenes.jobutsu.table.prompt import chain, draw_prompt
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.ui import cards
from scenes.ui.canvas import Canvas
from scenes.ui.dialog import confirm
from scenes.ui.panels import halo
from scenes.ui.pictures import backdrop
from scenes.ui.spot import Spot
from scenes.ui.text import text_width
from scenes.ui.widgets import button, label, row

_END = FRect(1604, 968, 294, 92)
_SMALL_BUTTONS = FRect(1604, 898, 294, 60)
_MENU = FRect(1748, 16, 152, 56)
_KEYS = ("U", "T", "D", "E", "H", "Ctrl+Z", "Ctrl+Y", "Ctrl+C", "Ctrl+V")


class Table(Scene):
    keys = tuple((key, Reason(f"jobutsu/table.keys.{key[-1].lower()}")) for key in _KEYS)

    def __init__(self, app: Manager, sitting: Sitting, *, dealing: bool = False) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.show = Show(sitting.view, app.sound, dealing=dealing)
        self._hand = Hand(self.show, self.attempt)
        adviser = Coach if sitting.marks.guided else Counsel
        self.counsel = adviser(app, sitting, self._play, self.go_back)
        self._ending_due = False
        self._prepared: object = None

    def shown(self) -> None:
        self._faces = Faces()

    def closed(self) -> None:
        self.counsel.forget()

    # Moves

    def attempt(self, move: str, chosen: Sequence[Piece] = ()) -> None:
        """Do what the player asked, or say why not, or ask whether they mean it."""
        moves = with_payment(self.sitting.view, move)
        if isinstance(moves, Reason):
            self.app.refuse(moves)
        elif self.counsel.allows(moves):
            play = partial(self._play, moves, chosen)
            if reason := warning(self.sitting.history.state, moves):
                confirm(
                    self.app,
                    Reason("jobutsu/table.sure"),
                    reason,
                    Reason("jobutsu/table.go_on"),
                    play,
                )
            else:
                play()

    def undo(self) -> None:
        assisted = self.sitting.marks.assisted
        self.sitting.undo()
        self._rewound(assisted)

    def go_back(self, cursor: int) -> None:
        assisted = self.sitting.marks.assisted
        self.sitting.go_back(cursor)
        self._rewound(assisted)

    def redo(self) -> None:
        self.counsel.watching = False
        self.show.play(self.sitting.redo(), self.sitting.view)
        self._moved()

    def _play(self, moves: Sequence[str], chosen: Sequence[Piece] = ()) -> None:
        self.show.play(self.sitting.play(moves), self.sitting.view, chosen)
        self._moved()

    def _rewound(self, was_assisted: bool) -> None:
        self.counsel.watching = False
        self.show.jump(self.sitting.view)
        self.app.sound.play("card")
        self._moved()
        if self.sitting.marks.assisted and not was_assisted:
            self.app.toast(Reason("jobutsu/table.now_assisted"))

    def _moved(self) -> None:
        self.counsel.forget()
        self._ending_due = self.sitting.view.status != "playing"

    # Input

    def hurry(self) -> None:
        if self.show.busy:
            self.show.finish()
            self.app.lay_out()  # gives each card its last target, for the glide to jump to
        self.app.ui.finish_glides()

    def key(self, name: str) -> None:
        if name in ("ctrl+c", "ctrl+v"):
            from scenes.jobutsu.screens import sharing

            if name == "ctrl+c":
                sharing.copy(self.app, self.sitting.history)
            else:
                sharing.paste(self.app)
        elif name in ("u", "t") and not self.sitting.view.question:
            self.app.toast(Reason("jobutsu/table.point_first"))

    def escape(self) -> None:
        from scenes.jobutsu.table.menu import open_menu

        if self.counsel.watching:
            self.counsel.watching = False
        else:
            open_menu(self.app, self.sitting, self.counsel.watch)

    # Frames

    def update(self, ui: Canvas) -> None:
        self.show.update(ui)
        still = not (self.show.busy or ui.hurried)
        self.counsel.update(ui, still=still)
        if ui.hurried and not self.show.busy:
            ui.wake_at(ui.now)  # one more frame, to notice that all has come to rest
        if still and self._ending_due and not ui.pressed:
            self._show_ending()
        elif still and self._prepared != (wanted := (ui.size, ui.language, self._faces)):
            self._prepared = wanted
            arts = [self._faces.of(ui, card) for card in CARDS]
            widths = (layout.SMALL_WIDTH, layout.HAND_WIDTH, layout.RAISED_WIDTH)
            cards.prepare(ui, self.app.worker, arts, widths)

    def _show_ending(self) -> None:
        from scenes.jobutsu.table.ending import Ending

        self._ending_due = False
        self.app.push(Ending(self.app, self.sitting))

    def draw(self, ui: Canvas) -> None:
        show = self.show
        advised = "" if show.busy else self.counsel.advised
        backdrop(ui, "jobutsu")
        river.draw_thread(ui, len(show.piles["higan"]) + len(show.piles["beyond"]))
        river.draw_ferry(ui, show)
        river.draw_crossing(ui, show.view)
        raised = self._hand.follow(ui)
        counters.draw_counters(ui, show, raised)
        counters.draw_contents(ui, show.view, self._faces)
        counters.draw_labels(ui, show)
        self._draw_deal(ui)
        if not show.busy and (show.view.question or not raised):
            draw_prompt(ui, show.view, chain(self.sitting.history), self.attempt, advised)
        self._hand.draw(ui, self._faces, advised)
        for zone in ("deck", "discard", "used", "higan", "beyond"):
            look = partial(self._inspect, zone)
            box = layout.pile_box(zone, show)
            if not (raised and raised.colliderect(box)):
                ui.add(Spot(f"pile:{zone}", box, look, tip=Reason(f"jobutsu/table.about.{zone}")))
        self._hand.add_used_spots(ui)
        self._draw_buttons(ui, advised)
        if not show.busy:
            self.counsel.draw(ui)

    def _inspect(self, zone: Zone) -> None:
        self.app.push(PileDialog(self.app, self.sitting.view, zone))

    def _draw_deal(self, ui: Canvas) -> None:
        words = game_name(self.sitting.history.state, self.sitting.marks)
        label(ui, (216 + text_width(ui, words, 22) / 2, 40), words, size=22)

    def _draw_buttons(self, ui: Canvas, advised: str) -> None:
        history, view = self.sitting.history, self.sitting.view
        over = Reason("jobutsu.refused.over") if view.status != "playing" else None
        small = (
            (
                "undo",
                self.undo,
                "ctrl+z",
                None if history.cursor else Reason("jobutsu/table.no_undo"),
            ),
            (
                "redo",
                self.redo,
                "ctrl+y",
                None if history.undone else Reason("jobutsu/table.no_redo"),
            ),
            ("hint", self.counsel.hint, "h", over),
        )
        for box, (name, action, key, why) in zip(row(_SMALL_BUTTONS, 3, 6), small, strict=True):
            words, tip = Reason(f"jobutsu/table.{name}"), Reason(f"jobutsu/table.{name}_tip")
            button(ui, name, box, words, action, size=25, why=why, tip=tip, keys=(key,))
        if self.counsel.watching:
            button(
                ui, "stop", _END, Reason("jobutsu/table.sage.stop"), self.escape, "washi", size=38
            )
        elif over and not self._ending_due:
            button(
                ui,
                "result",
                _END,
                Reason("jobutsu/table.result"),
                self._show_ending,
                "washi",
                size=38,
            )
        else:
            if advised == "end":
                halo(ui, _END, spread=30)
            end, why = partial(self.attempt, "end"), refusal(view, "end")
            words = Reason("jobutsu/table.end")
            button(
                ui,
                "end",
                _END,
                words,
                end,
                "vermilion",
                size=40,
                why=why,
                keys=("e",),
                committing=True,
            )
        button(ui, "menu", _MENU, Reason("ui.menu"), self._menu, size=26)

    def _menu(self) -> None:
        self.counsel.watching = False
        self.escape()

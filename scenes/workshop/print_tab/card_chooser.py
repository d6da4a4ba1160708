"""Choosing which cards to print, and how many of each."""

from functools import partial
from math import ceil

from pygame import FRect

from assets.cards.deck import DeckCard
from assets.printing.options import MOST_COPIES
from game.reason import Reason
from scenes.ui.draw import layout, palette
from scenes.ui.draw.cards import TALL, Pose, card
from scenes.ui.draw.layout import cut_bottom, cut_top, inset, row
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.tween import clamp
from scenes.ui.widgets.buttons import choice
from scenes.ui.widgets.dialog import Answer, Dialog, footer
from scenes.ui.widgets.forms import stepper
from scenes.ui.widgets.scroll import Scroll
from scenes.workshop.print_tab.job import PrintJob

_SIZE = (1700, 1010)
_ACROSS, _ROWS = 8, 2
_CONTROL = 52


class CardChooser(Dialog):
    """A click on `card:<id>` adds a copy, and `copies:<id>` steps their number."""

    keys = (("← →", Reason("workshop/workshop.keys.step")),)

    def __init__(self, job: PrintJob) -> None:
        super().__init__(job.workshop.app)
        options = job.options
        self._job, self._cards, self._pack = job, options.cards(), options.pack
        self._mode = "extra" if options.extra else "only"
        self._counts = {card: n for card, n in options.only or options.extra if n}
        self._scroll = Scroll("cards")

    @staticmethod
    def open(job: PrintJob) -> None:
        job.workshop.app.push(CardChooser(job))

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, Reason("workshop/workshop.print.choose.title"), *_SIZE)
        modes = [
            (mode, Reason(f"workshop/workshop.print.choose.{mode}")) for mode in ("only", "extra")
        ]
        line = inset(cut_top(room, _CONTROL, 8), room.width / 5, 0)
        choice(ui, "mode", line, modes, self._mode, partial(setattr, self, "_mode"))
        text(
            ui,
            Reason("workshop/workshop.print.choose.how"),
            cut_top(room, 40, 8),
            layout.SMALL,
            palette.MIST,
        )
        rows = ceil(len(self._cards) / _ACROSS)
        for number, line in self._scroll.rows(ui, room, rows, room.height / _ROWS):
            for shown, cell in zip(
                self._cards[number * _ACROSS :], row(line, _ACROSS), strict=False
            ):
                self._draw_card(ui, shown, inset(cell, 0, 6))
        why = None if any(self._counts.values()) else Reason("workshop/printing.no_cards")
        answers = [
            Answer("cancel", Reason("common/ui.cancel"), self.close),
            Answer(
                "whole", Reason("workshop/workshop.print.choose.whole"), partial(self._finish, {})
            ),
            Answer(
                "done",
                Reason("workshop/workshop.print.choose.done"),
                partial(self._finish, self._counts),
                "vermilion",
                why,
            ),
        ]
        footer(ui, box, answers)

    def _draw_card(self, ui: Canvas, shown: DeckCard, cell: FRect) -> None:
        count, step = self._counts.get(shown.id, 0), partial(self._step, shown.id)
        control = cut_bottom(cell, _CONTROL, 10)
        pose = Pose(*cell.center, min(cell.width, cell.height / TALL))
        tip = shown.about(ui.language)
        hot = ui.add(Spot(f"card:{shown.id}", pose.box, partial(step, 1), tip=tip, focusable=False))
        art = (self._pack and self._pack.image(shown.id)) or shown.face(ui.language)
        card(ui, art, pose, "lit" if count or hot else "plain")
        words = f"+{count}" if count and self._mode == "extra" else str(count)
        stepper(ui, f"copies:{shown.id}", control, words, step)

    def _step(self, card_id: str, way: int) -> None:
        self._counts[card_id] = int(clamp(self._counts.get(card_id, 0) + way, 0, MOST_COPIES))

    def _finish(self, counts: dict[str, int]) -> None:
        chosen = tuple((card, n) for card, n in counts.items() if n)
        self._job.set("only", chosen if chosen and self._mode == "only" else None)
        self._job.set("extra", chosen if self._mode == "extra" else ())
        self.close()

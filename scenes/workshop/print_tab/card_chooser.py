"""Choosing which cards to print, and how many of each."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from assets.cards.deck import DeckCard
from assets.cards.pixels import CardArt
from assets.packs.belonging import wearing
from assets.printing.options import MOST_COPIES, Options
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

_Key = tuple[str, int | None]


class _Face(NamedTuple):
    """One thing to choose."""

    card: DeckCard
    copy: int | None  # None if all its copies look alike
    art: CardArt


class CardChooser(Dialog):
    """A click on `card:<id>` adds a copy, and `copies:<id>` steps their number."""

    keys = (("← →", Reason("workshop/workshop.keys.step")),)

    def __init__(self, job: PrintJob) -> None:
        super().__init__(job.workshop.app)
        options = job.options
        self._job, self._cards = job, list(_faces(options))
        self._mode = (
            "extra" if options.only is None and (options.extra or options.singles) else "only"
        )
        self._counts: dict[_Key, int] = {
            (id, None): n for id, n in options.only or options.extra if n
        }
        self._counts |= {(id, copy): n for id, copy, n in options.singles}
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

    def _draw_card(self, ui: Canvas, face: _Face, cell: FRect) -> None:
        key = (face.card.id, face.copy)
        name = face.card.id if face.copy is None else f"{face.card.id}#{face.copy + 1}"
        count, step = self._counts.get(key, 0), partial(self._step, key)
        control = cut_bottom(cell, _CONTROL, 10)
        pose = Pose(*cell.center, min(cell.width, cell.height / TALL))
        tip = face.card.about(ui.language)
        hot = ui.add(Spot(f"card:{name}", pose.box, partial(step, 1), tip=tip, focusable=False))
        card(ui, face.art, pose, "lit" if count or hot else "plain")
        words = f"+{count}" if count and self._mode == "extra" else str(count)
        stepper(ui, f"copies:{name}", control, words, step)

    def _step(self, key: _Key, way: int) -> None:
        self._counts[key] = int(clamp(self._counts.get(key, 0) + way, 0, MOST_COPIES))

    def _finish(self, counts: dict[_Key, int]) -> None:
        chosen = tuple((id, n) for (id, copy), n in counts.items() if n and copy is None)
        singles = tuple((id, copy, n) for (id, copy), n in counts.items() if n and copy is not None)
        self._job.set("only", chosen if (chosen or singles) and self._mode == "only" else None)
        self._job.set("extra", chosen if self._mode == "extra" else ())
        self._job.set("singles", singles)
        self.close()


def _faces(options: Options) -> Iterator[_Face]:
    """A card whose copies have different pictures is offered once for each."""
    outfits = {
        card.id: wearing(deck, options.pack) for deck in options.decks for card in deck.cards
    }
    for one in options.cards():
        own = one.face(options.language)
        arts = [outfits[one.id].front(one.id, own, copy) for copy in range(one.copies)]
        for art in dict.fromkeys(arts):
            yield _Face(one, arts.index(art) if len(set(arts)) > 1 else None, art)

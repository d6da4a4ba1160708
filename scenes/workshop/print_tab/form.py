"""The print job's options, in three groups that show one at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from assets.packs.belonging import suits
from assets.printing import booklet
from assets.printing.options import (
    BACKS,
    CRESTS,
    MOST_BLEED,
    MOST_OFFSET,
    MOST_PLAYERS,
    PAPERS,
    SIZES,
    Options,
    Size,
    card_size,
)
from assets.wording.words import Wordable
from game.reason import FudayaError, Reason
from game.shinsengumi.cards import societies
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_top, row
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.tween import clamp
from scenes.ui.widgets.buttons import button, choice, toggle
from scenes.ui.widgets.forms import stepper
from scenes.ui.widgets.text_field import TextField
from scenes.workshop.layout import caption
from scenes.workshop.print_tab.card_chooser import CardChooser
from scenes.workshop.print_tab.job import PrintJob

T = TypeVar("T")
LINE, GAP, LABEL = 56, 12, 220
_GROUPS = ("cards", "paper", "backs")
_BLEEDS = [None, *(step / 2 for step in range(2 * MOST_BLEED + 1))]
_OFFSET_STEP = 0.25
_DECKS = [(), *((one,) for one in societies.IDS), societies.IDS]


class Form:
    """The groups' spots are `group:<name>`. `show` turns the preview to a spread."""

    def __init__(self, job: PrintJob, show: Callable[[int], None]) -> None:
        self._job, self._show, self._workshop = job, show, job.workshop
        self._group = _GROUPS[0]
        self._size = TextField("size", _typed(job.options.size), 20)
        self._size_fault: Reason | None = None

    def draw(self, ui: Canvas, room: FRect) -> None:
        groups = [(group, Reason(f"workshop/workshop.print.group.{group}")) for group in _GROUPS]
        show = partial(setattr, self, "_group")
        choice(ui, "group", cut_top(room, LINE, 2 * GAP), groups, self._group, show)
        draws = (self._draw_cards, self._draw_paper, self._draw_backs)
        draws[_GROUPS.index(self._group)](ui, room, self._job.options)

    def _draw_cards(self, ui: Canvas, room: FRect, options: Options) -> None:
        if options.deck.one_each:
            self._draw_decks(ui, room, options)
        chooser = partial(CardChooser.open, self._job)
        button(ui, "which", _line(ui, room, "which"), _which(options), chooser, size=layout.BODY)
        art = options.pack.name if options.pack else Reason("workshop/packs.own")
        why = None if self._workshop.packs else Reason("workshop/workshop.print.no_packs")
        stepper(
            ui,
            "art",
            _line(ui, room, "art"),
            art,
            self._step_art,
            why=why,
            tip=Reason("workshop/workshop.print.art_tip"),
        )
        languages = [("ja", "日本語"), ("en", "English")]
        self._choice(ui, "language", _line(ui, room, "language"), languages)
        self._toggle(ui, room, "ink_saver", Reason("workshop/workshop.print.ink_saver"))
        self._toggle(
            ui, room, "rules", Reason(f"workshop/workshop.print.rules.{options.deck.game}")
        )

    def _draw_decks(self, ui: Canvas, room: FRect, options: Options) -> None:
        name = (
            Reason("workshop/workshop.print.all_societies") if options.others else options.deck.name
        )
        stepper(ui, "society", _line(ui, room, "society"), name, self._step_deck)
        players = Reason("workshop/workshop.print.decks", n=len(options.decks))
        step = partial(self._step, "players", range(1, MOST_PLAYERS + 1))
        why = Reason("workshop/workshop.print.one_of_each") if options.others else None
        box = _line(ui, room, "players")
        stepper(
            ui,
            "players",
            box,
            players,
            step,
            why=why,
            tip=Reason("workshop/workshop.print.players_tip"),
        )
        where, first = row(_line(ui, room, "crests"), 2, 8)
        step = partial(self._step, "crests", CRESTS)
        stepper(
            ui,
            "crests",
            where,
            Reason(f"workshop/workshop.print.crest.{options.crests}"),
            step,
            tip=Reason("workshop/workshop.print.crests_tip"),
        )
        step = partial(self._step, "first_seat", range(1, MOST_PLAYERS + 1))
        why = Reason("workshop/workshop.print.no_crests") if options.crests == "none" else None
        seat = Reason("workshop/workshop.print.seat", n=options.first_seat)
        stepper(
            ui, "seat", first, seat, step, why=why, tip=Reason("workshop/workshop.print.seat_tip")
        )

    def _draw_paper(self, ui: Canvas, room: FRect, options: Options) -> None:
        papers = [(paper, Reason(f"workshop/workshop.print.{paper}")) for paper in PAPERS]
        keep = self._workshop.app.configure
        choice(
            ui, "paper", _line(ui, room, "paper"), papers, options.paper, lambda p: keep(paper=p)
        )
        sizes = [(name, Reason(f"workshop/workshop.print.sizes.{name}")) for name in SIZES]
        named = next((name for name, size in SIZES.items() if size == options.size), "")
        choice(ui, "size", _line(ui, room, "size"), sizes, named, self._name_size, layout.SMALL)
        self._size.draw(ui, _line(ui, room, "own_size"), size=layout.BODY)
        bleed = (
            Reason("workshop/workshop.print.touching")
            if options.bleed is None
            else f"{options.bleed:g} mm"
        )
        why = Reason("workshop/workshop.print.no_bleed") if options.ink_saver else None
        step = partial(self._step, "bleed", _BLEEDS)
        stepper(
            ui,
            "bleed",
            _line(ui, room, "bleed"),
            bleed,
            step,
            why=why,
            tip=Reason("workshop/workshop.print.bleed_tip"),
        )
        self._toggle(ui, room, "cut_lines", Reason("workshop/workshop.print.cut_lines"))
        self._read_size(ui)
        if self._size_fault:
            _explain(ui, room, self._size_fault)

    def _draw_backs(self, ui: Canvas, room: FRect, options: Options) -> None:
        ways = [(way, Reason(f"workshop/workshop.print.flip.{way}")) for way in BACKS]
        chosen = options.backs if options.folds else options.flip
        choice(
            ui, "backs", cut_top(room, LINE, GAP), ways, chosen, self._choose_backs, layout.SMALL
        )
        why = Reason("workshop/workshop.print.no_backs") if options.flip == "none" else None
        for axis, cell in enumerate(row(_line(ui, room, "offset"), 2, 8)):
            name, step = "XY"[axis], partial(self._step_offset, axis)
            value = f"{name} {options.back_offset[axis]:g}"
            stepper(
                ui,
                f"offset:{name}",
                cell,
                value,
                step,
                why=why,
                tip=Reason("workshop/workshop.print.offset_tip"),
            )
        if not options.folds:
            self._toggle(ui, room, "split", Reason("workshop/workshop.print.split"))
            self._toggle(ui, room, "calibrate", Reason("workshop/workshop.print.calibrate"))
        _explain(ui, room, booklet.advice(options))

    def _choice(self, ui: Canvas, name: str, box: FRect, among: list[tuple[str, str]]) -> None:
        now = getattr(self._job.options, name)
        choice(ui, name, box, among, now, partial(self._job.set, name))

    def _toggle(self, ui: Canvas, room: FRect, name: str, words: Reason) -> None:
        on = getattr(self._job.options, name)
        toggle(ui, name, cut_top(room, LINE, GAP / 2), words, on, partial(self._switch, name))

    def _switch(self, name: str, on: bool) -> None:
        self._job.set(name, on)
        if name in ("rules", "calibrate"):  # show what has just been added
            self._show(10**6 if name == "rules" and on else 0)

    def _choose_backs(self, way: str) -> None:
        self._job.set("backs", way)
        if way in ("none", "fold"):
            self._job.set("split", False)
            self._job.set("calibrate", False)

    def _step(self, name: str, values: Sequence[T], way: int) -> None:
        place = values.index(getattr(self._job.options, name)) + way
        self._job.set(name, values[int(clamp(place, 0, len(values) - 1))])

    def _step_art(self, way: int) -> None:
        packs = [None, *(one for one in self._workshop.packs if suits(one, self._workshop.deck))]
        self._workshop.use(packs[(packs.index(self._workshop.pack) + way) % len(packs)])

    def _step_deck(self, way: int) -> None:
        self._job.choose_societies(_DECKS[(_DECKS.index(self._job.societies) + way) % len(_DECKS)])
        self._show(0)

    def _step_offset(self, axis: int, way: int) -> None:
        offset, most = list(self._job.options.back_offset), MOST_OFFSET
        offset[axis] = clamp(offset[axis] + way * _OFFSET_STEP, -most, most)
        self._workshop.app.configure(back_offset=tuple(offset))

    def _name_size(self, name: str) -> None:
        self._size.set(_typed(SIZES[name]))
        self._job.set("size", SIZES[name])

    def _read_size(self, ui: Canvas) -> None:
        """Follow the field while it makes sense. Once it is left, it shows the size in force."""
        now, self._size_fault = self._job.options.size, None
        try:
            if (size := card_size(self._size.value)) != now:
                self._job.set("size", size)
                ui.wake_at(ui.now)
        except FudayaError as error:
            if ui.focus == self._size.id:
                self._size_fault = error.reason
            else:
                self._size.set(_typed(now))
                ui.wake_at(ui.now)


def _line(ui: Canvas, room: FRect, label: str) -> FRect:
    return caption(ui, cut_top(room, LINE, GAP), Reason(f"workshop/workshop.print.{label}"), LABEL)


def _explain(ui: Canvas, room: FRect, words: Wordable) -> None:
    paragraph(ui, words, layout.inset(room, 0, GAP), layout.BODY, palette.MIST)


def _typed(size: Size) -> str:
    return "{:g} × {:g}".format(*size)


def _which(options: Options) -> Reason:
    count = sum(len(options.printed(card)) for deck in options.decks for card in deck.cards)
    kind = (
        "only"
        if options.only is not None
        else "extra"
        if options.extra or options.singles
        else "all"
    )
    return Reason(f"workshop/workshop.print.chosen.{kind}", n=count)

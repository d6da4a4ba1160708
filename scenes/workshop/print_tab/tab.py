"""The Workshop's printing tab: the options of `fudaya print`, beside the pages that they give."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pygame import FRect

from assets.printing import booklet
from assets.printing.options import BACKS, MOST_BLEED, MOST_OFFSET, MOST_PLAYERS, PAPERS, Options
from assets.printing.tabletop import write_pngs
from game.reason import Reason
from saves import folders, viewer
from scenes.ui.canvas import Canvas
from scenes.ui.dialog import Answer, Question
from scenes.ui.file_list import FileList
from scenes.ui.tween import clamp
from scenes.ui.widgets import button, choice, row, toggle
from scenes.ui.worker import Progress
from scenes.workshop.layout import caption, columns, foot, stepper, tray
from scenes.workshop.print_tab.page_view import PageView
from scenes.workshop.progress import Busy

if TYPE_CHECKING:
    from scenes.workshop.workshop import Workshop

_BLEEDS = [None, *(step / 2 for step in range(2 * MOST_BLEED + 1))]
_OFFSET_STEP = 0.25
_LABEL = 220


def _say(key: str, **values: object) -> Reason:
    return Reason(f"workshop.print.{key}", **values)


class Press:
    def __init__(self, workshop: "Workshop") -> None:
        self._workshop, self._app = workshop, workshop.app
        self._chosen: dict[str, Any] = {}
        self._folder = folders.documents()
        self._view = PageView(self._app.files)

    @property
    def options(self) -> Options:
        deck, settings = self._workshop.deck, self._app.settings
        options = Options(deck, self._app.ui.language, self._workshop.pack, settings.paper)
        options = replace(options, back_offset=settings.back_offset, **self._chosen)
        return options if deck.card_set else replace(options, players=1)

    def stop(self) -> None:
        self._view.stop()

    def draw(self, ui: Canvas) -> None:
        options = self.options
        left, right = columns(780)
        room = tray(ui, left, _say("title"))
        step = 66 if options.deck.card_set else 73
        lines = (FRect(room.left, room.top + step * n, room.width, 56) for n in count())
        self._draw_cards(ui, lines, options)
        self._draw_paper(ui, lines, options)
        self._draw_extras(ui, lines, options)
        self._view.draw(ui, right, options)
        tip = _say("png_tip")
        button(ui, "png", foot(-734, 360), _say("png"), self._write_pngs, tip=tip)
        button(ui, "pdf", foot(-360, 360), _say("pdf"), self._write_pdf, "vermilion", default=True)

    def _draw_cards(self, ui: Canvas, lines: Iterator[FRect], options: Options) -> None:
        box = caption(ui, next(lines), _say("art"), _LABEL)
        art = options.pack.name if options.pack else Reason("packs.own")
        why = None if self._workshop.packs else _say("no_packs")
        stepper(ui, "art", box, art, self._step_art, why=why)
        box = caption(ui, next(lines), _say("language"), _LABEL)
        languages = [("ja", "日本語"), ("en", "English")]
        choice(ui, "language", box, languages, options.language, partial(self._set, "language"))
        if options.deck.card_set:
            box = caption(ui, next(lines), _say("players"), _LABEL)
            decks = _say("decks", n=options.players)
            stepper(ui, "players", box, decks, self._step_players, tip=_say("players_tip"))

    def _draw_paper(self, ui: Canvas, lines: Iterator[FRect], options: Options) -> None:
        box = caption(ui, next(lines), _say("paper"), _LABEL)
        papers = [(paper, _say(paper)) for paper in PAPERS]
        choice(ui, "paper", box, papers, options.paper, lambda to: self._app.configure(paper=to))

        box = caption(ui, next(lines), _say("bleed"), _LABEL)
        bleed = _say("touching") if options.bleed is None else f"{options.bleed:g} mm"
        why = _say("no_bleed") if options.ink_saver else None
        stepper(ui, "bleed", box, bleed, self._step_bleed, why=why, tip=_say("bleed_tip"))

        box = caption(ui, next(lines), _say("backs"), _LABEL)
        backs = [(way, _say(f"flip.{way}")) for way in BACKS]
        choice(ui, "backs", box, backs, options.backs, partial(self._set, "backs"), 22)

        box = caption(ui, next(lines), _say("offset"), _LABEL)
        why = _say("no_backs") if options.flip == "none" else None
        for axis, (name, cell) in enumerate(zip("XY", row(box, 2, 8), strict=True)):
            value, step = f"{name} {options.back_offset[axis]:g}", partial(self._step_offset, axis)
            stepper(ui, f"offset:{name}", cell, value, step, why=why, tip=_say("offset_tip"))

    def _draw_extras(self, ui: Canvas, lines: Iterator[FRect], options: Options) -> None:
        for name, words in (
            ("ink_saver", _say("ink_saver")),
            ("rules", _say(f"rules.{options.deck.game}")),
            ("calibrate", _say("calibrate")),
        ):
            toggle(ui, name, next(lines), words, getattr(options, name), partial(self._set, name))
        box = caption(ui, next(lines), _say("folder"), _LABEL)
        name, tip = self._folder.name or str(self._folder), str(self._folder)
        button(ui, "folder", box, name, self._choose_folder, size=26, tip=tip)

    def _set(self, name: str, value: object) -> None:
        self._chosen[name] = value
        if name == "rules" and value:  # show what has just been added
            self._view.show(10**6)
        elif name in ("rules", "calibrate"):
            self._view.show(0)

    def _step_art(self, way: int) -> None:
        packs = [None, *self._workshop.packs]
        self._workshop.use(packs[(packs.index(self._workshop.pack) + way) % len(packs)])

    def _step_players(self, way: int) -> None:
        self._set("players", int(clamp(self.options.players + way, 1, MOST_PLAYERS)))

    def _step_bleed(self, way: int) -> None:
        place = clamp(_BLEEDS.index(self.options.bleed) + way, 0, len(_BLEEDS) - 1)
        self._set("bleed", _BLEEDS[int(place)])

    def _step_offset(self, axis: int, way: int) -> None:
        offset = list(self.options.back_offset)
        offset[axis] = clamp(offset[axis] + way * _OFFSET_STEP, -MOST_OFFSET, MOST_OFFSET)
        self._app.configure(back_offset=tuple(offset))

    def _choose_folder(self) -> None:
        take, title = partial(setattr, self, "_folder"), _say("choose_folder")
        self._app.push(FileList(self._app, title, (), take, whole_folder=True, start=self._folder))

    def _write_pdf(self) -> None:
        options = self.options
        path = booklet.free_path(self._folder, options)

        def write(progress: Progress) -> Reason:
            from assets.printing.pdf import write_pdf

            wrote = Reason("printing.wrote_pdf", n=write_pdf(options, path, progress), path=path)
            advice = Reason(f"printing.advice.{options.flip}")
            return Reason("workshop.both", first=wrote, second=advice)

        self._app.push(Busy(self._app, "write", write, partial(self._written, path)))

    def _write_pngs(self) -> None:
        options = self.options
        path = folders.unused(self._folder / f"{options.deck.game}-cards")

        def write(progress: Progress) -> Reason:
            return Reason("printing.wrote_pngs", n=write_pngs(options, path, progress), path=path)

        self._app.push(Busy(self._app, "write", write, partial(self._written, path)))

    def _written(self, path: Path, told: Reason) -> None:
        self._app.sound.play("bell")
        show = Answer("open", _say("open"), partial(self._open, path), "vermilion")
        answers = [Answer("close", Reason("ui.close")), show]
        self._app.push(Question(self._app, _say("done"), told, answers))

    def _open(self, path: Path) -> None:
        if not viewer.show(path):
            self._app.refuse(_say("no_viewer", path=path))

"""The Workshop's printing tab: the options of `fudaya print`, beside the pages that they give."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from assets.printing import booklet
from assets.printing.options import SERVICE_BLEED, Options
from assets.printing.tabletop import Written, write_pngs, write_square_pngs
from game.progress import Progress
from game.reason import Reason
from saves.disk import file_names, folders, viewer
from scenes.ui.draw import layout
from scenes.ui.draw.layout import cut_bottom
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import Answer, Question
from scenes.ui.widgets.file_list import FileList
from scenes.workshop.layout import caption, columns, foot, titled_panel
from scenes.workshop.print_tab.form import GAP, LABEL, LINE, Form
from scenes.workshop.print_tab.job import PrintJob
from scenes.workshop.print_tab.page_view import PageView
from scenes.workshop.progress import Busy
from scenes.workshop.reason_list import ReasonList
from scenes.workshop.tab import Host, Tab


class PrintTab(Tab):
    """The form, the preview, and the buttons that write the files."""

    name = "print"

    def __init__(self, workshop: Host) -> None:
        self._app = workshop.app
        self._job = PrintJob(workshop)
        self._view = PageView(self._app.files)
        self._form = Form(self._job, self._view.show)
        last = self._app.settings.print_folder
        self._folder = Path(last) if os.path.isdir(last) else folders.documents()  # noqa: PTH112

    @property
    def options(self) -> Options:
        return self._job.options

    def stop(self) -> None:
        self._view.stop()

    def draw(self, ui: Canvas) -> None:
        left, right = columns(780)
        room = titled_panel(
            ui,
            left,
            Reason("workshop/workshop.print.title", size="{:g} × {:g}".format(*self.options.size)),
        )
        saving = cut_bottom(room, LINE, GAP)
        self._form.draw(ui, room)
        name, tip = self._folder.name or str(self._folder), str(self._folder)
        box = caption(ui, saving, Reason("workshop/workshop.print.folder"), LABEL)
        button(ui, "folder", box, name, self._choose_folder, size=layout.BODY, tip=tip)
        self._view.draw(ui, right, self.options)
        if warnings := self._view.warnings:
            words = Reason("workshop/workshop.print.warnings", n=len(warnings))
            show = partial(self._list, warnings)
            button(ui, "warnings", foot(-1016, 268), words, show, "washi", size=layout.BODY)
        why = self._view.fault
        button(
            ui,
            "png",
            foot(-734, 360),
            Reason("workshop/workshop.print.png"),
            self._ask_which_pngs,
            tip=Reason("workshop/workshop.print.png_tip"),
        )
        box = foot(-360, 360)
        button(
            ui,
            "pdf",
            box,
            Reason("workshop/workshop.print.pdf"),
            self._write_pdf,
            "vermilion",
            why=why,
            default=True,
        )

    def _list(self, warnings: list[Reason]) -> None:
        self._app.push(
            ReasonList(
                self._app,
                Reason("workshop/workshop.print.warnings_title"),
                Reason("workshop/workshop.print.warned"),
                warnings,
            )
        )

    def _choose_folder(self) -> None:
        def take(folder: Path) -> None:
            self._folder = folder
            self._app.configure(print_folder=str(folder).encode(errors="replace").decode())

        title = Reason("workshop/workshop.print.choose_folder")
        self._app.push(FileList(self._app, title, (), take, whole_folder=True, start=self._folder))

    def _write_pdf(self) -> None:
        options = self.options
        path = booklet.free_path(self._folder, options)

        def write(progress: Progress) -> Reason:
            from assets.printing.pdf import write_pdfs

            told = booklet.advice(options)
            for file, pages in reversed(write_pdfs(options, path, progress).items()):
                wrote = Reason("workshop/printing.wrote_pdf", n=pages, path=file)
                told = Reason("workshop/workshop.both", first=wrote, second=told)
            return told

        shown = self._folder if options.two_files else path
        self._app.push(Busy(self._app, "write", write, partial(self._written, shown)))

    def _ask_which_pngs(self) -> None:
        bleed = SERVICE_BLEED if self.options.bleed is None else self.options.bleed
        answers = [
            Answer("cancel", Reason("common/ui.cancel")),
            Answer(
                "tabletop",
                Reason("workshop/workshop.print.pngs.tabletop"),
                partial(self._write_pngs, write_pngs),
            ),
            Answer(
                "square",
                Reason("workshop/workshop.print.pngs.square"),
                partial(self._write_pngs, write_square_pngs),
            ),
        ]
        about = Reason("workshop/workshop.print.pngs.about", bleed=f"{bleed:g}")
        self._app.push(
            Question(self._app, Reason("workshop/workshop.print.pngs.title"), about, answers)
        )

    def _write_pngs(self, writer: Callable[[Options, Path, Progress], Written]) -> None:
        options = self.options
        path = file_names.unused(self._folder / f"{options.deck.game}-cards")

        def write(progress: Progress) -> Reason:
            return Reason(
                "workshop/printing.wrote_pngs", n=writer(options, path, progress).pngs, path=path
            )

        self._app.push(Busy(self._app, "write", write, partial(self._written, path)))

    def _written(self, path: Path, told: Reason) -> None:
        self._app.sound.play("bell")
        show = Answer(
            "open", Reason("workshop/workshop.print.open"), partial(self._open, path), "vermilion"
        )
        answers = [Answer("close", Reason("common/ui.close")), show]
        self._app.push(Question(self._app, Reason("workshop/workshop.print.done"), told, answers))

    def _open(self, path: Path) -> None:
        if not viewer.show(path):
            self._app.refuse(Reason("workshop/workshop.print.no_viewer", path=path))
